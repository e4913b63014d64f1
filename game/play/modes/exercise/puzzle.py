"""A shipped puzzle as an exercise: at the player's level, at a chosen one, or in a duel with a demon."""

from collections.abc import Mapping
from functools import partial

from game.learn.ladder import DUELS, RUN, Demon, run_against
from game.learn.puzzle_levels import level_of, next_puzzle, still_to_solve
from game.learn.puzzles import LEVELS, ListedPuzzle, shipped
from game.play import achievements
from game.play.effects import Action, Effects, Post
from game.play.messages import Button, Message
from game.play.modes.exercise.exercise import Exercise, Try
from game.play.modes.exercise.judges import GoalJudge
from game.play.modes.exercise.mode import open_exercise
from game.play.modes.exercise.victory import victory
from game.play.panels import LearnPanel
from game.play.state import Context
from game.play.view import View
from game.storage.learning import FirstTry, Learning
from game.text import ladder as demons
from game.text import puzzles as words
from game.text.catalogue import sentences

_FIRST_PUZZLES = 3  # these come with a line on how to read the stock


def open_linked(context: Context, name: str, demon: str | None = None, level: str | None = None) -> Effects:
    """Open the puzzle that an address names, with the duel or the level that it was part of."""
    if name not in shipped():
        return [Post(Message("notice", words.no_such_puzzle(name)))]
    opponent = next((each for each in DUELS if each == demon), None)
    chosen = next((each for each in LEVELS if str(each) == level), None)
    return open_exercise(ShippedPuzzle(context, shipped()[name], chosen, opponent))


def open_next(context: Context, level: int | None = None) -> Effects:
    """Open an untried puzzle of a level, or of the one that the player's results have reached."""
    tries = context.store.learning().tries
    listed = next_puzzle(tries, level or level_of(tries), context.world.random_deal())
    return open_exercise(ShippedPuzzle(context, listed, level))


def open_duel(context: Context, demon: Demon) -> Effects:
    level, goal = DUELS[demon]
    listed = next_puzzle(
        context.store.learning().tries, level, context.world.random_deal(), goal, easier=False
    )
    return open_exercise(ShippedPuzzle(context, listed, demon=demon))


class ShippedPuzzle(Exercise):
    """What it says of the first try is read from the store, since another tab may have taken a hint."""

    counts_misses = True

    def __init__(
        self, context: Context, listed: ListedPuzzle, level: int | None = None, demon: Demon | None = None
    ) -> None:
        puzzle = listed.puzzle
        super().__init__(context, puzzle, GoalJudge(puzzle))
        self.listed, self._chosen_level, self._demon = listed, level, demon
        self._is_new, self._level_before = listed.id not in self._tries, level_of(self._tries)
        self._is_beginner = len(self._tries) < _FIRST_PUZZLES
        self._beaten: Demon | None = None

    @property
    def _tries(self) -> Mapping[str, FirstTry]:
        return self.context.store.learning().tries

    @property
    def _run(self) -> int:
        return run_against(DUELS[self._demon], self._tries) if self._demon else 0

    def first_try_over(self, clean: bool) -> Effects:
        if self.listed.id in self._tries:
            return []
        first = Learning(tries={self.listed.id: FirstTry(self.context.stamp(), clean)})
        effects, self._beaten = achievements.record(self.context, first)
        return effects

    def buttons(self, now: Try) -> Mapping[str, Action]:
        if not now.solved:
            return {}
        if self._demon and self._run < RUN:
            return {"next": partial(open_duel, self.context, self._demon)}
        return {"next": partial(open_next, self.context, self._chosen_level)}

    def task(self, now: Try, plain: Message) -> Message:
        """The goal. Until the first move it has a line on a duel's stakes, or on how to play."""
        if now.touched:
            return plain
        if self._demon and self._is_new:
            return plain._replace(footnote=words.A_HINT_IS_A_MISS())
        aside = sentences(words.THE_COLOURS(), words.THE_SHORT_CUT()) if self._is_beginner else ""
        return plain._replace(footnote=aside)

    def praise(self, now: Try, remark: str) -> Message:
        onward = Button(words.NEXT_PUZZLE(), "next")
        if self._beaten:
            return victory(self._beaten, onward)
        clean = self._is_new and self._tries[self.listed.id].clean
        title, actions = (
            words.FIRST_TRY() if clean else words.SOLVED(),
            (onward, Button(words.SHARE(), "share-puzzle")),
        )
        return Message("right", self._upshot(clean), title, actions, closable=False)

    def _upshot(self, clean: bool) -> str:
        level = level_of(self._tries)
        if not clean:
            return words.GOT_THERE() if self._is_new else words.MET_BEFORE()
        if self._demon and self._run < RUN:
            return demons.still_to_solve(RUN - self._run)
        if level > self._level_before:
            return words.level_reached(level)
        return words.still_to_solve(still_to_solve(self._tries), level)

    def view(self, now: Try, plain: View) -> View:
        demon, run = self._demon, self._run
        address = [("puzzle", self.listed.id), ("demon", demon), ("level", self._chosen_level)]
        return plain._replace(
            title=words.puzzle_name(self.listed.id),
            subtitle=demons.run(demon, run) if demon else words.level(self.listed.level),
            address=tuple((name, str(value)) for name, value in address if value),
            panel=LearnPanel(
                RUN if demon else 0, run, self._beaten or demon, bool(self._beaten), not plain.takes_moves
            ),
        )
