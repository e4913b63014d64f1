"""The one owner of what is on the table. docs/design/table.md follows a tap through it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.counting import terms
from game.engine import Card
from game.engine.game import Game
from game.play.clock import Clock
from game.play.dealer import Dealer
from game.play.flights import Flight
from game.play.input.hand import Hand
from game.play.jobs import Jobs
from game.play.messages import Messages
from game.play.mode import Mode, command
from game.play.modes.game import Playing
from game.play.ports import Cue, Question, Screen, Worker, World
from game.play.settings import Settings
from game.play.view import Button, Message, View, plain_view
from game.storage.records import Storage, Trouble
from game.storage.store import Store
from game.text import table as words

Result = TypeVar("Result")

REFUSAL_SECONDS = 6
_CHORES_WAIT_SECONDS = 2  # the deal is over before the worker takes a core


class Table:
    """Synchronous: by the time a command returns, the game is saved and the screen has its view."""

    playing: Playing
    view: View  # as last drawn

    def __init__(self, storage: Storage, screen: Screen, worker: Worker, world: World) -> None:
        self.table, self.screen, self.world = self, screen, world
        self.messages = Messages()
        self.store = Store(storage, self._warn_of, world.now, world.new_id)
        self.settings = Settings(self.store)
        self.jobs = Jobs(worker, self.run)
        self.hand, self.dealer = Hand(self), Dealer(self)
        self.modes: list[Mode] = []  # the player's game, and whatever is open over it
        self._clock = Clock(world.ticks)
        self._visible, self._covered = True, False
        self._running = False
        self._saved: object = None
        self._flights: Sequence[Flight] = ()
        self._last_move: tuple[Card, ...] = ()
        self._announced: object = None

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def game(self) -> Game:
        """The player's game, whatever is on show."""
        return self.playing.game

    @property
    def in_sight(self) -> bool:
        """Whether the player can see their game."""
        return self._visible and not self._covered and self.mode is self.playing

    # Commands

    def run(self, action: Callable[[], Result]) -> Result:
        if self._running:
            return action()
        self._running = True
        try:
            result = action()
            self._settle()
        finally:
            self._running = False
        return result

    @command
    def press(self, name: str) -> None:
        """A button or a key, by its `data-do`."""
        anywhere = {"dismiss": self.dismiss, "leave": self.leave, "put-down": self.hand.put_down}
        if action := {**anywhere, **self.mode.buttons()}.get(name):
            action()

    @command
    def dismiss(self) -> None:
        """Close the message on show, and stop whatever it was waiting for."""
        message = self._message()
        if self.messages.refusal:
            self.messages.refusal = None
        elif message and message.progress is not None:
            self.jobs.stop_waiting()
        elif message and message.closable:
            self.messages.dismiss(message)
            self.mode.dismiss(message)

    @command
    def change_setting(self, name: str, value: str) -> None:
        self.settings[name] = value
        if name == "tips":
            self.playing.tips.start_again()
        elif name == "peek":
            self.messages.reply = None  # it answered the other way

    @command
    def catch_up(self) -> None:
        """Follow whatever another tab has changed."""
        self.settings.reload()
        if newer := self.store.newer(self.game):
            self.swap(newer)
            self.dealer.withdraw_way_back()
            self._saved = self._progress()

    @command
    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.catch_up()
        if not visible:
            self.save()

    @command
    def set_covered(self, covered: bool) -> None:
        """Time spent in a sheet, reading the rules for one, is not playing time."""
        self._covered = covered

    @command
    def offer_update(self) -> None:
        update = Button(words.UPDATE(), "update")
        self.messages.post(Message("offer", words.CARRIES_OVER(), words.NEW_VERSION(), (update,)))

    @command
    def may_reload(self) -> bool:
        """Whether reloading the page would lose nothing. If it would, the player is told."""
        self.save()
        if self.store.behind:
            self.tell(
                Message("answer", words.NOT_SAFE_TO_RELOAD(), actions=(Button(words.BACK_UP(), "backup"),))
            )
        return not self.store.behind

    # Modes

    def put(self, game: Game, flights: Sequence[Flight] = ()) -> None:
        """Make this the player's game, and show it."""
        self.modes = []
        self.swap(game)
        self._flights = flights
        self.later(_CHORES_WAIT_SECONDS, self.dealer.do_chores)

    def swap(self, game: Game) -> None:
        """Make this the player's game, under whatever is open over it."""
        self._clock.run_for(None)
        self.playing = Playing(self, game)
        self.modes[:1] = [self.playing]
        if self.mode is self.playing:
            self.changed()

    @command
    def enter(self, mode: Mode) -> None:
        self.modes.append(mode)
        self.changed()

    @command
    def leave(self) -> None:
        """Close one level. The player's game cannot be closed."""
        if self.mode is not self.playing:
            self.modes.pop()
            self.changed()

    def show_game(self) -> None:
        while self.mode is not self.playing:
            self.leave()

    # What a mode can ask for

    def changed(self, flights: Sequence[Flight] = (), last_move: tuple[Card, ...] = ()) -> None:
        """The cards on show are not as they were."""
        self.hand.held = self.messages.reply = self.messages.refusal = None
        self._flights, self._last_move = flights, last_move

    def tell(self, reply: Message) -> None:
        """Show a hint or an answer until the cards change."""
        self.messages.reply, self.messages.refusal, self._announced = reply, None, None

    def refuse(self, reason: str, card: Card | None = None) -> None:
        def passed() -> None:
            if self.messages.refusal is refusal:
                self.messages.refusal = None

        self.hand.held = None
        self.messages.refusal = refusal = Message("refusal", reason)
        self.later(REFUSAL_SECONDS, passed)
        self.report(reason, "refusal")
        if card is not None:
            self.screen.shake(card)

    def report(self, spoken: str, cue: Cue) -> None:
        self.screen.announce(spoken)
        self.screen.cue(cue)

    def ask(self, question: Question, then: Callable[[], None]) -> None:
        self.screen.confirm(question, partial(self.run, then))

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self.world.later(seconds, partial(self.run, action))

    # Time and saving

    def seconds(self) -> float:
        self._clock.settle()
        return self.game.seconds

    def save(self, *, leaving: bool = False) -> None:
        game = self.game
        self._clock.settle()
        decided = self.store.deal_record(game.deal, game.rules).result_game not in (None, game.id)
        if (leaving or game.outcome != "playing") and terms(game).result and decided:
            game.practice = True  # another tab or device got there first
        (self.store.abandon if leaving else self.store.save)(game)
        self._saved = self._progress()

    def _progress(self) -> object:
        """All of the game that calls for a save when it changes. The clock does not."""
        game = self.game
        return game, game.position, game.cursor, game.undos, game.hints, game.practice, game.winnable

    def _warn_of(self, trouble: Trouble) -> None:
        from game.text import backup

        self.messages.post(Message("notice", backup.trouble(trouble)))

    # The end of every command

    def _settle(self) -> None:
        self.mode.follow_up()
        self.jobs.advance()
        if self._saved != self._progress():
            self.save()  # before anything is animated, so that leaving early loses nothing
        self._clock.run_for(self.game if self.in_sight and self.playing.is_timed else None)
        self.view = self._view()
        self.store.flush()
        flights, self._flights = self._flights, ()
        self.screen.draw(self.view, flights)
        self._announce(self.view.message)

    def _view(self) -> View:
        game = self.mode.game
        plain = plain_view(game, self.settings.preset_of(game.rules), getattr(self, "view", None))
        view = self.mode.view(
            plain._replace(
                mode=self.mode.name,
                depth=len(self.modes) - 1,
                held=self.hand.held,
                targets=self.hand.targets(),
                last_move=self._last_move,
            )
        )
        message = self._message()  # last, since reading the bank can bring a warning
        return view._replace(message=message, pointer=(message and message.pointer) or view.pointer)

    def _message(self) -> Message | None:
        task = self.jobs.awaited
        waiting = task.waiting._replace(progress=task.progress) if task and task.waiting else None
        return self.messages.choose((waiting, *self.mode.messages()))

    def _announce(self, message: Message | None) -> None:
        """A message is read out when it appears. A refusal was read out as it was made."""
        if message and message.kind == "refusal":
            return
        news = message and (message.title, message.text)
        if message and news != self._announced:
            self.screen.announce(words.titled(message.title, message.text))
        self._announced = news
