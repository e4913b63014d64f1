"""Keeps the one worker on the task that the table wants done most."""

from collections.abc import Callable
from functools import partial

from game.play.effects import Action, Effects, Task
from game.play.ports import Done, Worker, WorkerEvent, Working


class Jobs:
    """Each event from the worker becomes a command, which `run` carries out.

    `run` is also given the task's `on_failure`, for when taking the answer raises an exception.
    """

    def __init__(self, worker: Worker, run: Callable[[Action, Action], None]) -> None:
        self._worker, self._run = worker, run
        self._task: Task | None = None
        self._shows_progress = False
        self._progress = 0.0

    @property
    def progress(self) -> float | None:
        """How far the task has got, from 0 to 1, if the player is waiting for it."""
        return self._progress if self._task and self._shows_progress else None

    def work_on(self, task: Task | None, *, awaited: bool) -> None:
        """Start the task in place of the last, unless its job is running already. None stops the worker."""
        before, self._task = self._task, task
        self._shows_progress = awaited or bool(task and task.on_draft)
        if task is None:
            if before:
                self._worker.cancel()
        elif before is None or (type(before.job), before.job) != (type(task.job), task.job):
            self._progress = 0.0
            self._worker.start(task.job, self._hear)

    def _hear(self, event: WorkerEvent) -> None:
        if self._task and (self._shows_progress or not isinstance(event, Working)):
            self._run(partial(self._take, self._task, event), self._task.on_failure)

    def _take(self, task: Task, event: WorkerEvent) -> Effects:
        if isinstance(event, Working):
            self._progress = event.share
            return task.on_draft(event.draft) if task.on_draft and event.draft is not None else []
        self._task = None
        return task.on_answer(event.answer) if isinstance(event, Done) else task.on_failure()
