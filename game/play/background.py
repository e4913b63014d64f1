"""Works through the chores one task at a time, and pauses for longer after each failure of the worker."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from game.play.effects import Effect, Effects, Later, Task
from game.play.state import Context

_AFTER_A_DEAL_SECONDS = 2  # the cards have landed before the worker takes a core
_FIRST_BACK_OFF_SECONDS = 10
_LONGEST_BACK_OFF_SECONDS = 600


class Background:
    """The table asks this for a task whenever the page is in sight and the worker is free."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._chores: Iterator[Task | Effect] | None = None
        self._round = object()  # replaced whenever the chores are, so that an old timer knows that it is late
        self._failures = 0
        self._backing_off = False
        self.task: Task | None = None

    @property
    def can_advance(self) -> bool:
        return self._chores is not None and self.task is None and not self._backing_off

    def after_a_deal(self) -> Effects:
        """Drop the chores of the last game, and begin those of the new one shortly."""
        self._chores, self.task, self._round = None, None, object()
        return [Later(_AFTER_A_DEAL_SECONDS, partial(self._begin_unless_late, self._round))]

    def begin(self, first: Iterable[Task | Effect]) -> None:
        """Do `first`, and then whichever of the usual chores are not yet done."""
        from game.play.chores import usual_chores  # with the coach's facts, which a first move does not need

        self._chores, self.task, self._round = chain(first, usual_chores(self._context)), None, object()

    def advance(self) -> Effects:
        """Go on to the next task. Returns the effects that came before it."""
        effects: list[Effect] = []
        for step in self._chores or ():
            if isinstance(step, Task):
                self.task = step._replace(on_answer=partial(self._answered, step), on_failure=self._failed)
                return effects
            effects.append(step)
        self._chores = None
        return effects

    def _begin_unless_late(self, round_then: object) -> Effects:
        if round_then is self._round:
            self.begin(())
        return []

    def _answered(self, task: Task, answer: object) -> Effects:
        self.task, self._failures = None, 0
        return task.on_answer(answer)

    def _failed(self) -> Effects:
        seconds = min(_FIRST_BACK_OFF_SECONDS * 2**self._failures, _LONGEST_BACK_OFF_SECONDS)
        self.task, self._backing_off = None, True
        self._failures += 1
        return [Later(seconds, self._resume)]

    def _resume(self) -> Effects:
        self._backing_off = False
        return []
