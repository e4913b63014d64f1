"""Positions as they might be: with the hidden reserve in another order, or with every card in view."""

from game.engine import Position


def face_up(position: Position) -> Position:
    """The same position, for a player who has seen every card.

    It counts one more pass, made and allowed. The kernel may not know such rules, so do not give it this.
    """
    passes = position.rules.passes
    rules = position.rules._replace(reserve="open", passes=passes and passes + 1)
    return position._replace(rules=rules, pass_number=position.pass_number + 1)


def each_next(position: Position) -> list[Position]:
    """One position for each unseen card, in which that card is the next to turn up in the reserve.

    None depends on the real order of the unseen cards.
    """
    unseen = tuple(sorted(position.unseen()))
    hidden = len(position.reserve[:-1]) if position.rules.reserve == "hidden" else 0
    orders = (unseen[first:] + unseen[:first] for first in range(len(unseen) or 1))
    return [
        position._replace(
            reserve=order[:hidden] + position.reserve[hidden:], stock=order[hidden:] or position.stock
        )
        for order in orders
    ]
