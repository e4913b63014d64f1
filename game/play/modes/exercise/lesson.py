"""The mode of a lesson: its idea, then each exercise in turn."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach.work import Line
from game.learn.ladder import Demon
from game.learn.lessons import Lesson, exercises, next_lesson, place_in, reached, unaided
from game.play import achievements as progress
from game.play.learn.side_table import LearnPanel, victory
from game.play.modes.exercise.mode import Trying
from game.play.modes.exercise.puzzle import open_next
from game.play.table import Table
from game.play.view import Button, Message, View
from game.storage.learning import NOTHING
from game.text import lessons as words
from game.text import puzzles as common
from game.text.catalogue import sentences


def open_lesson(table: Table, lesson: Lesson) -> None:
    """At its idea, and then the exercise where it was left."""
    Studying(table, lesson, *place_in(lesson, table.store.learning().marks), introducing=True).open()


class Studying(Trying):
    """The first exercise comes with its tip. In the others the tip is the first hint."""

    def __init__(
        self, table: Table, lesson: Lesson, index: int, helped: bool, introducing: bool = False
    ) -> None:
        puzzle, self._card = exercises(lesson)[index]
        super().__init__(table, puzzle)
        self.lesson, self._index, self.hinted = lesson, index, helped
        self._introducing, self._tipping = introducing, index == 0
        self._beaten: Demon | None = None
        self._following: Lesson | None = None

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(exercises(self.lesson))

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {**super().buttons(), "next": self._go_on}

    def _go_on(self) -> None:
        if not self.solved:
            self._introducing = False
        elif not self._is_last:
            Studying(self.table, self.lesson, self._index + 1, self.hinted).open()
        else:
            (partial(open_lesson, lesson=self._following) if self._following else open_next)(self.table)

    def play_all(self, moves: Line) -> None:
        self._introducing = False
        super().play_all(moves)

    def hint(self) -> None:
        self._introducing = False
        if self._tipping or self._has_played or self.wrong:
            super().hint()
        self._tipping = self.hinted = True

    @property
    def _has_played(self) -> bool:
        """After a play the tip may no longer be true."""
        return (
            self.game.position.columns != self.start.columns or self.game.position.placed != self.start.placed
        )

    def succeeded(self) -> None:
        mark = reached(self.lesson, self._index + 1)
        marks = {mark} if self.hinted else {mark, unaided(mark)}
        beaten = progress.note(self.table.store, NOTHING._replace(marks=frozenset(marks)))
        self._beaten = beaten if self._is_last else None
        self._following = next_lesson(self.table.store.learning().marks, self.lesson)

    def task(self) -> Message:
        title, idea, *_ = words.LESSONS[self.lesson]
        if self._introducing:
            aside = words.ASIDES[self.lesson]() if self.lesson in words.ASIDES else ""
            actions = (Button(words.TRY_IT(), "next"),)
            return Message("idea", idea(), title(), actions, closable=False, footnote=aside)
        task = super().task()
        return task._replace(text=words.tip(self.lesson, self._card)) if self._shows_tip else task

    @property
    def _shows_tip(self) -> bool:
        return self._tipping and not (self._introducing or self._has_played or self.solved or self.wrong)

    def praise(self) -> Message:
        moral = words.LESSONS[self.lesson].moral()
        if not self._is_last:
            text = words.ONE_MORE() if self._index else sentences(moral, words.ON_YOUR_OWN())
            return Message("right", text, common.SOLVED(), (Button(words.NEXT(), "next"),), closable=False)
        onward = Button(words.NEXT_LESSON() if self._following else common.PUZZLES(), "next")
        if self._beaten:
            return victory(self._beaten, onward)
        text = sentences(moral, words.STAR_TO_EARN() if self.hinted else words.STAR_EARNED())
        kind = "right" if self.hinted else "starred"
        return Message(kind, text, words.LESSON_DONE(), (onward,), closable=False)

    def panel(self) -> LearnPanel:
        steps, paused = len(exercises(self.lesson)), self._introducing or not self.takes_moves
        return LearnPanel(steps, self._index + self.solved, self._beaten, bool(self._beaten), paused=paused)

    def view(self, plain: View) -> View:
        view = super().view(plain)
        return view._replace(
            title=words.LESSONS[self.lesson].title(),
            subtitle=words.exercise(self._index + 1, len(exercises(self.lesson))),
            marked=(self._card,) if self._shows_tip else view.marked,
        )
