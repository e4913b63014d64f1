"""Answers the checkers' questions about a table in the plainest way: by making moves with the engine."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.engine import DRAW, FOUNDATION, Card, Move, Position, legal_moves, replay, take_turn
from game.solver.search import solve
from tools.claims.reader import UndecidedError

_MOST_POSITIONS = 20_000
_SOLVER_NODES = 20_000
_MOST_DRAWS = 110  # three passes, a card at a time


def in_stock(position: Position, card: Card) -> bool:
    return card in position.stock + position.waste


def is_home(position: Position, card: Card) -> bool:
    return card in position.foundation(card // 13)


def tops(position: Position) -> set[Card]:
    """The top cards of the columns and the waste."""
    return {pile[-1] for pile in (*position.columns, position.waste) if pile}


def by_drawing(position: Position) -> Iterator[Position]:
    """The position, and each that drawing alone leads to."""
    last_pass = position.pass_number + 4
    for _ in range(_MOST_DRAWS):
        yield position
        if DRAW not in legal_moves(position) or position.pass_number == last_pass:
            return
        position = take_turn(position, DRAW).position


def drawn_to(position: Position, card: Card) -> Position | None:
    """Where drawing first shows a card of the stock or waste on top, or the rules take it. None if never."""
    if not in_stock(position, card):
        return None
    shows = (one for one in by_drawing(position) if one.waste[-1:] == (card,) or not in_stock(one, card))
    return next(shows, None)


def taken_out(position: Position, card: Card) -> Position | None:
    """The position once the card has been drawn to and taken from the waste. None if it never shows."""
    there = drawn_to(position, card)
    if there is None or not in_stock(there, card):
        return there
    waste = there.waste[:-1]
    while there.rules.base_from_waste == "forced" and waste and waste[-1] % 13 == there.base:
        waste = waste[:-1]
    return there._replace(waste=waste)


def move_onto(position: Position, card: Card, onto: Card | None) -> Move | None:
    """The legal move of a card onto another, or to its foundation if there is no other."""
    for move in legal_moves(position):
        if move.card == card and move.to == FOUNDATION and onto is None:
            return move
        if move.card == card and move.to != FOUNDATION and position.columns[move.to][-1:] == (onto,):
            return move
    return None


def leaving_the_stock(position: Position, line: Sequence[Move]) -> list[Card]:
    """The cards that a line takes out of the stock and waste, in order."""
    turns = map(take_turn, replay(position, line), line)
    steps = (step for turn in turns for step in turn.steps)
    return [step.cards[0] for step in steps if step.source == "waste" and step.target != "stock"]


def coming_next(position: Position, card: Card) -> Position:
    """The position with a hidden card of the reserve moved up to lie just under the top one."""
    rest = tuple(other for other in position.reserve[:-1] if other != card)
    return position._replace(reserve=(*rest, card, position.reserve[-1]))


def reachable(position: Position, without: Card | None = None) -> Iterator[Position]:
    """Every position that moves lead to, with no move of the card `without`. Raises if there are too many."""
    seen, waiting = {position}, [position]
    while waiting:
        if len(seen) > _MOST_POSITIONS:
            raise UndecidedError
        yield (here := waiting.pop())
        for move in legal_moves(here):
            after = take_turn(here, move).position
            after = after._replace(columns=tuple(sorted(after.columns)))
            if not after.rules.passes:
                after = after._replace(pass_number=2)
            if after not in seen and move.card != without:
                seen.add(after)
                waiting.append(after)


def is_stranded(position: Position, card: Card, without: Card | None = None) -> bool:
    """Whether the card is in the reserve, and stays there whatever is played."""
    return all(card in one.reserve for one in reachable(position, without))


def can_be_won(position: Position) -> bool:
    """The solver's verdict, seeing every card. Raises if it has none."""
    if _verdict(position) == "unknown":
        raise UndecidedError
    return _verdict(position) == "winnable"


@lru_cache(maxsize=64)
def _verdict(position: Position) -> str:
    return solve(position, nodes=_SOLVER_NODES, shorten=False).verdict


def fewest_plays_to_free(start: Position, most: int) -> int | None:
    """The fewest plays that take the top card out of the reserve, if `most` are enough. Draws are free."""
    layer, seen = {start}, set[Position]()
    for plays in range(1, most + 1):
        drawn = {there._replace(pass_number=2) for position in layer for there in by_drawing(position)} - seen
        seen |= drawn
        layer = {
            take_turn(there, move).position for there in drawn for move in legal_moves(there) if move != DRAW
        }
        if any(len(position.reserve) < len(start.reserve) for position in layer):
            return plays
    return None
