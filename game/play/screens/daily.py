"""What the calendar of daily deals shows."""

from typing import Literal, NamedTuple

from game.engine import DEMON
from game.play import days, policy
from game.play.friends import counted_score
from game.play.par import todays_deal, todays_par
from game.play.state import Context
from game.storage.reviews_and_scores import Par, Score


class DailyScreen(NamedTuple):
    today: str
    won: set[str]
    streak: int
    best_streak: int
    full_months: list[str]
    par: Par | None
    is_being_rated: bool
    state: Literal["new", "begun", "over"]  # of today's deal
    is_second_go: bool
    win: Score | None  # today's, if it came at the first attempt
    other_game_would_wait: bool


def read_daily(context: Context) -> DailyScreen:
    deal, today, game = todays_deal(context), context.world.today(), context.game
    is_here = policy.is_unfinished(game) and game.day == today
    begun = game if is_here else context.store.waiting(deal, DEMON)
    spent, score = policy.is_spent(context, deal, DEMON), counted_score(context, deal, DEMON)
    return DailyScreen(
        today,
        days.days_won(context),
        *days.daily_streak(context),
        full_months=days.full_months(context),
        par=todays_par(context),
        is_being_rated=context.has_chores,
        state="begun" if begun else "over" if spent else "new",
        is_second_go=begun.practice if begun else spent,
        win=score if score and score.placed == 52 else None,
        other_game_would_wait=policy.is_unfinished(game) and not is_here,
    )
