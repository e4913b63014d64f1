"""Which moves the rules allow. Every other part of the game takes legality from here."""

from collections.abc import Iterator

from game.engine.cards import Card, is_red
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules

# Where a card may come from to fill a space by choice. Under the first three the reserve does it unasked.
SPACE_FILLERS = {
    "waste-forced": (),
    "waste": ("waste",),
    "any": ("waste", "column"),
    "free": ("reserve", "waste", "column"),
}


def builds_on(rules: Rules, card: Card, top: Card) -> bool:
    """Whether the card may lie on `top` in a column."""
    if (card + 1 - top) % 13:
        return False
    if rules.build == "alternate":
        return is_red(card) != is_red(top)
    return rules.build == "any" or card // 13 == top // 13


def goes_up(position: Position, card: Card) -> bool:
    """Whether the card is the next on its foundation."""
    return (card - position.base) % 13 == position.foundations[card // 13]


def can_lift(rules: Rules, index: int, length: int) -> bool:
    """Whether the card at `index` of a column may move, with those on it, to another column."""
    return rules.moves == "runs" or index == 0 or (rules.moves == "piles-or-top" and index == length - 1)


def can_draw(position: Position) -> bool:
    limit = position.rules.passes
    return bool(position.stock or (position.waste and (limit is None or position.pass_number < limit)))


def legal_moves(position: Position) -> list[Move]:
    moves = [DRAW] if can_draw(position) else []
    for source, pile in (("reserve", position.reserve), ("waste", position.waste)):
        if pile:
            moves += moves_of_top_card(position, pile[-1], source)
    moves += [Move(c[-1], FOUNDATION) for c in position.columns if c and goes_up(position, c[-1])]
    moves += slides(position)
    return moves


def moves_of_top_card(position: Position, card: Card, source: str) -> list[Move]:
    """Where the card could go if it were on top of the reserve or the waste."""
    rules = position.rules
    moves = [Move(card, FOUNDATION)] if goes_up(position, card) else []
    if card % 13 != position.base:
        fills = source in SPACE_FILLERS[rules.spaces]
        for to, column in enumerate(position.columns):
            if builds_on(rules, card, column[-1]) if column else fills:
                moves.append(Move(card, to))
    return moves


def slides(position: Position) -> Iterator[Move]:
    """The moves from one column to another."""
    rules = position.rules
    fills = "column" in SPACE_FILLERS[rules.spaces]
    for column in filter(None, position.columns):
        length = len(column)
        for to, target in enumerate(position.columns):
            if target:
                # A column descends one rank at a time, so only one of its cards can fit.
                index = (column[0] - target[-1] + 1) % 13
                fits = index < length and builds_on(rules, column[index], target[-1])
                if fits and can_lift(rules, index, length):
                    yield Move(column[index], to)
            elif fills:
                yield from (Move(column[i], to) for i in range(1, length) if can_lift(rules, i, length))
