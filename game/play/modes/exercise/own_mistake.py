"""One of the player's own mistakes as an exercise. Any move that the review would pass puts it right."""

from collections.abc import Mapping
from functools import partial

from game.engine import Move
from game.learn import own_mistakes
from game.learn.lessons import LESSON_FOR, LESSONS
from game.learn.puzzles import Puzzle
from game.play.effects import Action, AddLearning, Effect, Effects
from game.play.messages import Button, Message
from game.play.modes.exercise.exercise import Exercise, Try
from game.play.modes.exercise.judges import BetterMoveJudge
from game.play.modes.exercise.lesson import open_lesson
from game.play.modes.exercise.mode import open_exercise
from game.play.state import Context
from game.play.view import View
from game.storage.learning import KeptMistake, Learning
from game.text import learn as words
from game.text import puzzles, review


def open_due(context: Context, wanted: str | None = None) -> Effects:
    """Open the mistake that an address names, or else the one that has been due longest.

    Any that does not play through is dropped.
    """
    mistakes = context.store.learning().mistakes
    names = (
        own_mistakes.due(mistakes, context.world.today()) if wanted is None else mistakes.keys() & {wanted}
    )
    dropped: list[Effect] = []
    for name in names:
        if found := own_mistakes.as_puzzle(mistakes[name]):
            return [*dropped, *open_exercise(OwnMistake(context, name, mistakes[name], *found))]
        dropped.append(AddLearning(Learning(mistakes={name: mistakes[name]._replace(solved=True)})))
    return dropped


class OwnMistake(Exercise):
    counts_misses = True

    def __init__(self, context: Context, name: str, kept: KeptMistake, puzzle: Puzzle, played: Move) -> None:
        super().__init__(context, puzzle, BetterMoveJudge(puzzle))
        self._name, self._kept, self._played = name, kept, played

    def first_try_over(self, clean: bool) -> Effects:
        """Count one try each time that the mistake falls due, however often it is opened."""
        today = self.context.world.today()
        self._kept = self.context.store.learning().mistakes.get(self._name, self._kept)
        if not self._kept.is_due(today):
            return []
        self._kept = own_mistakes.after_try(self._kept, clean, today, self.context.stamp())
        return [AddLearning(Learning(mistakes={self._name: self._kept}))]

    def buttons(self, now: Try) -> Mapping[str, Action]:
        lesson = next((LESSON_FOR[kind] for kind in LESSON_FOR if kind == self._kept.kind), LESSONS[0])
        onward = {
            "next": partial(open_due, self.context),
            "lesson": partial(open_lesson, self.context, lesson),
        }
        return onward if now.solved else {}

    def task(self, now: Try, plain: Message) -> Message:
        return plain._replace(text=review.last_time(self.puzzle.position, self._played))

    def praise(self, now: Try, remark: str) -> Message:
        more = own_mistakes.due(self.context.store.learning().mistakes, self.context.world.today())
        onward = Button(words.NEXT_MISTAKE(), "next") if more else Button(puzzles.LEARN(), "learn")
        if self._kept.solved:
            title, text = puzzles.FIRST_TRY(), words.PUT_RIGHT()
        else:
            title, text = puzzles.SOLVED(), words.comes_back(own_mistakes.gap_after(self._kept.misses))
        return Message(
            "right", text, title, (onward, Button(words.SEE_THE_LESSON(), "lesson")), closable=False
        )

    def view(self, now: Try, plain: View) -> View:
        address = (("mistake", self._name),)
        return plain._replace(title=words.MISTAKES(), subtitle=words.FROM_YOUR_GAME(), address=address)
