"""Replays lines of moves: as they stand, by drawing to a card, or play by play from another position.

A line is a tuple of moves. A play is any move but a draw.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move, Position, Turn, legal_moves, take_turn
from game.engine.legal import can_draw


class PlannedPlay(NamedTuple):
    """One of a line's plays, or a card that its draws bring up for the rules to take."""

    move: Move
    position: Position  # in the line, just before the play
    made: int  # how many of the line's moves come first


class Route(NamedTuple):
    """Some moves, the position that they lead to, and the play that could not be made there, if any."""

    line: Line
    end: Position
    blocked: PlannedPlay | None = None


def after(position: Position, moves: Iterable[Move]) -> Position:
    """The position after moves that are known to be legal."""
    for move in moves:
        position = take_turn(position, move).position
    return position


def count_plays(moves: Iterable[Move]) -> int:
    return sum(move != DRAW for move in moves)


def card_under(position: Position, move: Move) -> Card | None:
    """The card that a play builds on. None for a play to a foundation or a space."""
    return None if move.to == FOUNDATION else next(reversed(position.columns[move.to]), None)


def keep_drawing(position: Position) -> Iterator[Turn]:
    """Yields draw after draw, until none is allowed or a whole pass has gone by with no card taken."""
    repeating = False
    while can_draw(position):
        if not position.stock:
            if repeating:
                return
            repeating = True
        turn = take_turn(position, DRAW)
        position, repeating = turn.position, repeating and len(turn.steps) == 1
        yield turn


def draw_to(position: Position, card: Card) -> Route | None:
    """The draws that put the card on top of the waste, or make the rules take it. None if no draws do.

    A card that is on top already, or is not in the stock or the waste, needs no draws.
    """
    if not _needs_draws(position, card):
        return Route((), position)
    for draws, turn in enumerate(keep_drawing(position), 1):
        if not _needs_draws(turn.position, card):
            return Route((DRAW,) * draws, turn.position)
    return None


def _needs_draws(position: Position, card: Card) -> bool:
    return card in position.stock or card in position.waste[:-1]


def planned_plays(origin: Position, line: Line) -> Iterator[PlannedPlay]:
    """Yields the line's plays, and each card already seen that one of its draws makes the rules take."""
    for index, move in enumerate(line):
        following, steps = take_turn(origin, move)
        if move != DRAW:
            yield PlannedPlay(move, origin, index)
        elif len(steps) > 1 and (card := steps[1].cards[0]) not in origin.unseen():
            to = FOUNDATION if steps[1].target.startswith("F") else origin.columns.index(())
            yield PlannedPlay(Move(card, to), origin, index)
        origin = following


def replay_plays(
    origin: Position, line: Line, start: Position, *, until: int = -1, without: Card | None = None
) -> Route:
    """Makes the plays of a line from `origin` in another position, `start`, with the draws that they need.

    Plays that are already made are passed over, as are those of the card `without`. It stops at the first
    play that cannot be made, or when the reserve is down to `until` cards.
    """
    route = Route((), start)
    for planned in planned_plays(origin, line):
        if len(route.end.reserve) <= until:
            break
        if planned.move.card == without:
            continue
        step = _make(planned, route.end)
        if step is None:
            return route._replace(blocked=planned)
        route = Route(route.line + step.line, step.end)
    return route


def _make(planned: PlannedPlay, position: Position) -> Route | None:
    """The draws and the move that make one play. Where its place is gone, a twin of that place will do."""
    (card, to), then = planned.move, planned.position
    route = draw_to(position, card)
    if route is None or (route.line and _draws_too_far(position, route.end, then)):
        return None
    position, onto = route.end, card_under(then, planned.move)
    if card in position.foundation(card // 13):
        return route
    column = next((column for column in position.columns if card in column), ())
    if column and to != FOUNDATION:
        rests_on = column[column.index(card) - 1] if column[0] != card else None
        if rests_on == onto or (rests_on is not None and card in then.waste + then.stock):
            return route
    moves = [
        move
        for move in legal_moves(position)
        if move.card == card
        and (move.to == FOUNDATION) == (to == FOUNDATION)
        and (card_under(position, move) is None) == (onto is None)
    ]
    if not moves:
        return route if to != FOUNDATION and card in column[1:] else None
    move = max(moves, key=lambda option: card_under(position, option) == onto)
    return Route((*route.line, move), take_turn(position, move).position)


def _draws_too_far(start: Position, end: Position, planned: Position) -> bool:
    """Whether drawing from `start` to `end` spends a pass that the line did not, or shows more new cards."""
    if end.rules.passes and end.pass_number > planned.pass_number:
        return True
    if start.pass_number > 1 or planned.pass_number > 1:
        return False
    return (len(end.stock) if end.pass_number == 1 else 0) < min(len(planned.stock), len(start.stock))
