"""Asks the coach for hints and for "Can I still win?" during play, and shows its answers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game.coach.work import Job, Line
from game.engine import DRAW, Move, Position, legal_moves, replay, take_turn
from game.engine.game import Game
from game.play import policy
from game.play.effects import Action, Effects, MarkHelped, NoteWinnable, Refuse, Say, StartJob, Task
from game.play.messages import Button, Message
from game.play.state import Context
from game.play.view import Outlook
from game.text import table as words

if TYPE_CHECKING:  # most games ask for no help, so the coach is imported when one does
    from game.coach.facts import Hint, Proof, Verdict


class Coaching:
    """The coach's part in one game. `known_win` is a win from its position that the player has been shown."""

    def __init__(self, context: Context, game: Game, known_win: Line) -> None:
        self._context, self._game = context, game
        self._wins: dict[Position, Line] = {}  # the last win that the coach gave, from each position on it
        self._outlook: tuple[Position, Outlook] | None = None
        self._hint: Hint | None = None
        self._drawing: list[Position] = []  # where each draw that the hint asks for leads
        self._lost_by: list[Move] | None = None  # the player plays on, though these moves lost the game
        if known_win:
            self._learn("winnable", known_win)

    def buttons(self) -> Mapping[str, Action]:
        return {
            "hint": self._hint_pressed,
            "clue": partial(self._ask_hint, in_steps=True),
            "show-move": self._show_move,
            "hint-anyway": self._hint_anyway,
            "can-i-win": self._can_i_win,
        }

    # Hints

    def hinted_moves(self) -> list[Move]:
        """The hint's move, or all the draws that it asks for."""
        move = self._hint.move if self._hint else None
        return [move] * (len(self._drawing) or 1) if move and move in legal_moves(self._game.position) else []

    def last_winnable(self) -> int | None:
        """The number of moves after which a game that the hint found lost could still be won."""
        return self._hint.back_to if self._hint else None

    def forget_hint(self) -> None:
        self._hint, self._drawing = None, []

    def follow_move(self) -> Effects:
        """Carry a hint to draw on, until it reaches the play that it was about."""
        is_following = self._game.position in self._drawing
        self.forget_hint()
        return self._ask_hint() if is_following else []

    def _hint_pressed(self) -> Effects:
        """Ask for a hint. A second press goes from the clue to the move."""
        message = self._context.message
        if self._hint and message and message.kind == "hint":
            return self._show_move()
        return self._ask_hint(in_steps=self._context.settings.is_on("clues"))

    def _ask_hint(self, *, in_steps: bool = False) -> Effects:
        from game.coach.jobs import AskHint

        game, lost_by = self._game, self._lost_by
        if game.outcome == "won":
            return []
        playing_on = lost_by is not None and game.made[: len(lost_by)] == lost_by
        peek = self._may_peek() and not playing_on
        job = AskHint(game.deal, game.rules, tuple(game.made), peek, self._known_win() if peek else ())
        return _wait_for(job, partial(self._take_hint, in_steps), words.LOOKING())

    def _hint_anyway(self) -> Effects:
        """Have hints go for what cards can still be gained, since there is no win to follow."""
        self._lost_by = self._game.made
        return self._ask_hint()

    def _take_hint(self, in_steps: bool, hint: "Hint") -> Effects:
        from game.text import hints

        self._hint, self._drawing = hint, []
        noted = [MarkHelped(), *self._learn(hint.verdict, hint.plan)]
        if in_steps and hint.aim:
            actions = (Button(words.SHOW_THE_MOVE(), "show-move"),)
            return [*noted, Say(Message("hint", hints.aim(hint), actions=actions))]
        return [*noted, *self._show_move()]

    def _show_move(self) -> Effects:
        from game.text import hints

        game, hint = self._game, self._hint
        if hint is None:
            return []
        self._drawing = _draws(game.position, hint.draws) if hint.then else []
        actions = []
        if hint.back_to is not None:
            actions.append(Button(words.GO_BACK(), "go-back"))
        if hint.move:
            label = words.draw(len(self._drawing)) if hint.move == DRAW else words.PLAY_IT()
            actions.append(Button(label, "follow-hint"))
        if not actions:
            actions.append(Button(words.ANOTHER_DEAL(), "new"))
        if hint.verdict == "unwinnable" and game.outcome == "playing":
            actions.append(Button(words.HINT_ANYWAY(), "hint-anyway"))
        return [Say(Message("hint", hints.hint(hint), actions=tuple(actions), pointer=hint.move))]

    # Can I still win?

    def outlook(self) -> Outlook | None:
        """The answer for a player who wants it always on show."""
        if not self._shows_outlook():
            return None
        if (known := self._known_outlook()) is not None:
            return known
        # The last chance stays while the next is worked out, or the line would flicker at every draw.
        last = self._outlook[1] if self._outlook else None
        return last if isinstance(last, float) and not self._may_peek() else "thinking"

    def outlook_task(self) -> Task | None:
        def answered(answer: "Proof | float") -> Effects:
            return [*self._note(answer), *([] if self._game.hints else [MarkHelped()])]

        if not self._shows_outlook() or self._known_outlook() is not None:
            return None
        return Task(self._outlook_job(), answered, on_failure=partial(self._note, None))

    def _shows_outlook(self) -> bool:
        game = self._game
        return (
            self._context.settings.is_on("outlook")
            and policy.allows_peeking(game)
            and game.outcome == "playing"
        )

    def _known_outlook(self) -> Outlook | None:
        position, peeks = self._game.position, self._may_peek()
        if peeks and position in self._wins:
            return "winnable"
        where, outlook = self._outlook or (None, None)
        fits = outlook == "unknown" or isinstance(outlook, float) != peeks
        return outlook if where == position and fits else None

    def _can_i_win(self) -> Effects:
        if not policy.allows_peeking(self._game):
            return [Refuse(words.NO_PEEKING())]
        return _wait_for(self._outlook_job(), self._show_answer, words.WORKING_IT_OUT())

    def _may_peek(self) -> bool:
        return self._context.settings.is_on("peek") and policy.allows_peeking(self._game)

    def _outlook_job(self) -> "Job[Proof | float]":
        """The solver's verdict, or with peeking off the chance from the cards seen."""
        from game.coach.jobs import AskChance, AskVerdict

        game = self._game
        if self._may_peek():
            return AskVerdict(game.deal, game.rules, tuple(game.made), self._known_win())
        return AskChance(game.deal, game.rules, tuple(game.made))

    def _show_answer(self, answer: "Proof | float") -> Effects:
        from game.text.review import chance

        begun, outlook = bool(self._game.cursor), _outlook_of(answer)
        way_on = Button(words.FIND_OUT_WHY(), "review") if begun else Button(words.ANOTHER_DEAL(), "new")
        text = chance(outlook) if isinstance(outlook, float) else words.verdict(outlook, begun)
        message = Message("answer", text, actions=(way_on,) if outlook == "unwinnable" else ())
        return [*self._note(answer), MarkHelped(), Say(message)]

    def _note(self, answer: "Proof | float | None") -> Effects:
        self._outlook = self._game.position, _outlook_of(answer)
        return self._learn(answer.verdict, answer.line) if isinstance(answer, tuple) else []

    # The win that the coach keeps to

    def _known_win(self) -> Line:
        return self._wins.get(self._game.position, ())

    def _learn(self, verdict: "Verdict", line: Line) -> Effects:
        if verdict != "winnable":
            return []
        self._wins = {passed: line[made:] for made, passed in enumerate(replay(self._game.position, line))}
        return [NoteWinnable(self._game.id, True)]


def _wait_for(job: Job[Any], show: Callable[[Any], Effects], waiting: str) -> Effects:
    task = Task(job, show, on_failure=lambda: [Say(Message("answer", words.NO_ANSWER()))])
    return [StartJob(task, Message("thinking", waiting))]


def _outlook_of(answer: "Proof | float | None") -> Outlook:
    if isinstance(answer, tuple):
        return answer.verdict
    return "unknown" if answer is None else float(answer)


def _draws(position: Position, most: int) -> list[Position]:
    """The positions that drawing passes through, as far as the first draw that forces a move."""
    positions = []
    for _ in range(most):
        position, steps = take_turn(position, DRAW)
        positions.append(position)
        if len(steps) > 1:
            break
    return positions
