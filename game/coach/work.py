"""Types and helpers for long work, which is written as generators so that it can be paused and cancelled."""

from collections.abc import Generator
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from game.engine import Move

Result = TypeVar("Result")

# Each yield says how much was done since the last, in units of about one node of the solver's search.
Work: TypeAlias = Generator[int, None, Result]
Line: TypeAlias = tuple[Move, ...]  # moves that are made one after another
Answer = TypeVar("Answer", covariant=True)


class Draft(NamedTuple):
    """The answer so far, which a job may yield for the page to show while it waits."""

    answer: object


class Job(Protocol[Answer]):
    """A question for the worker: a named tuple that is pickled there, as its answer is pickled back.

    The page imports the modules of both, so they leave the search to be imported inside `work`.
    """

    def effort(self) -> int:
        """About the most work that it takes, for the progress bar."""

    def work(self) -> Generator[int | Draft, None, Answer]:
        """Yields amounts of work done and drafts, and returns the answer."""


def run_to_end(work: Generator[object, None, Result]) -> Result:
    """Runs the work without pausing, and returns its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def count_work(work: Work[Result]) -> Work[tuple[Result, int]]:
    """Does the work, and returns its result and how much work that was."""
    total = 0
    try:
        while True:
            done = next(work)
            total += done
            yield done
    except StopIteration as stop:
        return stop.value, total
