"""Deals, and the decks that deal numbers stand for."""

from typing import NamedTuple

from game.engine.cards import CODES, Card
from game.engine.errors import Fault, NotationError

LAST_DEAL = 2**32 - 1
_MASK = 2**64 - 1


class Deal(NamedTuple):
    """52 cards in dealing order. `str(deal)` is its number, or else its cards run together."""

    cards: tuple[Card, ...]
    number: int | None = None

    def __str__(self) -> str:
        return "".join(CODES[card] for card in self.cards) if self.number is None else str(self.number)


def numbered_deal(number: int) -> Deal:
    """The deck that a deal number stands for. Links and saved games rely on it never changing.

    The shuffle is Fisher-Yates, driven by SplitMix64.
    """
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(Fault("no-such-deal", str(number)))
    cards = list(range(52))
    state = number
    for last in range(51, 0, -1):
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        other = (mixed ^ (mixed >> 31)) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return Deal(tuple(cards), number)
