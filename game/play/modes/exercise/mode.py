"""A try at a puzzle: each move is checked, a wrong one is shown its consequence, and can be taken back."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import TypeVar

from game.coach.facts import draws_first
from game.coach.finish import finishing_line
from game.coach.hints.reasons import play_of
from game.coach.lines import after, count_plays
from game.coach.memory import packets
from game.coach.work import Job, Line
from game.engine import DRAW, Card, Move
from game.learn.plays import draws_to
from game.learn.puzzles import Puzzle
from game.learn.tries import AskStanding, Setback, Standing, is_solved
from game.play.flights import flights_back, flights_home, flights_of
from game.play.jobs import FOLLOWING, Task
from game.play.learn.side_table import LearnPanel, SideTable
from game.play.mode import command
from game.play.table import Table
from game.play.view import Button, Message, View
from game.text import hints, mistakes, speech
from game.text import puzzles as words
from game.text.catalogue import sentences
from game.text.table import draw

Answer = TypeVar("Answer")

# A consequence is played out at a pace that can be followed, unless that would take too long.
_PAUSE_SECONDS = 0.9
_BEAT_SECONDS = 0.45
_LONGEST_SECONDS = 6
_MOST_MOVES = 1_000


class Trying(SideTable):
    """A subclass says what the result means, in `settled` and `praise`."""

    def __init__(self, table: Table, puzzle: Puzzle) -> None:
        super().__init__(table, puzzle.deal, puzzle.rules, puzzle.moves)
        self.puzzle, self.start = puzzle, self.game.position
        self.solved = self.hinted = False
        self.clean: bool | None = None  # how the first try went, once that is known
        self.wrong: Message | None = None  # while a wrong move stands
        self._lines: dict[int, Line] = {0: puzzle.solution}  # by moves made: a way to succeed from there
        self._marked: tuple[Card, ...] = ()
        self._pointing = self._unchecked = self._taken_back = False

    @property
    def tried(self) -> Line:
        return tuple(self.game.made[len(self.puzzle.moves) :])

    def settled(self, clean: bool) -> None:
        """The first try is over: solved, or spoiled by a wrong move or a hint."""

    def succeeded(self) -> None:
        """The puzzle is solved, at whichever try."""

    def praise(self) -> Message:
        raise NotImplementedError

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        if self.solved:
            return super().buttons()
        return {
            **super().buttons(),
            "undo": self.undo,
            "try-again": self.undo,
            "hint": self.hint,
            "draw-on": self._draw_as_hinted,
            "finish": self._finish,
        }

    # Moves

    def play(self, move: Move) -> None:
        self.play_all((move,))

    @command
    def draw_to(self, cards: Collection[Card]) -> None:
        self.play_all(draws_to(self.game.position, cards))

    def play_all(self, moves: Line) -> None:
        """All but the last are draws that force nothing, so only the last is shown."""
        if len(self.tried) + len(moves) > _MOST_MOVES:
            self._go_back_to(0)
            return
        for count, move in enumerate(moves, 1):
            if not self.takes_moves:
                break
            made = len(self.tried)
            (self.carry_out if count == len(moves) else self.game.play)(move)
            if (line := self._lines.get(made, ()))[:1] == (move,):
                self._lines[made + 1] = line[1:]
            self._pointing &= move == DRAW  # a hint lasts until its play is made
            if self.reached_goal():
                self.succeed()
            elif self.puzzle.goal == "win" and (line := finishing_line(self.game.position) or ()):
                self._lines[made + 1] = line

    def reached_goal(self) -> bool:
        return is_solved(self.puzzle, self.start, self.tried, self.game.position)

    def _can_finish(self) -> bool:
        return self.puzzle.goal == "win" and finishing_line(self.game.position) is not None

    def _finish(self) -> None:
        if self._can_finish():
            line = finishing_line(self.game.position) or ()
            self.table.changed(flights_home([step for move in line for step in self.game.play(move).steps]))
            self.table.screen.announce(speech.FINISHED())
            self.succeed()

    def undo(self) -> None:
        """Take back one move, or a wrong one with all that followed from it."""
        if self.tried:
            self._go_back_to(max(self._lines) if self.wrong else len(self.tried) - 1)

    def _go_back_to(self, made: int) -> None:
        game, cursor = self.game, len(self.puzzle.moves) + made
        steps = game.turn_at(cursor).steps if game.cursor == cursor + 1 else ()
        game.go_to(cursor)
        self._lines = {at: line for at, line in self._lines.items() if at <= made}
        self.wrong, self._pointing, self.takes_moves = None, False, True
        self.table.changed(flights_back(steps))
        self.table.report(speech.undone(steps, made), "undo")

    def hint(self) -> None:
        made = len(self.tried)
        if self.wrong or self._unchecked or self._lines.get(made) == ():
            self._go_back_to(max(at for at, line in self._lines.items() if line))
        self._taken_back = len(self.tried) < made
        self._pointing = self.hinted = True
        self._settle(False)

    def _settle(self, clean: bool) -> None:
        if self.clean is None:
            self.clean = clean
            self.settled(clean)

    def succeed(self) -> None:
        self.solved, self.takes_moves = True, False
        self._settle(True)
        self.succeeded()
        self.table.screen.cue("won")

    # Checking

    def follow_up(self) -> None:
        sound = max(self._lines)
        waits = self.solved or self.wrong or self._unchecked or self.table.jobs.find("try")
        if sound < len(self.tried) and not waits:
            self.check(Standing(sound, self._lines[sound]))

    def check(self, known: Standing) -> None:
        self.ask(AskStanding(self.puzzle, self.tried, known), self._checked)

    def ask(self, job: Job[Answer], on_answer: Callable[[Answer], None]) -> None:
        tried = self.tried

        def wanted() -> bool:
            return self.table.mode is self and not self.solved and self.tried[: len(tried)] == tried

        self.table.jobs.add(
            Task("try", job, on_answer, priority=FOLLOWING, wanted=wanted, on_failure=self._failed)
        )

    def _failed(self) -> None:
        self._unchecked = True
        self.table.tell(Message("answer", words.CANNOT_CHECK()))

    def _checked(self, standing: Standing) -> None:
        self.stands(standing.sound, standing.line)
        if standing.unsure:
            self._failed()
        elif setback := standing.setback:
            self.fail(mistakes.explanation(setback.cause), setback.cards)
            self._show(setback)

    def stands(self, made: int, line: Line) -> None:
        self._lines[made] = line

    def fail(self, reason: str, marked: tuple[Card, ...]) -> None:
        """The move after the last sound one was wrong. Any that were made meanwhile are taken back."""
        again = (Button(words.TRY_AGAIN(), "try-again"),)
        self.wrong = Message("wrong", reason, words.WRONG[self.puzzle.goal](), again, closable=False)
        self._marked, self.takes_moves = marked, False
        self.game.go_to(len(self.puzzle.moves) + max(self._lines) + 1)
        self.table.changed()
        self.table.screen.cue("refusal")
        self._settle(False)

    def _show(self, setback: Setback) -> None:
        wrong, beat = self.wrong, min(_BEAT_SECONDS, _LONGEST_SECONDS / (len(setback.shown) or 1))

        def go_on(rest: Line) -> None:
            if rest and self.wrong is wrong and self.table.mode is self:
                self.table.changed(flights_of(self.game.play(rest[0]).steps, pace=beat))
                self.table.later(beat, partial(go_on, rest[1:]))

        self.table.later(_PAUSE_SECONDS, partial(go_on, setback.shown))

    # What is shown

    def messages(self) -> Iterable[Message | None]:
        yield self.praise() if self.solved else self.wrong or self._hint() or self.task()

    def task(self) -> Message:
        if self._can_finish():
            finish = (Button(words.FINISH(), "finish"),)
            return Message("task", words.ONLY_UP(), words.DUG_OUT(), finish, closable=False)
        text = words.advice(self.puzzle, count_plays(self.tried))
        return Message("task", text, words.goal(self.puzzle, self.start), closable=False)

    def _hinted(self) -> Line:
        """The next play of a way to succeed, after its draws."""
        line = self._lines.get(len(self.tried), ()) if self._pointing else ()
        return line[: draws_first(line) + 1]

    def _draw_as_hinted(self) -> None:
        self.play_all(self._hinted()[:-1])

    def _hint(self) -> Message | None:
        if not (line := self._hinted()) or self._can_finish():
            return None
        draws = line[:-1]
        play = play_of(after(self.game.position, draws), line[-1], len(draws))
        actions = (Button(draw(len(draws)), "draw-on"),) if len(draws) > 1 else ()
        text = sentences(words.TAKEN_BACK() if self._taken_back else "", hints.instruction(play))
        return self.task()._replace(text=text, actions=actions, pointer=line[0])

    def view(self, plain: View) -> View:
        wanted = self.start.reserve[-1:] if self.puzzle.goal == "reserve" and not self.solved else ()
        return plain._replace(
            state="solved" if self.solved else "playing",
            can_undo=bool(self.tried) and not self.solved,
            can_hint=not self.solved,
            marked=self._marked if self.wrong else wanted,
            memory=packets(self.game.position),
            panel=self.panel(),
        )

    def panel(self) -> LearnPanel:
        return LearnPanel(paused=not self.takes_moves)
