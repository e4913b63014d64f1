"""The days whose daily deal is won, up to today. A later day that was won from a link waits its turn."""

from game.play.state import Context
from game.storage import statistics

days_of = statistics.days_of  # the dates of a month


def days_won(context: Context) -> set[str]:
    today = context.world.today()
    return {day for day in context.store.days_won() if day <= today}


def daily_streak(context: Context) -> tuple[int, int]:
    """The current run of days won, which today's deal can still extend, and the longest."""
    return statistics.daily_streak(days_won(context), context.world.today())


def full_months(context: Context) -> list[str]:
    """The months with every day won, as 2026-12, the latest first."""
    return statistics.full_months(days_won(context))
