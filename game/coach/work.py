"""Long jobs are generators, so that the browser can run them in slices and cancel them."""

from collections.abc import Generator
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from game.engine import Move

Result = TypeVar("Result")

# Each yield says how much was done since the last, in units of about one node of the solver's search.
Work: TypeAlias = Generator[int, None, Result]
Line: TypeAlias = tuple[Move, ...]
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

    def work(self) -> Generator[int | Draft, None, Answer]: ...


def run_to_end(work: Generator[object, None, Result]) -> Result:
    """Run a job to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def count_work(work: Work[Result]) -> Work[tuple[Result, int]]:
    """A job's result, and how much work it took."""
    total = 0
    try:
        while True:
            done = next(work)
            total += done
            yield done
    except StopIteration as stop:
        return stop.value, total
