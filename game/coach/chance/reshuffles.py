"""Positions as they might be, with the unseen cards in other orders. None depends on their real order."""

from collections.abc import Sequence
from functools import cache

from game.engine import Card, Position, numbered_deal

_CUTS = 4  # of each shuffled deck, so that every card takes its turn in the reserve
_PLACES = 13  # the reserve's come first, then the stock's


def face_up(position: Position) -> Position:
    """The same position, for a player who has seen every card."""
    passes = position.rules.passes
    rules = position.rules._replace(reserve="open", passes=passes and passes + 1)
    return position._replace(rules=rules, pass_number=position.pass_number + 1)


def shuffles(position: Position, count: int) -> list[Position]:
    """A card keeps its place from one position to the next where it can, so that averages move smoothly."""
    unseen = position.unseen()
    in_stock = len(position.stock) if position.pass_number == 1 else 0
    places = [*range(len(unseen) - in_stock), *range(_PLACES, _PLACES + in_stock)]
    found = []
    for number in range(count):
        deck = _deck(number)
        kept = {place: deck[place] for place in places if deck[place] in unseen}
        spare = (card for card in deck if card in unseen and card not in kept.values())
        found.append(_with(position, [kept[place] if place in kept else next(spare) for place in places]))
    return found


def each_next(position: Position) -> list[Position]:
    """One for each unseen card, in which that card is the next to turn up in the reserve."""
    unseen = [card for card in _deck(0) if card in position.unseen()]
    return [_with(position, unseen[first:] + unseen[:first]) for first in range(len(unseen))] or [position]


@cache
def _deck(number: int) -> tuple[Card, ...]:
    cards, cut = numbered_deal(1 + number // _CUTS).cards, number % _CUTS * 52 // _CUTS
    return cards[cut:] + cards[:cut]


def _with(position: Position, unseen: Sequence[Card]) -> Position:
    hidden = len(position.reserve[:-1]) if position.rules.reserve == "hidden" else 0
    return position._replace(
        reserve=(*unseen[:hidden], *position.reserve[hidden:]),
        stock=tuple(unseen[hidden:]) or position.stock,
    )
