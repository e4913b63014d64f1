"""Regenerate the starter deals: `python -m tools.deals [PRESETS]`. Run it when the no-peek player changes.

Listed deals that are still fair and of their grade are kept, unless `--afresh` is given. Each preset is saved
as it ends. The daily deals are written only if missing.
"""

import json
import textwrap
from binascii import crc32
from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from game import data
from game.cli.batch import JobsOption, batch
from game.coach.no_peek.judge import UNITS, file_name, network_for, weights_in
from game.coach.work import run_to_end
from game.deals.find import searching
from game.deals.grades import GRADES, PROOF_NODES, TRIES, casual_game, grading, is_fair
from game.deals.starters import DAYS, daily_candidate, starter_deals
from game.engine import DRAW, PRESETS, Deal, legal_moves, numbered_deal, start
from game.solver.search import solve

FOLDER = Path(__file__).parent.parent / "game/data"
JUDGES = Path(__file__).parent.parent / "tests/fixtures/starters-judges.json"  # whose wins they are
# At least, of each grade. Under the last two a fair shuffle is too rare to search for, and none is added.
DEALS = {"demon": 50, "storehouse": 3, "chameleon": 0, "casino": 0}
OTHER_DEALS = 10
FIRST_DEAL = 10_001


def starters(afresh: bool, preset: str) -> dict[str, list[int]]:
    rules, wanted = PRESETS[preset], DEALS.get(preset, OTHER_DEALS)
    listed = [] if afresh else sorted(number for grade in GRADES for number in starter_deals(rules, grade))
    found: dict[str, list[int]] = {grade: [] for grade in GRADES}
    for number in listed:
        position = start(numbered_deal(number), rules)
        grade = run_to_end(grading(position)) or "hard"
        if run_to_end(is_fair(position)):
            found[grade].append(number)
    numbers = count(max(listed, default=FIRST_DEAL - 1) + 1)
    spares: list[tuple[Deal, str]] = []
    for grade in GRADES:
        while len(found[grade]) < wanted:
            found[grade].append(run_to_end(searching(rules, grade, numbers, spares)).number or 0)
    if preset == "demon":
        found["easy"].sort(key=welcome, reverse=True)
    return found


def welcome(number: int) -> tuple[bool, int, int]:
    """How good a first game is: it has plays to make from the start and it forgives most."""
    position = start(numbered_deal(number))
    wins = sum(casual_game(position, seed).placed == 52 for seed in range(TRIES, TRIES + 40))
    plays = [move for move in legal_moves(position) if move != DRAW]
    return len(plays) > 1 and wins > 30, wins // 2, len(plays)


def daily_attempt(index: int) -> str:
    for attempt in range(16):
        position = start(numbered_deal(daily_candidate(index, attempt)))
        if solve(position, nodes=PROOF_NODES, shorten=False).verdict == "winnable":
            return f"{attempt:x}"
    raise SystemExit(f"None of the deals of day {index} was proved winnable.")


def judge_of(preset: str) -> int:
    """A checksum of the weights that play under it."""
    network = network_for(PRESETS[preset])
    return crc32(weights_in(data.read(file_name(network)), UNITS[network]))


def note_judge(preset: str) -> None:
    judges = json.loads(JUDGES.read_text()) | {preset: judge_of(preset)}
    JUDGES.write_text(json.dumps(judges, indent=1) + "\n")


def save(preset: str, lists: dict[str, list[int]]) -> None:
    file = FOLDER / "starters.txt"
    rows = {tuple(row.split()[:2]): row for row in file.read_text().splitlines()}
    rows |= {(preset, grade): " ".join([preset, grade, *map(str, deals)]) for grade, deals in lists.items()}
    file.write_text("".join(f"{row}\n" for row in rows.values()))


def main(
    presets: Annotated[list[str] | None, typer.Argument(help="All, if none is named.")] = None,
    jobs: JobsOption = None,
    afresh: bool = False,
) -> None:
    presets = presets or list(PRESETS)
    if unknown := set(presets).difference(PRESETS):
        raise typer.BadParameter(f"{min(unknown)} is not a preset.")
    with batch(partial(starters, afresh), presets, jobs, "Starter deals") as results:
        for preset, lists in zip(presets, results, strict=True):
            save(preset, lists)
            note_judge(preset)
    daily = FOLDER / "daily.txt"
    if not daily.exists():
        with batch(daily_attempt, range(DAYS), jobs, "Daily deals") as digits:
            daily.write_text(textwrap.fill("".join(digits), 100) + "\n")


if __name__ == "__main__":
    typer.run(main)
