"""Making a line's plays from another position, with whatever draws they need there, until one fails."""

from typing import NamedTuple

from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move, Position, legal_moves, take_turn
from game.engine.legal import can_draw


class Intended(NamedTuple):
    """One of a line's plays, or a card that its draws bring up for the rules to take."""

    move: Move
    position: Position  # in the line, just before
    made: int  # how many of its moves come first


class Route(NamedTuple):
    line: Line
    end: Position
    blocked: Intended | None = None


def intentions(origin: Position, line: Line) -> list[Intended]:
    found = []
    for index, move in enumerate(line):
        after, steps = take_turn(origin, move)
        if move != DRAW:
            found.append(Intended(move, origin, index))
        elif len(steps) > 1 and (card := steps[1].cards[0]) not in origin.unseen():
            to = FOUNDATION if steps[1].target.startswith("F") else origin.columns.index(())
            found.append(Intended(Move(card, to), origin, index))
        origin = after
    return found


def rerouted(origin: Position, line: Line, start: Position, *, until: int = -1, without: Card = -1) -> Route:
    """The plays of `line`, which is from `origin`, made from `start`. Those already made are passed over.

    It stops when the reserve is down to `until` cards, and never plays the card `without`.
    """
    route = Route((), start)
    for intended in intentions(origin, line):
        if len(route.end.reserve) <= until:
            break
        if intended.move.card == without:
            continue
        step = _making(intended, route.end)
        if step is None:
            return route._replace(blocked=intended)
        route = Route(route.line + step.line, step.end)
    return route


def under(position: Position, move: Move) -> Card | None:
    """The card in a column that the move builds on."""
    return None if move.to == FOUNDATION else next(reversed(position.columns[move.to]), None)


def _making(intended: Intended, position: Position) -> Route | None:
    (card, to), planned = intended.move, intended.position
    route = _drawing_to(card, position, planned)
    if route is None:
        return None
    position, onto = route.end, under(planned, intended.move)
    if card in position.foundation(card // 13):
        return route
    column = next((column for column in position.columns if card in column), ())
    if column and to != FOUNDATION:
        rests_on = column[column.index(card) - 1] if column[0] != card else None
        if rests_on == onto or (rests_on is not None and card in planned.waste + planned.stock):
            return route
    options = [
        move
        for move in legal_moves(position)
        if move.card == card
        and (move.to == FOUNDATION) == (to == FOUNDATION)
        and (under(position, move) is None) == (onto is None)
    ]
    if not options:
        return route if to != FOUNDATION and card in column[1:] else None
    move = max(options, key=lambda option: under(position, option) == onto)
    return Route((*route.line, move), take_turn(position, move).position)


def _drawing_to(card: Card, position: Position, planned: Position) -> Route | None:
    """Using no more of a limited stock than the line had used."""
    draws, last_pass = 0, position.pass_number + 2
    if position.rules.passes:
        last_pass = planned.pass_number
    while card in position.stock or card in position.waste[:-1]:
        unseen = position.pass_number == 1 and 0 < len(position.stock) <= len(planned.stock)
        if not can_draw(position) or (unseen and planned.pass_number == 1):
            return None
        position, draws = take_turn(position, DRAW).position, draws + 1
        if position.pass_number > last_pass:
            return None
    return Route((DRAW,) * draws, position)
