"""The mode of meeting one's own mistake again. Any move that the review would have passed puts it right."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.coach.facts import Attempt, Mistake
from game.coach.jobs import AskTry
from game.engine import DRAW, Move
from game.engine.game import Game
from game.learn import own_mistakes
from game.learn.lessons import LESSON_FOR, LESSONS
from game.learn.puzzles import Puzzle
from game.learn.tries import Standing
from game.play.modes.exercise.lesson import open_lesson
from game.play.modes.exercise.mode import Trying
from game.play.table import Table
from game.play.view import Button, Message, View
from game.storage.learning import NOTHING
from game.text import learn as words
from game.text import puzzles, review


def keep_mistakes(table: Table, game: Game, mistakes: Iterable[Mistake]) -> None:
    """Those that a review has confirmed. One that is kept already stays as it is."""
    if game.origin == "theirs":
        return
    known, stamp = table.store.learning().mistakes, int(table.world.now() * 1000)
    for mistake in mistakes:
        moves = tuple(game.moves[: mistake.move])
        kept = own_mistakes.keepable(
            game.deal, game.rules, moves, mistake.kind, mistake.better, table.world.today(), stamp
        )
        if not kept.keys() & known.keys():
            table.store.add_learning(NOTHING._replace(mistakes=kept))


def open_mistake(table: Table) -> None:
    """The one that has been due longest. Any that does not play through is dropped."""
    mistakes = table.store.learning().mistakes
    for name in own_mistakes.due(mistakes, table.world.today()):
        if found := own_mistakes.as_puzzle(mistakes[name]):
            Revisiting(table, name, *found).open()
            return
        table.store.add_learning(NOTHING._replace(mistakes={name: mistakes[name]._replace(solved=True)}))


class Revisiting(Trying):
    def __init__(self, table: Table, name: str, puzzle: Puzzle, played: Move) -> None:
        super().__init__(table, puzzle)
        self._name, self._played = name, played
        self._kept = table.store.learning().mistakes[name]
        self._more = False

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        lesson = next((LESSON_FOR[kind] for kind in LESSON_FOR if kind == self._kept.kind), LESSONS[0])
        own = {"next": partial(open_mistake, self.table), "lesson": partial(open_lesson, self.table, lesson)}
        return {**super().buttons(), **(own if self.solved else {})}

    def reached_goal(self) -> bool:
        tried, better = self.tried, self.puzzle.solution
        return tried == better[: len(tried)] and (tried[-1] != DRAW or tried == better)

    def check(self, known: Standing) -> None:
        made, move = self.puzzle.moves + self.tried[: known.sound], self.tried[known.sound]
        self.ask(
            AskTry(self.puzzle.deal, self.puzzle.rules, made, (move,)), partial(self._judged, known.sound + 1)
        )

    def _judged(self, made: int, attempt: Attempt) -> None:
        if attempt.grade == "open":
            self.stands(made, ())
        elif attempt.grade == "good" or (attempt.grade == "unsure" and self.tried[:made] != (self._played,)):
            self.succeed()
        else:
            self.fail(review.judged(attempt), attempt.mistake.cards if attempt.mistake else ())

    def settled(self, clean: bool) -> None:
        store, today = self.table.store, self.table.world.today()
        self._kept = own_mistakes.tried(self._kept, clean, today, int(self.table.world.now() * 1000))
        store.add_learning(NOTHING._replace(mistakes={self._name: self._kept}))
        self._more = bool(own_mistakes.due(store.learning().mistakes, today))

    def task(self) -> Message:
        return super().task()._replace(text=review.last_time(self.start, self._played))

    def praise(self) -> Message:
        text = (
            words.PUT_RIGHT() if self.clean else words.comes_back(own_mistakes.gap_after(self._kept.misses))
        )
        onward = Button(words.NEXT_MISTAKE(), "next") if self._more else Button(puzzles.LEARN(), "learn")
        actions = onward, Button(words.SEE_THE_LESSON(), "lesson")
        return Message(
            "right", text, puzzles.FIRST_TRY() if self.clean else puzzles.SOLVED(), actions, closable=False
        )

    def view(self, plain: View) -> View:
        return super().view(plain)._replace(title=words.MISTAKES(), subtitle=words.FROM_YOUR_GAME())
