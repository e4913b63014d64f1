"""Help during play: hints, "Can I still win?" and its always-on form, the nudge and the stock memory."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game.counting import terms
from game.engine import DRAW, Move, Position, legal_moves, replay, take_turn
from game.engine.game import Game
from game.play.jobs import FOLLOWING, Task
from game.play.view import Button, Message, Outlook
from game.text import table as words

if TYPE_CHECKING:  # most games ask for no help, so the coach is imported when one does
    from game.coach.facts import Hint, Proof, Verdict
    from game.coach.memory import Packets
    from game.coach.work import Job, Line
    from game.play.table import Table


class Coaching:
    """For one game."""

    def __init__(self, table: "Table", game: Game) -> None:
        self._table, self._game = table, game
        self._win: Line = ()  # the last win that the coach gave
        self._along_win: dict[Position, int] = {}
        self._outlook: tuple[Position, Outlook] | None = None
        self._memory: tuple[Position, Packets] | None = None
        self._nudged: object = None  # the cards on the table when a nudge was last closed
        self._hint: Hint | None = None
        self._drawing: list[Position] = []  # where each draw that the hint asks for leads
        self._lost_by: list[Move] | None = None  # the player plays on, though these moves lost the game

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {
            "hint": self._hint_pressed,
            "clue": partial(self._ask_hint, in_steps=True),
            "show-move": self._show_move,
            "hint-anyway": self._hint_anyway,
            "follow-hint": self._follow_hint,
            "go-back": self._go_back,
            "can-i-win": self._can_i_win,
        }

    # Hints

    def follow_move(self) -> None:
        """A hint to draw goes on until it reaches the play that it was about."""
        expected = self._drawing
        self._hint, self._drawing = None, []
        if self._game.position in expected:
            self._ask_hint()

    def dismiss(self, message: Message) -> None:
        self._hint, self._drawing = None, []
        if message.kind == "nudge":
            self._nudged = self._cards_in_play()

    def _hint_pressed(self) -> None:
        """A second press goes from the clue to the move."""
        if self._hint and self._table.messages.reply and self._table.messages.reply.kind == "hint":
            self._show_move()
        else:
            self._ask_hint(in_steps=self._table.settings.is_on("clues"))

    def _ask_hint(self, *, in_steps: bool = False) -> None:
        from game.coach.jobs import AskHint

        game, lost_by = self._game, self._lost_by
        if game.outcome != "won":
            playing_on = lost_by is not None and game.made[: len(lost_by)] == lost_by
            peek = self._may_peek() and not playing_on
            job = AskHint(game.deal, game.rules, tuple(game.made), peek, self._known_win() if peek else ())
            self._wait_for(job, partial(self._take_hint, in_steps), words.LOOKING())

    def _hint_anyway(self) -> None:
        """With no win to follow, hints go for what cards can still be gained."""
        self._lost_by = self._game.made
        self._ask_hint()

    def _follow_hint(self) -> None:
        if self._hint and (move := self._hint.move) and move in legal_moves(self._game.position):
            self._table.playing.play_all([move] * (len(self._drawing) or 1))

    def _go_back(self) -> None:
        if self._hint and self._hint.back_to is not None:
            self._table.playing.go_back(self._hint.back_to)

    def _take_hint(self, in_steps: bool, hint: "Hint") -> None:
        from game.text import hints

        self._game.hints += 1
        self._learn(hint.verdict, hint.plan)
        self._hint, self._drawing = hint, []
        if in_steps and hint.aim:
            actions = (Button(words.SHOW_THE_MOVE(), "show-move"),)
            self._table.tell(Message("hint", hints.aim(hint), actions=actions))
        else:
            self._show_move()

    def _show_move(self) -> None:
        from game.text import hints

        game, hint = self._game, self._hint
        if hint is None:
            return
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
        self._table.tell(Message("hint", hints.hint(hint), actions=tuple(actions), pointer=hint.move))

    # Help that needs no search

    def nudge(self) -> Message | None:
        """After a fruitless pass, until a card moves."""
        position = self._game.position
        passes_made = position.pass_number - bool(position.stock)
        if not passes_made or not self._table.settings.is_on("tips") or self._nudged == self._cards_in_play():
            return None
        from game.coach.hints.nudge import nudge

        where = nudge(self._game)
        looking = passes_made == 1 and not position.rules.passes  # which is what the coach teaches
        if where is None or (looking and where != "slide"):
            return None
        from game.text import hints

        return Message("nudge", hints.nudge(where))

    def _cards_in_play(self) -> object:
        return self._game.position.columns, self._game.position.foundations

    def memory(self) -> "Packets | None":
        if not self._table.settings.is_on("memory"):
            return None
        from game.coach.memory import packets

        position = self._game.position
        if self._memory is None or self._memory[0] is not position:
            self._memory = position, packets(position)
        return self._memory[1]

    def can_remember(self) -> bool:
        """The stock memory is offered once there is something in it."""
        position = self._game.position
        seen = position.waste or (position.stock and position.pass_number > 1)
        return self._game.outcome == "playing" and (bool(seen) or self._table.settings.is_on("memory"))

    # Can I still win?

    def outlook(self) -> Outlook | None:
        """For a player who wants it always on."""
        game = self._game
        if not (self._table.settings.is_on("outlook") and terms(game).peeking and game.outcome == "playing"):
            return None
        last = self._outlook[1] if self._outlook else None
        # The last chance stays while the next is worked out, or the line would flicker at every draw.
        meanwhile: Outlook = last if isinstance(last, float) and self._by_chance() else "thinking"
        known = self._known_outlook()
        return meanwhile if known is None else known

    def _known_outlook(self) -> Outlook | None:
        position, by_chance = self._game.position, self._by_chance()
        if position in self._along_win and not by_chance:
            return "winnable"
        where, outlook = self._outlook or (None, None)
        fits = outlook == "unknown" or isinstance(outlook, float) == by_chance
        return outlook if where == position and fits else None

    def keep_watch(self) -> None:
        game, jobs = self._game, self._table.jobs
        if self.outlook() is None:
            return
        game.hints = max(game.hints, 1)
        if self._known_outlook() is None and not jobs.find("outlook"):
            unmoved, by_chance = self._while_unmoved(), self._by_chance()

            def wanted() -> bool:
                as_asked = unmoved() and self.outlook() is not None and self._by_chance() == by_chance
                return as_asked and self._known_outlook() is None

            failed = partial(self._note, None)
            job = self._outlook_job()
            jobs.add(Task("outlook", job, self._note, priority=FOLLOWING, wanted=wanted, on_failure=failed))

    def _can_i_win(self) -> None:
        if terms(self._game).peeking:
            self._wait_for(self._outlook_job(), self._show_answer, words.WORKING_IT_OUT())
        else:
            self._table.refuse(words.NO_PEEKING())

    def _may_peek(self) -> bool:
        return self._table.settings.is_on("peek") and terms(self._game).peeking

    def _by_chance(self) -> bool:
        return not self._may_peek()

    def _outlook_job(self) -> "Job[Proof | float | None]":
        from game.coach.jobs import AskChance, AskVerdict

        game = self._game
        if self._by_chance():
            return AskChance(game.deal, game.rules, tuple(game.made))
        return AskVerdict(game.deal, game.rules, tuple(game.made), self._known_win())

    def _show_answer(self, answer: "Proof | float | None") -> None:
        from game.text.review import chance

        self._note(answer)
        game, outlook = self._game, _outlook_of(answer)
        game.hints += 1
        way_on = (
            Button(words.FIND_OUT_WHY(), "review") if game.cursor else Button(words.ANOTHER_DEAL(), "new")
        )
        text = chance(outlook) if isinstance(outlook, float) else words.verdict(outlook, bool(game.cursor))
        self._table.tell(Message("answer", text, actions=(way_on,) if outlook == "unwinnable" else ()))

    def _note(self, answer: "Proof | float | None") -> None:
        self._outlook = self._game.position, _outlook_of(answer)
        if isinstance(answer, tuple):
            self._learn(answer.verdict, answer.line)

    # Asking

    def _wait_for(self, job: "Job[Any]", show: Callable[[Any], None], waiting: str) -> None:
        table = self._table
        table.messages.reply = None
        failed = partial(table.tell, Message("answer", words.NO_ANSWER()))
        thinking = Message("thinking", waiting)
        table.jobs.add(
            Task("help", job, show, wanted=self._while_unmoved(), waiting=thinking, on_failure=failed)
        )

    def _while_unmoved(self) -> Callable[[], bool]:
        table, playing, position = self._table, self._table.playing, self._game.position
        return lambda: table.mode is playing and playing.game.position is position

    def know_win(self, line: "Line") -> None:
        """The player has been shown this way to win from here, so hints keep to it."""
        self._learn("winnable", line)

    def _known_win(self) -> "Line":
        index = self._along_win.get(self._game.position)
        return () if index is None else self._win[index:]

    def _learn(self, verdict: "Verdict", line: "Line") -> None:
        if verdict == "winnable":
            self._game.winnable, self._win = True, line
            self._along_win = {passed: n for n, passed in enumerate(replay(self._game.position, line))}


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
