"""The moments of a game at which a move on show was a mistake, and the player did not make it."""

from collections.abc import Iterator, Sequence

from game.coach.chance.best_plan import Prospect
from game.coach.chance.estimate import expecting, kept_plan
from game.coach.facts import Decision
from game.coach.finish import finishing_line, safe_move
from game.coach.hints.reasons import play_of
from game.coach.lines import after, replay_plays
from game.coach.proofs import prove
from game.coach.seen import all_known, is_looking, turns_up
from game.coach.work import Line, Work
from game.engine import DRAW, FOUNDATION, Move, Position, legal_moves

_TRAP = 0.25  # more than a mistake need cost, since no deeper look follows
_MOST_TRIED = 20  # moves, in each phase
_TRAP_NODES = 400


def found_in_the_reserve(
    positions: Sequence[Position], moves: Sequence[Move], prospects: Sequence[Prospect], sound: Sequence[int]
) -> Work[list[Decision]]:
    """`sound`: the positions at which the move that was made cost next to nothing."""
    found: dict[int, Decision] = {}
    tried = 0
    worth_it = [i for i in sound if prospects[i].chance > _TRAP and not is_looking(positions[i])]
    for index, move in _temptations(positions, moves, worth_it):
        before, prospect = positions[index], prospects[index]
        now = after(before, (move,))
        yield 20
        if index in found or (not turns_up(before, now) and kept_plan(before, prospect.line, now)):
            continue
        cost = prospect.chance - (yield from expecting(prospect, before, move))
        if cost >= _TRAP:
            found[index] = Decision(index + 1, "reserve", True, play_of(before, move), cost)
        if (tried := tried + 1) == _MOST_TRIED:
            break
    return list(found.values())


def found_in_the_ending(
    positions: Sequence[Position], moves: Sequence[Move], win: Line
) -> Work[list[Decision]]:
    """`win` wins from the last position."""
    found: dict[int, Decision] = {}
    tried = 0
    known = [index for index in range(len(moves)) if all_known(positions[index])]
    for index, move in _temptations(positions, moves, known):
        before = positions[index]
        now = after(before, (move,))
        yield 100
        if index in found or move == safe_move(before) or finishing_line(now) is not None:
            continue
        if replay_plays(before, (*moves[index:], *win), now).end.placed == 52:
            continue
        if (yield from prove(now, _TRAP_NODES, shorten=False)).verdict == "unwinnable":
            found[index] = Decision(index + 1, "ending", True, play_of(before, move), 1.0)
        if (tried := tried + 1) == _MOST_TRIED:
            break
    return list(found.values())


def _temptations(
    positions: Sequence[Position], moves: Sequence[Move], indices: Sequence[int]
) -> Iterator[tuple[int, Move]]:
    """Each move that was on show and not made, once for each table. Nobody is tempted to split a column."""
    met = set()
    for index in indices:
        position = positions[index]
        for move in reversed(legal_moves(position)):
            splits = move.to != FOUNDATION and any(move.card in column[1:] for column in position.columns)
            passes_nothing = move == DRAW and moves[index].card not in position.waste
            key = move, position.columns if move == DRAW else len(position.reserve)
            if move != moves[index] and not splits and not passes_nothing and key not in met:
                met.add(key)
                yield index, move
