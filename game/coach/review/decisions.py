"""Finds a game's real decisions: the moments at which one of the moves on show was a mistake."""

from collections.abc import Iterable, Iterator, Sequence

from game.coach.chance.comparison import compare_lines
from game.coach.chance.forecast import value_move
from game.coach.facts import Decision, Mistake, Phase
from game.coach.finish import safe_move
from game.coach.hints.reasons import play_of
from game.coach.lines import after
from game.coach.proofs import prove_quickly
from game.coach.review.graph import Graph
from game.coach.review.mistakes import AS_GOOD
from game.coach.seen import is_looking
from game.coach.work import Work
from game.engine import DRAW, FOUNDATION, Move, Position, legal_moves

TRAP = 0.25  # what a declined move must cost
_MOST_TRIED = 20  # declined moves, in each phase
_TRAP_STATES = 1_000


def find_decisions(
    positions: Sequence[Position], moves: Sequence[Move], graph: Graph, mistakes: Sequence[Mistake]
) -> Work[tuple[Decision, ...]]:
    """The mistakes that the player made and those that they avoided, in the order of the game.

    Slips are left out. So is the first look through the stock, since nobody is credited for looking.
    """
    sound = [
        index
        for index, cost in enumerate(graph.costs)
        if cost <= AS_GOOD and graph.chances[index] > TRAP and not is_looking(positions[index])
    ]
    found = yield from _find_avoided(positions, moves, graph, [i for i in sound if i < graph.ending])
    found += yield from _find_avoided(positions, moves, graph, [i for i in sound if i >= graph.ending])
    for mistake in mistakes:
        index = mistake.move - 1
        if not mistake.is_slip and not is_looking(positions[index]):
            found.append(Decision(mistake.move, _phase(graph, index), False, mistake.played, mistake.cost))
    return tuple(sorted(found, key=lambda decision: decision.move))


def _find_avoided(
    positions: Sequence[Position], moves: Sequence[Move], graph: Graph, indices: Sequence[int]
) -> Work[list[Decision]]:
    """Those of the positions at which the player declined a move that would have cost much."""
    found: dict[int, Decision] = {}
    tried = 0
    for index, move in _declined_moves(positions, moves, indices):
        before = positions[index]
        if index in found or move == safe_move(before):
            continue
        if index < graph.ending:
            cost = graph.chances[index] - (yield from value_move(before, move))
            is_trap = cost >= TRAP and (yield from compare_lines(before, (moves[index],), (move,))).is_clear
        else:
            proof = yield from prove_quickly(after(before, (move,)), _TRAP_STATES)
            cost, is_trap = 1.0, proof.verdict == "unwinnable"
        if is_trap:
            found[index] = Decision(index + 1, _phase(graph, index), True, play_of(before, move), cost)
        if (tried := tried + 1) == _MOST_TRIED:
            break
    return list(found.values())


def _phase(graph: Graph, index: int) -> Phase:
    return "reserve" if index < graph.ending else "ending"


def _declined_moves(
    positions: Sequence[Position], moves: Sequence[Move], indices: Iterable[int]
) -> Iterator[tuple[int, Move]]:
    """Yields each move that was on show and not made, the first time only. Splitting a column is left out."""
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
