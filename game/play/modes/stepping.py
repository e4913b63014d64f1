"""What the review and the watching of a line share: going through moves that have been made already."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.coach.hints.reasons import play_of
from game.coach.memory import packets
from game.engine import DRAW, Move, Position
from game.engine.game import Game
from game.play.flights import Flight, flights_back, flights_of
from game.play.mode import Mode, command
from game.play.panels import ReviewPanel, Row
from game.play.table import Table
from game.play.view import Button, View
from game.text import reviewing as words
from game.text import speech

_DRAW_SECONDS, _PLAY_SECONDS = 0.3, 0.75


def copy_of(game: Game, moves: Sequence[Move]) -> Game:
    """A game of the same deal that is never saved."""
    copy = Game("", game.deal, game.rules, 0.0)
    copy.adopt(list(moves))
    return copy


class Stepping(Mode):
    """The table shows the position before a move, and every word and number is about that move."""

    name = "review"

    def __init__(self, table: Table, reviewed: Game, moves: Sequence[Move], first: int = 0) -> None:
        super().__init__(table, copy_of(reviewed, moves))
        self.reviewed, self.first, self.last = reviewed, first, len(moves)
        positions = [self.game.position_at(at) for at in range(self.last + 1)]
        # A draw counts as a play when the rules take a card from the waste after it.
        self.plays = [
            at
            for at in range(first, self.last)
            if moves[at] != DRAW or _talon(positions[at + 1]) < _talon(positions[at])
        ]
        self.rows = tuple(self._row(at) for at in self.plays)
        self.tallest = max(_tallest(position) for position in positions[first:])
        self._roll: object = None  # stands for the run of moves that is playing by itself

    def panel(self) -> ReviewPanel:
        raise NotImplementedError

    def stops(self) -> list[int]:
        """Where a step comes to rest, in order."""
        return [*self.plays, self.last]

    def landmarks(self) -> list[int]:
        return self.plays

    @property
    def subject(self) -> Game:
        return self.reviewed

    @property
    def rolling(self) -> bool:
        return self._roll is not None

    @property
    def upcoming(self) -> Move | None:
        return self.game.moves[self.game.cursor] if self.game.cursor < self.last else None

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {
            "step-back": partial(self.step, -1),
            "step-on": partial(self.step, 1),
            "play-pause": self.play_or_pause,
        }

    def roll_button(self) -> Button:
        return Button(words.PAUSE() if self.rolling else words.RUN_THROUGH(), "play-pause")

    @command
    def go_to(self, cursor: int) -> None:
        self.pause()
        self.move_to(cursor)
        self.read_out()

    @command
    def scrub_to(self, cursor: int, within: int) -> None:
        """A finger cannot hit one move in two hundred, so a landmark draws it in."""
        near = [at for at in self.landmarks() if abs(at - cursor) <= within]
        if self.first < cursor < self.last:
            cursor = min(near, key=lambda at: abs(at - cursor), default=cursor)
        if self.rolling or min(max(cursor, self.first), self.last) != self.game.cursor:
            self.go_to(cursor)

    def step(self, by: int) -> None:
        stops, cursor = self.stops(), self.game.cursor
        index = bisect_right(stops, cursor) if by > 0 else bisect_left(stops, cursor) - 1
        self.go_to(stops[index] if 0 <= index < len(stops) else cursor)

    def read_out(self) -> None:
        self.table.screen.announce(words.spoken(*_words_of(self.panel())))

    def move_to(self, cursor: int) -> None:
        before = self.game.cursor
        self.game.cursor = min(max(cursor, self.first), self.last)
        self.table.changed(self._flights(before, self.game.cursor))

    def _flights(self, before: int, after: int) -> list[Flight]:
        """One play can be followed by eye. The draws after it, and any longer jump, are made at once."""
        start, end = sorted((before, after))
        if start == end or bisect_left(self.plays, end) > bisect_right(self.plays, start):
            return []
        if end - start > 1 and (after < before or self.game.moves[start] == DRAW):
            return []
        steps = self.game.turn_at(start).steps
        return flights_of(steps) if after > before else flights_back(steps)

    # Running through the moves

    def pause(self) -> None:
        self._roll = None

    def play_or_pause(self) -> None:
        if self.rolling:
            self.go_to(self.game.cursor)
        elif self.first < self.last:
            self.move_to(self.first if self.game.cursor == self.last else self.game.cursor)
            self._roll_on(_DRAW_SECONDS)

    def _roll_on(self, after: float) -> None:
        self._roll = roll = object()

        def advance() -> None:
            game = self.game
            if self._roll is not roll:
                return
            self.pause()
            if self.table.mode is self:
                steps = game.turn_at(game.cursor).steps
                self.move_to(game.cursor + 1)
                self.table.screen.announce(speech.turn(steps, game.position))
                if self.upcoming:
                    self._roll_on(_DRAW_SECONDS if self.upcoming == DRAW else _PLAY_SECONDS)

        self.table.later(after, advance)

    # What is shown

    def caption(self, at: int) -> str:
        return words.caption(at + 1, play_of(self.game.position_at(at), self.game.moves[at]))

    def _row(self, at: int) -> Row:
        play = play_of(self.game.position_at(at), self.game.moves[at])
        taken = self.game.turn_at(at).steps[1].cards[0] if play.move is None else None
        return Row(at, words.in_short(play, taken), words.caption(at + 1, play))

    def view(self, plain: View) -> View:
        panel = self.panel()
        return plain._replace(
            subtitle=words.subtitle(self.reviewed),
            moves=min(self.game.cursor + 1, self.last),
            marked=panel.marked,
            panel=panel._replace(stock=packets(self.game.position)),
        )


def _words_of(panel: ReviewPanel) -> tuple[str, str, str]:
    note = panel.note
    if note is None:
        return "", panel.headline, panel.facts
    return note.title, note.text, note.better


def _talon(position: Position) -> int:
    return len(position.stock) + len(position.waste)


def _tallest(position: Position) -> int:
    open_reserve = len(position.reserve) if position.rules.reserve == "open" else 1
    return max(open_reserve, *map(len, position.columns))
