"""The presets' shares of winnable deals, as the rules sheet words them."""

from collections.abc import Collection

from game.deals.shares import Odds
from game.text import formats
from game.text.catalogue import Text, say


def share_text(odds: Odds) -> str:
    """A share of winnable deals as a range, from those proved winnable to those not proved lost."""
    low, high = odds.share, 1 - odds.unwinnable / odds.deals
    digits = 1 if high < 0.01 else 0
    first, last = (formats.in_use.number(100 * end, digits) for end in (low, high))
    return f"{first}–" * (first != last) + formats.in_use.percent(high, digits)


def how_measured(samples: Collection[Odds]) -> Text:
    margin = max(odds.share - odds.interval[0] for odds in samples)
    return say(
        "A solver that sees every card tried {deals} deals of each game. A range allows for those it could "
        "not decide. The share of all deals is very likely within {margin} points of what is shown.",
        deals=min(odds.deals for odds in samples),
        margin=formats.in_use.number(100 * margin, 1),
    )
