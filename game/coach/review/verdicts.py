"""Finds the move at which a game could no longer be won, seeing every card.

A game is winnable up to some move and lost from then on, so a bisection finds the place. The kernel's
quick search goes first. The solver then tries what is left, with growing budgets. Both step round the
positions that they cannot decide.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.coach.facts import Proof, Verdict
from game.coach.hints.current_plan import draws_back, rest_of
from game.coach.proofs import decide, prove, prove_quickly
from game.coach.work import Line, Work
from game.engine import DRAW, Move, Position, outcome

_FIRST_BUDGET = 1_500  # nodes for each of the solver's first tries
_GROWTH = 5
_ENDING_NODES = 1_000


class Timeline(NamedTuple):
    """What is proved about a game's positions, which are numbered by the moves made before them."""

    last_winnable: int  # -1 if none is proved winnable
    first_lost: int  # the number of positions if none is proved lost
    line: Line = ()  # a win from `last_winnable`

    def verdict(self, index: int) -> Verdict:
        if index <= self.last_winnable:
            return "winnable"
        return "unwinnable" if index >= self.first_lost else "unknown"

    @property
    def undecided(self) -> range:
        return range(self.last_winnable + 1, self.first_lost)


def read_outcome(positions: Sequence[Position], *, lost: bool = False) -> Timeline:
    """What the last position proves without a search. `lost` says that it is known to be lost."""
    count, ending = len(positions), outcome(positions[-1])
    if ending == "won":
        return Timeline(count - 1, count)
    return Timeline(-1, count - (lost or ending == "stuck"))


def trace_ending(positions: Sequence[Position], first: int) -> Work[Timeline]:
    """Decides the positions from `first` on, in which every card is known and searches are short."""
    known = read_outcome(positions)
    runs = [(index, index) for index in known.undecided if index >= first]
    return (yield from _bisect(positions, known, runs, partial(decide, nodes=_ENDING_NODES)))


def trace_verdicts(
    positions: Sequence[Position], moves: Sequence[Move], known: Timeline, nodes: int
) -> Work[Timeline]:
    """Decides as many more positions as it can, spending about `nodes` on the solver in all."""
    timeline = yield from _bisect(positions, known, [(at, at) for at in known.undecided], prove_quickly)
    runs = yield from _runs_of_draws(positions, moves, timeline.undecided)
    budget = _FIRST_BUDGET

    def ask_solver(position: Position) -> Work[Proof]:
        nonlocal nodes
        if nodes <= 0:
            return Proof("unknown")
        solution = yield from prove(position, min(budget, nodes), shorten=False)
        nodes -= max(solution.nodes, 1)
        return Proof(solution.verdict, solution.moves)

    while timeline.undecided and nodes > 0:
        open_runs = [run for run in runs if run[1] in timeline.undecided]
        timeline = yield from _bisect(positions, timeline, open_runs, ask_solver)
        budget *= _GROWTH
    # The player may have kept to the winning line through positions too hard to decide on their own.
    while timeline.line and timeline.undecided:
        last = timeline.last_winnable
        if not (rest := rest_of(positions[last], timeline.line, positions[last + 1])):
            break
        timeline = timeline._replace(last_winnable=last + 1, line=rest)
        yield 300
    return timeline


def _runs_of_draws(
    positions: Sequence[Position], moves: Sequence[Move], indices: range
) -> Work[list[tuple[int, int]]]:
    """Splits the positions into runs that share a verdict, since drawing on leads from each to the others."""
    runs, first = [], indices.start
    for index in indices:
        is_last = index == indices[-1]
        if is_last or moves[index] != DRAW or not draws_back(positions[index + 1], positions[index]):
            runs.append((first, index))
            first = index + 1
        yield 10
    return runs


def _bisect(
    positions: Sequence[Position],
    timeline: Timeline,
    runs: Sequence[tuple[int, int]],
    search: Callable[[Position], Work[Proof]],
) -> Work[Timeline]:
    """Narrows the timeline. Each run is the first and last of some positions that share a verdict."""
    won, lost = -1, len(runs)
    failed: list[int] = []
    # Many games stop while they can still be won, and then one search decides them.
    probe = lost - 1 if runs and timeline.first_lost == len(positions) else _next_probe(won, lost, failed)
    while probe is not None:
        first, last = runs[probe]
        proof = yield from search(positions[last])
        if proof.verdict == "winnable":
            won, timeline = probe, timeline._replace(last_winnable=last, line=proof.line)
        elif proof.verdict == "unwinnable":
            lost, timeline = probe, timeline._replace(first_lost=first)
        else:
            failed.append(probe)
        probe = _next_probe(won, lost, failed)
    return timeline


def _next_probe(won: int, lost: int, failed: list[int]) -> int | None:
    """The middle of the wider gap between what is proved and what could not be decided."""
    between = [probe for probe in failed if won < probe < lost]
    gaps = [(won, min(between)), (max(between), lost)] if between else [(won, lost)]
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None
