"""The mode of solving the shipped puzzles, at the player's level or in a duel with a demon."""

from collections.abc import Callable, Mapping
from functools import partial

from game.learn.choosing import level_of, next_puzzle, still_to_solve
from game.learn.ladder import DUELS, RUN, Demon, run_against
from game.learn.puzzles import Listed, shipped
from game.play import achievements as progress
from game.play.learn.side_table import LearnPanel, victory
from game.play.modes.exercise.mode import Trying
from game.play.table import Table
from game.play.view import Button, Message, View
from game.storage.learning import NOTHING, FirstTry
from game.text import ladder as demons
from game.text import puzzles as words
from game.text.catalogue import sentences

_FIRST_PUZZLES = 3


def open_puzzle(table: Table, name: str) -> None:
    """From a link."""
    if name in shipped():
        Puzzling(table, shipped()[name]).open()
    else:
        table.messages.post(Message("notice", words.no_such_puzzle(name)))


def open_next(table: Table, level: int | None = None, after: str = "") -> None:
    """With no level chosen, it follows the player's results."""
    tries = table.store.learning().tries
    Puzzling(table, next_puzzle(tries, level or level_of(tries), after=after), level=level).open()


def open_duel(table: Table, demon: Demon, after: str = "") -> None:
    Puzzling(table, next_puzzle(table.store.learning().tries, *DUELS[demon], after), demon=demon).open()


class Puzzling(Trying):
    def __init__(
        self, table: Table, listed: Listed, level: int | None = None, demon: Demon | None = None
    ) -> None:
        super().__init__(table, listed.puzzle)
        self.listed, self._chosen_level, self._demon = listed, level, demon
        tries = table.store.learning().tries
        self._is_new, self._level_before = listed.id not in tries, level_of(tries)
        self._level, self._to_go = self._level_before, 0
        self._run = run_against(DUELS[demon], tries) if demon else 0
        self._is_beginner = len(tries) < _FIRST_PUZZLES
        self._beaten: Demon | None = None

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        if not self.solved:
            return super().buttons()
        onward = partial(open_next, self.table, self._chosen_level, self.listed.id)
        if self._demon and self._run < RUN:
            onward = partial(open_duel, self.table, self._demon, self.listed.id)
        return {**super().buttons(), "next": onward}

    def settled(self, clean: bool) -> None:
        if self._is_new:
            first = FirstTry(int(self.table.world.now() * 1000), clean)
            self._beaten = progress.note(self.table.store, NOTHING._replace(tries={self.listed.id: first}))
            tries = self.table.store.learning().tries
            self._level, self._to_go = level_of(tries), still_to_solve(tries)
            self._run = run_against(DUELS[self._demon], tries) if self._demon else 0

    def task(self) -> Message:
        """Until the first move, a line on how to play for a beginner, and on the stakes in a duel."""
        aside = ""
        if self._demon and self._is_new:
            aside = words.A_HINT_IS_A_MISS()
        elif self._is_beginner:
            aside = sentences(words.THE_COLOURS(), words.THE_SHORT_CUT())
        return super().task()._replace(footnote="" if self.tried or self.hinted else aside)

    def praise(self) -> Message:
        actions = Button(words.NEXT_PUZZLE(), "next"), Button(words.SHARE(), "share-puzzle")
        if self._beaten:
            return victory(self._beaten, Button(words.NEXT_PUZZLE(), "next"))
        title = words.FIRST_TRY() if self.clean and self._is_new else words.SOLVED()
        return Message("right", self._upshot(), title, actions, closable=False)

    def _upshot(self) -> str:
        if not self._is_new:
            return words.MET_BEFORE()
        if not self.clean:
            return words.GOT_THERE()
        if self._demon:
            return demons.still_to_solve(RUN - self._run)
        if self._level > self._level_before:
            return words.risen(self._level)
        return words.still_to_solve(self._to_go, self._level)

    def panel(self) -> LearnPanel:
        steps, demon = RUN * bool(self._demon), self._beaten or self._demon
        return LearnPanel(steps, self._run, demon, bool(self._beaten), self.listed.id, not self.takes_moves)

    def view(self, plain: View) -> View:
        subtitle = demons.run(self._demon, self._run) if self._demon else words.level(self.listed.level)
        return super().view(plain)._replace(title=words.puzzle_name(self.listed.id), subtitle=subtitle)
