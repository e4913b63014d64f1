"""Laying out a deal and making moves, each with the forced moves that follow it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.deals import Deal
from game.engine.errors import Fault, IllegalMoveError
from game.engine.legal import legal_moves
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import COLUMNS, Pile, Position
from game.engine.refusals import why_not
from game.engine.rules import DEMON, LAYOUTS, Rules

_TWO = 1


class Step(NamedTuple):
    """Cards that travel together between two piles, named as in `Position.piles`."""

    cards: Pile
    source: str
    target: str


class Turn(NamedTuple):
    """What a move did: its own step first, then one for each forced move."""

    position: Position
    steps: tuple[Step, ...]


def start(deal: Deal, rules: Rules = DEMON) -> Position:
    """Lay the cards out and make the forced moves."""
    return opening(deal, rules).position


def opening(deal: Deal, rules: Rules) -> Turn:
    """The first position, and the forced moves that followed the deal."""
    size, _, width = LAYOUTS[rules.layout]
    foundations: tuple[int, ...]
    if rules.layout == "twos":
        cards = [card for card in deal.cards if card % 13 != _TWO]
        base, foundations = _TWO, (1, 1, 1, 1)
    else:
        cards = list(deal.cards)
        first = cards.pop(size)
        base, foundations = first % 13, tuple(int(suit == first // 13) for suit in range(4))
    columns = tuple((card,) for card in cards[size : size + width])
    stock = tuple(reversed(cards[size + width :]))
    return _settle(Position(rules, base, tuple(cards[:size]), foundations, columns, stock, ()), ())


def play(position: Position, move: Move) -> Position:
    """The position after the move and its forced moves. An illegal move is refused with the reason."""
    if move not in legal_moves(position):
        raise IllegalMoveError(why_not(position, move))
    return take_turn(position, move).position


def replay(position: Position, moves: Iterable[Move]) -> list[Position]:
    """The given position and the one after each move."""
    positions = [position]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(play(positions[-1], move))
        except IllegalMoveError as error:
            fault = Fault("illegal-move", str(move), numbers=(number,), cause=error.fact)
            raise IllegalMoveError(fault) from None
    return positions


def take_turn(position: Position, move: Move) -> Turn:
    """Make a move that is known to be legal."""
    position, step = _draw(position) if move == DRAW else _carry(position, move)
    return _settle(position, (step,))


def _draw(position: Position) -> tuple[Position, Step]:
    rules, base, reserve, foundations, columns, stock, waste, pass_number = position
    if stock:
        step = Step(stock[: -rules.draw - 1 : -1], "stock", "waste")
        stock, waste = stock[: -rules.draw], waste + step.cards
    else:
        step = Step(waste[::-1], "waste", "stock")
        stock, waste, pass_number = step.cards, (), pass_number + 1
    return Position(rules, base, reserve, foundations, columns, stock, waste, pass_number), step


def _carry(position: Position, move: Move) -> tuple[Position, Step]:
    rules, base, reserve, foundations, columns, stock, waste, pass_number = position
    cards: Pile = (move.card,)
    if waste[-1:] == cards:
        source, waste = "waste", waste[:-1]
    elif reserve[-1:] == cards:
        source, reserve = "reserve", reserve[:-1]
    else:
        index, column = next((i, column) for i, column in enumerate(columns) if move.card in column)
        cut = column.index(move.card)
        source, cards = COLUMNS[index], column[cut:]
        columns = (*columns[:index], column[:cut], *columns[index + 1 :])
    if move.to == FOUNDATION:
        suit = move.card // 13
        foundations = (*foundations[:suit], foundations[suit] + 1, *foundations[suit + 1 :])
    else:
        columns = (*columns[: move.to], columns[move.to] + cards, *columns[move.to + 1 :])
    after = Position(rules, base, reserve, foundations, columns, stock, waste, pass_number)
    return after, Step(cards, source, move.target)


def _settle(position: Position, steps: tuple[Step, ...]) -> Turn:
    while (move := forced_move(position)) is not None:
        position, step = _carry(position, move)
        steps += (step,)
    return Turn(position, steps)


def forced_move(position: Position) -> Move | None:
    """The first forced move that applies."""
    rules, reserve, waste = position.rules, position.reserve, position.waste
    watched = (*position.columns, reserve, waste if rules.base_from_waste == "forced" else ())
    for pile in watched:
        if pile and pile[-1] % 13 == position.base:
            return Move(pile[-1], FOUNDATION)
    if () not in position.columns or rules.spaces == "free":
        return None
    filler: tuple[Card, ...] = reserve or (waste if rules.spaces == "waste-forced" else ())
    if not filler:
        return None
    # A base-rank card never rests on a column, even where it may wait on the waste.
    card = filler[-1]
    return Move(card, FOUNDATION if card % 13 == position.base else position.columns.index(()))
