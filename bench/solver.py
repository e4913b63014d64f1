"""The share of deals that the solver decides in a given time: `python -m bench.solver --help`."""

import json
import multiprocessing
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bench.baseline import BASELINE, CURRENT, BaselineOption, checkout
from bench.solver_clock import LIMITS, Timing, time_verdict
from game.engine import PRESETS, Pile, card_code, numbered_deal, start
from game.solver.search import solve

HEADING = "| Rules | Solver | Deals | 25 ms | 100 ms | 1 s | Peak memory |\n|---|---|---|---|---|---|---|"
SOLVITAIRE_PRESETS = ("canfield", "canfield-strict")
_SERVE = """
import json, sys, time
from bench.solver_clock import time_verdict
for line in sys.stdin:
    print(json.dumps(time_verdict(*json.loads(line), time.process_time)), flush=True)
"""

PresetsArgument = Annotated[list[str] | None, typer.Argument(help="The presets.  [default: all]")]
DealsOption = Annotated[int, typer.Option(min=1, help="Solve deals 1 to this.")]


def row(preset: str, solver: str, timings: list[Timing], megabytes: float) -> str:
    shares = [
        sum(verdict != "unknown" and seconds <= limit for verdict, seconds in timings) / len(timings)
        for limit in LIMITS
    ]
    cells = [f"`{preset}`", solver, f"{len(timings):,}", *(f"{share:.1%}" for share in shares)]
    return f"| {' | '.join(cells)} | {megabytes:.0f} MB |"


def solvitaire_deal(number: int) -> str:
    """The deal as it lies before any forced move, which Solvitaire makes itself."""

    def written(cards: Pile) -> list[str]:
        return [card_code(card).replace("T", "10") for card in cards]

    cards = numbered_deal(number).cards
    piles = {
        "reserve": written(cards[:13]),
        "foundations": written(cards[13:14]),
        "tableau piles": [[card] for card in written(cards[14:18])],
        "stock": written(cards[:17:-1]),
        "waste": [],
    }
    return json.dumps(piles)


def time_solvitaire(binary: Path, preset: str, number: int) -> Timing:
    """Time Solvitaire on one deal. It is stopped by processor time, and not charged for starting up."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        file.write(solvitaire_deal(number))
        file.flush()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run = subprocess.run(
            [binary, "--type", preset, "--classify", file.name],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (1, 1)),
            check=False,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if run.returncode < 0:
        return "unknown", LIMITS[-1]
    _, answer, milliseconds, *_ = run.stdout.splitlines()[-1].split(", ")
    used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return {"solved": "winnable", "unsolvable": "unwinnable"}[answer], min(used, int(milliseconds) / 1000)


@contextmanager
def other_version(source: Path) -> Iterator[Callable[[str, int], Timing]]:
    """Times the solver of another checkout, in a process of its own."""
    command, pipe = [sys.executable, "-B", "-c", _SERVE], subprocess.PIPE
    with subprocess.Popen(command, cwd=source, stdin=pipe, stdout=pipe, text=True) as process:

        def timed(preset: str, number: int) -> Timing:
            assert process.stdin
            assert process.stdout
            print(json.dumps([preset, number]), file=process.stdin, flush=True)
            verdict, seconds = json.loads(process.stdout.readline())
            return verdict, seconds

        yield timed


def measure(preset: str, deals: int, solvitaire: Path | None, baseline: Path | None) -> str:
    """Time a preset's deals. The solvers take turns, so that the machine's speed affects them alike."""
    solvers: dict[str, Callable[[str, int], Timing]] = {
        CURRENT: partial(time_verdict, clock=time.process_time)
    }
    with ExitStack() as stack:
        if solvitaire and preset in SOLVITAIRE_PRESETS:
            solvers["Solvitaire"] = partial(time_solvitaire, solvitaire)
        if baseline:
            solvers[BASELINE] = stack.enter_context(other_version(baseline))
        timings: dict[str, list[Timing]] = {name: [] for name in solvers}
        for number in range(1, deals + 1):
            for name, timed in solvers.items():
                timings[name].append(timed(preset, number))
            if {each[-1][0] for each in timings.values()} >= {"winnable", "unwinnable"}:
                raise RuntimeError(f"The solvers disagree on {preset} deal {number}.")
    whose = {name: resource.RUSAGE_SELF if name == CURRENT else resource.RUSAGE_CHILDREN for name in solvers}
    peaks = {name: resource.getrusage(who).ru_maxrss / 1024 for name, who in whose.items()}
    return "\n".join(row(preset, name, timings[name], peaks[name]) for name in solvers)


def line_lengths(preset: str, deals: int) -> str:
    first, short, seconds = [], [], []
    for number in range(1, deals + 1):
        position = start(numbered_deal(number), PRESETS[preset])
        began = time.process_time()
        if moves := solve(position, nodes=5000, shorten=False).moves:
            found = time.process_time()
            first.append(len(moves))
            short.append(len(solve(position, nodes=5000).moves))
            seconds.append(time.process_time() - found - (found - began))
    if not first:
        return f"{preset}: no lines."
    return (
        f"{preset}: {len(first)} lines, median {statistics.median(first):.0f} moves as found and "
        f"{statistics.median(short):.0f} shortened, in {statistics.median(seconds) * 1000:.0f} ms."
    )


def main(
    presets: PresetsArgument = None,
    deals: DealsOption = 1000,
    solvitaire: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A Solvitaire binary to compare with.")
    ] = None,
    baseline: BaselineOption = None,
    lines: Annotated[bool, typer.Option("--lines", help="Measure the length of the lines instead.")] = False,
) -> None:
    """Time each deal's verdict by processor time, on one core."""
    if unknown := set(presets or ()) - set(PRESETS):
        raise typer.BadParameter(f"{min(unknown)} is not a preset.")
    if solvitaire and baseline:
        raise typer.BadParameter(
            "Compare with one other solver at a time, as their memory is measured together."
        )
    if lines:
        for preset in presets or PRESETS:
            print(line_lengths(preset, deals), flush=True)
        return
    source = checkout(baseline) if baseline else None
    print(HEADING)
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:  # a new process for each peak of memory
        for preset in presets or PRESETS:
            print(
                pool.apply(measure, (preset, deals, solvitaire and solvitaire.resolve(), source)),
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
