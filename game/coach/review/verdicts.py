"""Where in a game the last win slipped away.

A game is winnable up to some move and lost from then on, so a bisection finds the place. Positions that
the search cannot decide are stepped round, and tried again with a larger budget.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.hints.current_plan import draws_back, rest_of
from game.coach.proofs import prove
from game.coach.work import Line, Work
from game.engine import DRAW, Move, Position, outcome
from game.solver.search import Verdict

_FIRST_BUDGET = 1_500
_GROWTH = 5


class Timeline(NamedTuple):
    """Positions are numbered by the moves made before them."""

    length: int
    last_winnable: int  # -1 if none is proved winnable
    first_lost: int  # `length` if none is proved lost
    line: Line  # a win from `last_winnable`

    def verdict(self, index: int) -> Verdict:
        if index <= self.last_winnable:
            return "winnable"
        return "unwinnable" if index >= self.first_lost else "unknown"


def tracing(
    positions: Sequence[Position], moves: Sequence[Move], nodes: int, *, lost: bool
) -> Work[Timeline]:
    """Spend about `nodes` in all. `lost`: the last position is already known to be."""
    count, ending = len(positions), outcome(positions[-1])
    if ending == "won":
        return Timeline(count, count - 1, count, ())
    # A draw that can be undone by drawing on changes nothing, so only the last of each run is tried.
    marks = []
    for index, move in enumerate(moves):
        if move != DRAW or not draws_back(positions[index + 1], positions[index]):
            marks.append(index)
        yield 10
    marks.append(count - 1)
    won, gone = -1, len(marks) - (lost or ending == "stuck")
    line: Line = ()
    budget, proved_with = _FIRST_BUDGET, 0
    while gone - won > 1 and nodes > 0:
        undecided: list[int] = []
        while nodes > 0 and (probe := _next_probe(won, gone, undecided, len(marks))) is not None:
            allowed = min(budget, nodes)
            solution = yield from prove(positions[marks[probe]], allowed, shorten=False)
            nodes -= solution.nodes
            if solution.verdict == "winnable":
                won, line, proved_with = probe, solution.moves, allowed
            elif solution.verdict == "unwinnable":
                gone = probe
            else:
                undecided.append(probe)
        budget *= _GROWTH
    if won < 0:
        return Timeline(count, -1, _first(marks, gone), ())
    last = marks[won]
    line = (yield from prove(positions[last], proved_with)).moves or line
    # The player may have kept to a winning line through positions too hard to decide on their own.
    while last + 1 < _first(marks, gone) and (rest := rest_of(positions[last], line, positions[last + 1])):
        last, line = last + 1, rest
        yield 300
    return Timeline(count, last, _first(marks, gone), line)


def _first(marks: list[int], mark: int) -> int:
    """The first position of those that a mark stands for."""
    return marks[mark - 1] + 1 if mark else 0


def _next_probe(won: int, gone: int, undecided: list[int], count: int) -> int | None:
    """The middle of the wider gap between what is proved and what could not be decided."""
    if won < 0 and gone == count and count - 1 not in undecided:
        return count - 1
    open_ones = [probe for probe in undecided if won < probe < gone]
    gaps = [(won, min(open_ones)), (max(open_ones), gone)] if open_ones else [(won, gone)]
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None
