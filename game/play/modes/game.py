"""The mode of playing one's own game: moves, undo, finishing, and what the position has to say."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game import counting
from game.coach.finish import finishing_line, safe_move
from game.engine import FOUNDATIONS, Move, Position, Step
from game.engine.game import Game
from game.engine.moves import MAX_MOVES
from game.play.flights import Flight, flights_back, flights_home, flights_of
from game.play.mode import Mode, command
from game.play.modes import endings
from game.play.modes.coaching import Coaching
from game.play.modes.tips import Tips
from game.play.ports import Cue
from game.play.reminder import remind_to_back_up
from game.play.view import Message, View
from game.text import speech
from game.text import table as words

if TYPE_CHECKING:
    from game.play.table import Table

_HONOURS_WAIT_SECONDS = 0.2  # they read every result, so the last move is drawn first
_REPORT_WAIT_SECONDS = 1  # an undo has landed by then


class Playing(Mode):
    name = "playing"
    takes_moves = True

    def __init__(self, table: "Table", game: Game) -> None:
        super().__init__(table, game)
        self.coaching = Coaching(table, game)
        self.tips = Tips(table.settings, offers_guide=game.origin not in ("link", "theirs"))
        self._introduced = False  # the player has closed the note that this is someone else's game
        self.greeted = False  # the player has been told of a friend's result at this deal
        self._unaided = not game.helped
        self._finished_from: int | None = None
        self._finish: tuple[Position, Sequence[Move] | None] | None = None
        self._arrived(())

    @property
    def is_timed(self) -> bool:
        return bool(self.game.moves) and counting.is_unfinished(self.game)

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        dealer = self.table.dealer
        return {
            "undo": self.undo,
            "redo": self.redo,
            "finish": self.finish,
            "review": partial(self.review, self.game),
            "watch-theirs": partial(self.review, self.game, rolling=True),
            "guided-start": self._start_guided,
            "restart": dealer.restart,
            "next-deal": dealer.deal_again,
            "random-deal": partial(dealer.deal, "random"),
            "todays-deal": lambda: dealer.deal_daily(self.table.world.today()),
            "back-to-game": dealer.go_back,
            "memory": self._switch_memory,
            "explain-memory": partial(self.tips.give, "memory"),
            **self.coaching.buttons(),
        }

    # Moves

    def play(self, move: Move) -> None:
        self.play_all([move])

    def play_all(self, moves: Sequence[Move]) -> None:
        """Make the moves and any that auto-play adds. All but the last must be draws that force nothing."""
        game = self.game
        if game.cursor + len(moves) > MAX_MOVES:
            self.table.refuse(words.too_many_moves(MAX_MOVES))
            return
        self._finished_from = None
        for move in moves:
            steps = list(game.play(move).steps)
        while (safe := self._automatic(game.position)) is not None:
            steps += game.play(safe).steps
        self._moved(steps, flights_of(steps), speech.turn(steps, game.position))

    @command
    def finish(self) -> None:
        if line := self._finishing_line():
            self._finished_from = self.game.cursor
            steps = [step for move in line for step in self.game.play(move).steps]
            self._moved(steps, flights_home(steps), speech.FINISHED())

    @command
    def undo(self) -> None:
        """Take back the player's last move, with all that followed from it."""
        cursor = self.game.cursor - 1
        while self._followed(cursor):
            cursor -= 1
        self.go_back(cursor, narrate=True)

    @command
    def go_back(self, cursor: int, *, narrate: bool = False) -> None:
        game = self.game
        if not counting.terms(game).undo:
            self.table.refuse(words.NO_UNDO())
        elif 0 <= cursor < game.cursor:
            steps = self._steps(cursor, game.cursor) if narrate and not self._was_finishing(cursor) else []
            game.go_to(cursor)
            self._changed((), flights_back(steps), speech.undone(steps, cursor), "undo")

    @command
    def redo(self) -> None:
        game, end = self.game, self.game.cursor + 1
        if game.cursor < len(game.moves):
            while self._followed(end):
                end += 1
            steps, fly = (
                self._steps(game.cursor, end),
                flights_home if self._was_finishing(game.cursor) else flights_of,
            )
            game.go_to(end)
            self._moved(steps, fly(steps), speech.redone(steps, game.position))

    @command
    def review(self, game: Game, *, rolling: bool = False) -> None:
        from game.play.modes.review import open_review

        open_review(self.table, game, rolling=rolling)

    def _switch_memory(self) -> None:
        settings = self.table.settings
        settings["memory"] = "off" if settings.is_on("memory") else "on"
        if settings.is_on("memory") and "memory" not in settings.tips_seen:
            self.tips.give("memory")

    def _start_guided(self) -> None:
        from game.play.modes.tutorial import Starting

        Starting(self.table).open()

    def _automatic(self, position: Position) -> Move | None:
        return safe_move(position) if self.table.settings.is_on("autoplay") else None

    def _followed(self, index: int) -> bool:
        """Whether `moves[index]` came with the move before it, by auto-play or by Finish."""
        game = self.game
        if not 0 < index < len(game.moves):
            return False
        return self._was_finishing(index - 1) or game.moves[index] == self._automatic(game.position_at(index))

    def _was_finishing(self, index: int) -> bool:
        return self._finished_from is not None and index >= self._finished_from

    def _steps(self, start: int, end: int) -> list[Step]:
        return [step for index in range(start, end) for step in self.game.turn_at(index).steps]

    def _moved(self, steps: Sequence[Step], flights: Sequence[Flight], spoken: str) -> None:
        up = any(step.target in FOUNDATIONS for step in steps)
        cue: Cue = "up" if up else "draw" if "stock" in (steps[0].source, steps[0].target) else "move"
        self._changed(steps, flights, spoken, cue)

    def _changed(self, steps: Sequence[Step], flights: Sequence[Flight], spoken: str, cue: Cue) -> None:
        table, game = self.table, self.game
        if game.origin == "theirs":
            game.origin = "link"
        table.changed(flights, steps[0].cards if steps and cue != "draw" else ())
        table.report(spoken, cue if game.outcome == "playing" else game.outcome)
        table.dealer.played_on()
        self._arrived(steps)
        self.coaching.follow_move()

    def _arrived(self, steps: Sequence[Step]) -> None:
        self._honours = ""
        self.tips.follow(self.game.position, steps)
        if self.game.outcome == "won" and self.game.origin != "theirs":
            self.table.later(_HONOURS_WAIT_SECONDS, self._honour_the_win)

    def _honour_the_win(self) -> None:
        if self.table.playing is self and self.game.outcome == "won" and not self._honours:
            self._honours = endings.honours(self.game, self.table.store, self.table.world.today())
            self.table.screen.announce(self._honours)
            remind_to_back_up(self.table)

    def _finishing_line(self) -> Sequence[Move] | None:
        position = self.game.position
        if self._finish is None or self._finish[0] is not position:
            self._finish = position, finishing_line(position)
        return self._finish[1]

    # What is shown

    def messages(self) -> Iterable[Message | None]:
        game = self.game
        if game.origin == "theirs" and not self._introduced:
            yield endings.theirs(game, can_finish=bool(self._finishing_line()))
        elif game.outcome == "won":
            yield self._measured(endings.won(game, self._honours))
        elif game.outcome == "stuck":
            yield self._measured(endings.stuck(game))
        elif self._finishing_line():
            yield endings.finish()
        yield self.coaching.nudge()
        yield self.tips.message()

    def _measured(self, ending: Message) -> Message:
        from game.play.yardsticks import measured

        return measured(self.table, ending)

    def dismiss(self, message: Message) -> None:
        if message.kind == "tip":
            self.tips.close()
        elif message.kind == "theirs":
            self._introduced = True
        self.coaching.dismiss(message)

    def follow_up(self) -> None:
        self.coaching.keep_watch()
        if self._unaided and self.game.helped and counting.terms(self.game).result:
            self._unaided = False
            self.table.later(_REPORT_WAIT_SECONDS, partial(self._report, tuple(self.game.moves)))

    def _report(self, unaided: tuple[Move, ...]) -> None:
        from game.play.background import review_unaided

        review_unaided(self.table, self.game, unaided)

    def view(self, plain: View) -> View:
        table, game = self.table, self.game
        return plain._replace(
            bank=table.store.balance(game) if game.rules.stakes else None,
            can_undo=game.cursor > 0 and counting.terms(game).undo,
            can_redo=game.cursor < len(game.moves),
            can_hint=game.outcome != "won",
            way_back=words.way_back(game) if table.dealer.way_back else "",
            outlook=self.coaching.outlook(),
            memory=self.coaching.memory(),
            can_remember=self.coaching.can_remember(),
        )
