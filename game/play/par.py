"""Par for graded and daily deals, and the one mention of a new day's deal."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.deals.jobs import RateDeal, Rating
from game.deals.starters import daily_deal
from game.engine import DEMON, Deal, Rules, numbered_deal
from game.engine.game import GRADES, Game
from game.play.jobs import CHORE, FOLLOWING, Task
from game.play.view import Button, Message
from game.storage.reviews_and_scores import Notes, Par, deal_key
from game.text import daily as words

if TYPE_CHECKING:
    from game.play.table import Table


def par_of(table: "Table", game: Game) -> Par | None:
    return table.store.notes().pars.get(deal_key(game.deal, game.rules))


def par_of_day(table: "Table", day: str) -> Par | None:
    return table.store.notes().pars.get(deal_key(numbered_deal(daily_deal(day)), DEMON))


def rate_day(table: "Table", day: str, then: Callable[[Par | None], None]) -> None:
    """For a sheet that is open, and so ahead of the chores."""
    table.run(partial(_rate, table, "rate-day", numbered_deal(daily_deal(day)), DEMON, then, FOLLOWING))


def find_par(table: "Table") -> None:
    """Have the coach play the deal on the table. A daily deal that it loses is said to need luck."""
    playing, game = table.playing, table.game

    def warn(par: Par | None) -> None:
        untouched = table.playing is playing and not game.moves
        if par and par.needs_luck and game.day and untouched and _is_quiet(table):
            table.tell(Message("tip", words.NEEDS_LUCK()))

    if game.day or game.origin in GRADES:
        _rate(table, "par", game.deal, game.rules, warn, CHORE)


def mention_the_day(table: "Table") -> None:
    """Once a day, before a move, to someone who has played before and takes tips."""
    playing, position, day = table.playing, table.game.position, table.world.today()

    def is_due() -> bool:
        settings, store = table.settings, table.store
        untouched = table.playing is playing and table.game.position is position
        if not untouched or not settings.is_on("tips") or settings.day_mentioned == day:
            return False
        return bool(store.recent(1)) and not store.deal_record(deal, DEMON).first_game

    def mention(par: Par | None) -> None:
        if par and is_due() and _is_quiet(table):
            table.settings.day_mentioned = day
            table.tell(Message("tip", words.mention(par), actions=(Button(words.PLAY_IT(), "todays-deal"),)))

    deal = numbered_deal(daily_deal(day))
    if not table.game.day and is_due():
        _rate(table, "mention", deal, DEMON, mention, CHORE)


def _is_quiet(table: "Table") -> bool:
    """Whether a remark would be seen, and be in the way of nothing."""
    return table.in_sight and table.view.message is None and table.messages.reply is None


def _rate(
    table: "Table", name: str, deal: Deal, rules: Rules, then: Callable[[Par | None], None], priority: int
) -> None:
    """`then` is given None if the worker fails."""
    store, key = table.store, deal_key(deal, rules)

    def rated(rating: Rating) -> None:
        par = Par(store.next_stamp(), *rating)
        store.add_notes(Notes(pars={key: par}))
        then(par)

    if par := store.notes().pars.get(key):
        then(par)
    else:
        table.jobs.add(
            Task(name, RateDeal(deal, rules), rated, priority=priority, on_failure=partial(then, None))
        )
