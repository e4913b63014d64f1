"""The share of deals that the solver decides in a given time: `python -m bench.solver --help`."""

import json
import multiprocessing
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from bench.solver_clock import LIMITS, Timing, time_verdict
from game.engine import PRESETS, Pile, card_code, numbered_deal, start
from game.solver.search import solve

HEADING = "| Rules | Solver | Deals | 25 ms | 100 ms | 1 s | Peak memory |\n|---|---|---|---|---|---|---|"
SOLVITAIRE_PRESETS = ("canfield", "canfield-strict")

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
    """It is stopped by processor time, as ours is, and is not charged for starting up."""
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


def measure(preset: str, deals: int, solvitaire: Path | None) -> str:
    ours, theirs = [], []
    for number in range(1, deals + 1):
        ours.append(time_verdict(preset, number, time.process_time))
        if solvitaire and preset in SOLVITAIRE_PRESETS:
            theirs.append(time_solvitaire(solvitaire, preset, number))
            if {ours[-1][0], theirs[-1][0]} == {"winnable", "unwinnable"}:
                raise RuntimeError(f"The two solvers disagree on {preset} deal {number}.")
    rows = [row(preset, "Ours", ours, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)]
    if theirs:
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        rows.append(row(preset, "Solvitaire", theirs, peak))
    return "\n".join(rows)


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
    lines: Annotated[bool, typer.Option("--lines", help="Measure the length of the lines instead.")] = False,
) -> None:
    """Time each deal's verdict by processor time, on one core."""
    if unknown := set(presets or ()) - set(PRESETS):
        raise typer.BadParameter(f"{min(unknown)} is not a preset.")
    if lines:
        for preset in presets or PRESETS:
            print(line_lengths(preset, deals), flush=True)
        return
    print(HEADING)
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:  # a new process for each peak of memory
        for preset in presets or PRESETS:
            print(pool.apply(measure, (preset, deals, solvitaire and solvitaire.resolve())), flush=True)


if __name__ == "__main__":
    typer.run(main)
