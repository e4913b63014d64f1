"""Winnable deals that need no search: some of each grade for a first visit, and one for each day."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache

from game import data
from game.engine import DEMON, Deal, Rules

FIRST_DAY = date(2026, 1, 1)
DAYS = 3652  # 2026 to 2035


def starter_deals(rules: Rules, grade: str) -> Sequence[int]:
    """Fair deals of that grade, for use before the worker has found one. Only Demon's rules have any."""
    return _starters().get(grade, []) if rules == DEMON else []


@cache
def _starters() -> dict[str, list[int]]:
    rows = map(str.split, data.read("starters.txt").decode().splitlines())
    return {grade: list(map(int, numbers)) for grade, *numbers in rows}


def daily_deal(day: str) -> int:
    """The deal of an ISO date, winnable under Demon's rules. After ten years the list begins again."""
    # One hexadecimal digit a day. Players share these deals, so the file must never change.
    attempts = "".join(data.read("daily.txt").decode().split())
    index = (date.fromisoformat(day) - FIRST_DAY).days % len(attempts)
    return daily_candidate(index, int(attempts[index], 16))


def daily_candidate(index: int, attempt: int) -> int:
    """Each day has sixteen deals of its own, and the list says which of them it uses."""
    return 2_000_000 + 16 * index + attempt


def day_of(deal: Deal, today: str) -> str | None:
    """The latest date whose daily deal this is. It may be tomorrow's, from a friend further east."""
    index = ((deal.number or 0) - daily_candidate(0, 0)) // 16
    last = (date.fromisoformat(today) - FIRST_DAY).days + 1
    if not 0 <= index < DAYS:
        return None
    day = FIRST_DAY + timedelta(last - (last - index) % DAYS)
    recent = day >= FIRST_DAY and daily_deal(day.isoformat()) == deal.number
    return day.isoformat() if recent else None
