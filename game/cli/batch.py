"""Works through many deals in several processes, with a progress bar and a clean Ctrl-C."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from game.cli.output import stop

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 256
_MAX_JOBS_ON_WINDOWS = 61  # Python's process pool refuses more
_QUEUED_A_JOB = 200  # enough that one slow deal does not leave the other processes idle

JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", min=1, max=MAX_JOBS, help="How many processes to use.  [default: one a core]"),
]


@contextmanager
def batch(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None, label: str
) -> Iterator[Iterator[Result]]:
    """`with batch(...) as results:` gives `work(item)` for each item, in order.

    `work` must be picklable: a module's function, or a `partial` of one. Ctrl-C stops every process and
    exits with status 130; what was printed until then stands.
    """
    jobs = min(jobs or _cores(), len(items), _MAX_JOBS_ON_WINDOWS if sys.platform == "win32" else MAX_JOBS)
    console = Console(stderr=True)
    progress = Progress(
        TextColumn(label),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),  # results scroll above the bar, but a pipe keeps them
    )
    task = progress.add_task(label, total=len(items))

    def counted(results: Iterator[Result]) -> Iterator[Result]:
        for result in results:
            progress.advance(task)
            yield result

    try:
        with _results(work, items, jobs) as results, progress:
            yield counted(results)
    except KeyboardInterrupt:
        print(f"demon: stopped after {progress.tasks[0].completed:,.0f} of {len(items):,}.", file=sys.stderr)
        raise typer.Exit(130) from None
    except BrokenExecutor:
        stop("One of the processes was ended from outside, perhaps for want of memory. Try fewer --jobs.")


@contextmanager
def _results(work: Callable[[Item], Result], items: Sequence[Item], jobs: int) -> Iterator[Iterator[Result]]:
    if jobs <= 1:
        yield map(work, items)
        return
    others = multiprocessing.active_children()
    pool = ProcessPoolExecutor(jobs, initializer=_obey_parent)
    try:
        # The first submission forks, and that must happen before the progress bar starts its thread.
        queued = deque([pool.submit(work, item) for item in items[: jobs * _QUEUED_A_JOB]])
        yield _in_order(queued, (pool.submit(work, item) for item in items[len(queued) :]))
    finally:
        for child in multiprocessing.active_children():
            if child not in others:
                child.terminate()
        pool.shutdown(cancel_futures=True)  # waits: a pool still closing as Python exits prints a traceback


def _obey_parent() -> None:
    """Make a worker process leave Ctrl-C to its parent, and end when the parent does."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _in_order(queued: deque[Future[Result]], later: Iterator[Future[Result]]) -> Iterator[Result]:
    while queued:
        yield queued.popleft().result()
        if following := next(later, None):
            queued.append(following)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
