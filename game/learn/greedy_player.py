"""A greedy player, who makes whatever play is on show. Puzzles are chosen so that this player fails."""

from collections.abc import Callable

from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Move, Position, legal_moves, take_turn
from game.engine.legal import can_draw, goes_up
from game.learn.plays import position_key

_MOST_STATES = 2_000


def tempting_plays(position: Position) -> list[Move]:
    """The plays that gain something at once, the most tempting first."""
    plays = [move for move in legal_moves(position) if move != DRAW]
    return sorted((move for move in plays if _appeal(position, move)), key=lambda m: -_appeal(position, m))


def _appeal(position: Position, move: Move) -> int:
    """How tempting a play is, from 6 for the reserve's card going up to 0 for a slide that gains nothing."""
    up = move.to == FOUNDATION
    if move.card in position.reserve[-1:]:
        return 5 + up
    if any(column[:1] == (move.card,) for column in position.columns):
        return 4
    if up:
        return 3
    if move.card in position.waste[-1:]:
        return 2
    column = next(column for column in position.columns if move.card in column)
    return int(goes_up(position, column[column.index(move.card) - 1]))


def greedy_line(position: Position) -> Line:
    """The moves of a player who always makes the most tempting play, and draws when there is none."""
    line: list[Move] = []
    kept = 0
    seen = set()
    while (key := position_key(position)) not in seen and (
        plays := tempting_plays(position) or _draw_if_allowed(position)
    ):
        seen.add(key)
        before, position = position, take_turn(position, plays[0]).position
        line.append(plays[0])
        if plays[0] != DRAW or _in_stock(position) < _in_stock(before):
            kept = len(line)
    return tuple(line[:kept])


def greedy_can_reach(
    start: Position, reached: Callable[[Position], bool], most_plays: int | None = None
) -> bool:
    """Whether the goal might be reached, with plays in any order, by never drawing past one that is on show.

    Only a slide may be passed over, since many players miss those.
    """
    seen: set[object] = set()
    waiting = [(start, 0)]
    while waiting:
        position, made = waiting.pop()
        if reached(position) or len(seen) > _MOST_STATES:
            return True
        plays = tempting_plays(position)
        if all(_appeal(position, move) == 1 for move in plays):
            plays += _draw_if_allowed(position)
        for move in reversed(plays):
            following = take_turn(position, move).position
            count = 0 if most_plays is None else made + (move != DRAW)
            if count <= (most_plays or 0) and (key := (position_key(following), count)) not in seen:
                seen.add(key)
                waiting.append((following, count))
    return False


def _draw_if_allowed(position: Position) -> list[Move]:
    return [DRAW] if can_draw(position) else []


def _in_stock(position: Position) -> int:
    return len(position.stock) + len(position.waste)
