"""One exercise of a lesson. The first comes with its tip, and in the others the tip is the first hint."""

from collections.abc import Mapping

from game.learn.ladder import FLICKERS_LESSONS, Demon
from game.learn.lessons import LESSONS, Lesson, exercises, next_lesson, unaided_mark
from game.play import achievements
from game.play.effects import Action, AddLearning, Effects, Post
from game.play.messages import Button, Message
from game.play.modes.exercise.exercise import Exercise, Try
from game.play.modes.exercise.judges import GoalJudge
from game.play.modes.exercise.mode import open_exercise
from game.play.modes.exercise.puzzle import open_next
from game.play.modes.exercise.victory import victory
from game.play.panels import LearnPanel
from game.play.state import Context
from game.play.view import View
from game.storage.learning import Learning, LessonRun
from game.text import lessons as words
from game.text import puzzles as common
from game.text.catalogue import sentences


def open_linked(context: Context, number: str, demon: str | None = None) -> Effects:
    """Open the lesson that an address names, counted from 1."""
    lessons = {str(index): lesson for index, lesson in enumerate(LESSONS, 1)}
    if number not in lessons:
        return [Post(Message("notice", words.no_such_lesson(number, len(LESSONS))))]
    return open_lesson(context, lessons[number], against_flicker=demon == "flicker")


def open_lesson(context: Context, lesson: Lesson, *, against_flicker: bool = False) -> Effects:
    """Open a lesson at its idea, and then at the exercise where it was left."""
    run = _run_of(context, lesson)
    if run.solved >= len(exercises(lesson)):
        run = _after(run)
    return open_exercise(LessonExercise(context, lesson, run, against_flicker, introducing=True))


def challenge_flicker(context: Context) -> Effects:
    """Open the first of his lessons that has no star. A run in which a hint was taken begins again."""
    lesson = _unstarred(context) or FLICKERS_LESSONS[0]
    run = _run_of(context, lesson)
    if not run.hinted:
        return open_lesson(context, lesson, against_flicker=True)
    exercise = LessonExercise(context, lesson, _after(run), against_flicker=True, introducing=True)
    return [AddLearning(Learning(lessons={lesson: _after(run)})), *open_exercise(exercise)]


def _run_of(context: Context, lesson: Lesson) -> LessonRun:
    return context.store.learning().lessons.get(lesson, LessonRun(0, 0, False))


def _after(run: LessonRun) -> LessonRun:
    """The next run. Two tabs that begin it give it the same number, so they share its hints."""
    return LessonRun(run.started + 1, 0, False)


def _unstarred(context: Context) -> Lesson | None:
    marks = context.store.learning().marks
    return next((lesson for lesson in FLICKERS_LESSONS if unaided_mark(lesson) not in marks), None)


class LessonExercise(Exercise):
    """The exercise that comes next in a run of a lesson."""

    def __init__(
        self,
        context: Context,
        lesson: Lesson,
        run: LessonRun,
        against_flicker: bool,
        introducing: bool = False,
    ) -> None:
        puzzle, self._card = exercises(lesson)[run.solved]
        super().__init__(context, puzzle, GoalJudge(puzzle))
        self.lesson, self._run, self._index = lesson, run, run.solved
        self._against_flicker, self._introducing, self._tipping = (
            against_flicker,
            introducing,
            run.solved == 0,
        )
        self._start = puzzle.position
        self._is_last = self._index + 1 == len(exercises(lesson))
        self._beaten: Demon | None = None

    def take_hint(self, now: Try) -> tuple[Effects, bool]:
        shows_move = self._tipping or self._has_played(now) or now.wrong
        self._tipping, self._run = True, self._run._replace(hinted=True)
        return [AddLearning(Learning(lessons={self.lesson: self._run}))], shows_move

    def solved(self) -> Effects:
        stored = _run_of(self.context, self.lesson)  # another tab may have taken a hint
        hinted = self._run.hinted or (stored.hinted and stored.started >= self._run.started)
        self._run = self._run._replace(solved=self._index + 1, hinted=hinted)
        marks = {self.lesson} if hinted else {self.lesson, unaided_mark(self.lesson)}
        done = Learning(marks=frozenset(marks if self._is_last else ()), lessons={self.lesson: self._run})
        effects, beaten = achievements.record(self.context, done)
        self._beaten = beaten if self._is_last else None
        return effects

    def buttons(self, now: Try) -> Mapping[str, Action]:
        return {"next": self._go_on if now.solved else self._begin}

    def _begin(self) -> Effects:
        self._introducing = False
        return []

    def _go_on(self) -> Effects:
        context = self.context
        if not self._is_last:
            return open_exercise(LessonExercise(context, self.lesson, self._run, self._against_flicker))
        if self._against_flicker and _unstarred(context):
            return challenge_flicker(context)
        return open_lesson(context, following) if (following := self._following()) else open_next(context)

    def _following(self) -> Lesson | None:
        unstarred = _unstarred(self.context) if self._against_flicker else None
        return unstarred or next_lesson(self.context.store.learning().marks, self.lesson)

    def _has_played(self, now: Try) -> bool:
        """Whether a card has moved, after which the tip may no longer be true."""
        return (now.position.columns, now.position.placed) != (self._start.columns, self._start.placed)

    def _shows_idea(self, now: Try) -> bool:
        return self._introducing and not now.touched

    def _shows_tip(self, now: Try) -> bool:
        return self._tipping and not (
            self._shows_idea(now) or self._has_played(now) or now.solved or now.wrong
        )

    def task(self, now: Try, plain: Message) -> Message:
        if self._shows_idea(now):
            title, idea, *_ = words.LESSONS[self.lesson]
            aside = words.ASIDES[self.lesson]() if self.lesson in words.ASIDES else ""
            actions = (Button(words.TRY_IT(), "next"),)
            return Message("idea", idea(), title(), actions, closable=False, footnote=aside)
        return plain._replace(text=words.tip(self.lesson, self._card)) if self._shows_tip(now) else plain

    def praise(self, now: Try, remark: str) -> Message:
        moral = words.LESSONS[self.lesson].moral()
        if not self._is_last:
            text = words.ONE_MORE() if self._index else sentences(moral, words.ON_YOUR_OWN())
            return Message("right", text, common.SOLVED(), (Button(words.NEXT(), "next"),), closable=False)
        following = self._following()
        label = (
            common.TRY_AGAIN
            if following == self.lesson
            else words.NEXT_LESSON
            if following
            else common.PUZZLES
        )
        if self._beaten:
            return victory(self._beaten, Button(label(), "next"))
        text = sentences(moral, words.STAR_TO_EARN() if self._run.hinted else words.STAR_EARNED())
        actions = (Button(label(), "next"),)
        return Message(
            "right" if self._run.hinted else "starred", text, words.LESSON_DONE(), actions, closable=False
        )

    def view(self, now: Try, plain: View) -> View:
        count, paused = len(exercises(self.lesson)), self._shows_idea(now) or not plain.takes_moves
        duel = [("demon", "flicker")] if self._against_flicker else []
        return plain._replace(
            title=words.LESSONS[self.lesson].title(),
            subtitle=words.exercise(self._index + 1, count),
            marked=(self._card,) if self._shows_tip(now) else plain.marked,
            address=(("lesson", str(LESSONS.index(self.lesson) + 1)), *duel),
            panel=LearnPanel(count, self._index + now.solved, self._beaten, bool(self._beaten), paused),
        )
