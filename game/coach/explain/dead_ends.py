"""What can never happen again, by trying everything. Claims of "never" in a review rest on this."""

from typing import NamedTuple

from game.coach.no_peek.knowledge import View
from game.coach.no_peek.planner import Frontier
from game.coach.work import Work
from game.engine import Card, Position
from game.solver.bits import DECK, each


class DeadEnd(NamedTuple):
    never_played: set[Card]  # from the stock and waste
    never_up: set[Card]
    stranded: Card | None  # the first of the reserve's cards that can never leave it


def exploring(position: Position, states: int, until: int = -1) -> Work[DeadEnd | None]:
    """None if the reserve can be brought down to `until` cards, or if there are more than `states` to try.

    The stock must have been seen. The reserve is taken as it lies, so give this a guess at it, or stop
    at its first hidden card.
    """
    view = View(position._replace(rules=position.rules._replace(reserve="open")))
    frontier, waiting = Frontier(view, view.root), [view.root]
    left_in_stock, up, left = DECK, 0, len(position.reserve)
    while waiting:
        state = waiting.pop()
        if state[5] <= until or frontier.used > states:
            return None
        left_in_stock &= sum(state[2])
        up, left = up | state[1], min(left, state[5])
        waiting += [after for after, _ in view.successors(state) if frontier.admits(after)]
        yield 1
    cards = view.names.cards
    return DeadEnd(
        {cards[bit] for bit in each(left_in_stock)},
        {cards[bit] for bit in each(DECK ^ up)},
        position.reserve[left - 1] if left else None,
    )


def is_stranded(position: Position, card: Card, states: int) -> Work[bool]:
    """Whether it is proved that this card of the reserve can never leave it."""
    if card not in position.reserve:
        return False
    return (yield from exploring(position, states, until=position.reserve.index(card))) is not None
