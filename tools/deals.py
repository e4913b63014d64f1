"""Regenerate the starter deals: `python -m tools.deals`. Run it when the no-peek player changes.

Listed deals that are still fair and of their grade are kept. The daily deals are written only if missing.
"""

import math
import textwrap
from pathlib import Path

from game.coach.no_peek.player import wins_game
from game.coach.work import run_to_end
from game.deals.find import find_numbered_deal, random_numbers
from game.deals.grades import grade_deal
from game.deals.starters import DAYS, daily_candidate, starter_deals
from game.engine import DEMON, numbered_deal, start
from game.solver.search import solve

FOLDER = Path(__file__).parent.parent / "game/data"
STARTERS = {"easy": 50, "medium": 20, "hard": 20}
DAILY_NODES = 2_000


def choose_starters(grade: str) -> list[int]:
    """Demon's starter deals of a grade, the listed ones first."""
    chosen = [number for number in starter_deals(DEMON, grade) if still_suits(number, grade)]
    numbers = random_numbers(len(chosen))
    while len(chosen) < STARTERS[grade]:
        deal = run_to_end(find_numbered_deal(DEMON, grade, numbers, patience=math.inf))
        if deal and deal.number and deal.number not in chosen:
            chosen.append(deal.number)
    return chosen[: STARTERS[grade]]


def still_suits(number: int, grade: str) -> bool:
    position = start(numbered_deal(number))
    return grade_deal(position) == grade and run_to_end(wins_game(position))


def choose_daily_attempt(index: int) -> str:
    """Which of a day's sixteen deals is the first that is proved winnable, as a hexadecimal digit."""
    for attempt in range(16):
        position = start(numbered_deal(daily_candidate(index, attempt)))
        if solve(position, nodes=DAILY_NODES, shorten=False).verdict == "winnable":
            return f"{attempt:x}"
    raise SystemExit(f"None of the deals of day {index} was proved winnable.")


def main() -> None:
    rows = [" ".join([grade, *map(str, choose_starters(grade))]) for grade in STARTERS]
    (FOLDER / "starters.txt").write_text("".join(f"{row}\n" for row in rows))
    daily = FOLDER / "daily.txt"
    if not daily.exists():
        daily.write_text(textwrap.fill("".join(map(choose_daily_attempt, range(DAYS))), 100) + "\n")


if __name__ == "__main__":
    main()
