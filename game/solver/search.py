"""Decides whether a position can be won, seeing every card. docs/design/solver.md explains how."""

import sys
import time
from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple, TypeAlias

from game.engine import DRAW, Move, Position, play
from game.solver.decide import Decider
from game.solver.model import Model, SearchState
from game.solver.shorten import shorten_line
from game.solver.write_moves import write_moves

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

MEGABYTES = 100 if sys.platform == "emscripten" else 1000
_STATES_A_MEGABYTE = 1300  # counted, not measured, so that a search ends at the same node everywhere


class Solution(NamedTuple):
    """The verdict, a winning line if there is one, and how many states were expanded to decide."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int


def solve(
    position: Position, *, nodes: int | None = None, seconds: float | None = None, shorten: bool = True
) -> Solution:
    """Search until there is a verdict, or the nodes, the seconds or the memory run out.

    A win is reported even when the time ends before its line has been shortened.
    """
    deadline = None if seconds is None else time.monotonic() + seconds
    for solution in _answers(position, nodes, shorten, MEGABYTES):  # noqa: B007
        if deadline is not None and time.monotonic() >= deadline:
            break
    return solution


def solve_in_slices(
    position: Position, *, nodes: int | None = None, shorten: bool = True, megabytes: int = MEGABYTES
) -> Generator[int, None, Solution]:
    """Search in slices of a few milliseconds, each yielding the nodes used so far.

    Shortening the line comes on top of the budget, and its nodes are not counted.
    """
    for solution in _answers(position, nodes, shorten, megabytes):
        yield solution.nodes
    return solution


def _answers(position: Position, nodes: int | None, shorten: bool, megabytes: int) -> Iterator[Solution]:
    """The best answer so far, after each slice of work."""
    opening: list[Move] = []
    while position.rules.spaces == "waste-forced" and () in position.columns and position.stock:
        opening.append(DRAW)  # a waiting space takes the next card drawn, whatever is played first
        position = play(position, DRAW)
    decider = Decider(position, nodes, megabytes * _STATES_A_MEGABYTE)

    def used() -> int:
        return decider.nodes if nodes is None else min(decider.nodes, nodes)  # a last turn can overrun

    def win(line: list[SearchState]) -> Solution:
        return Solution("winnable", (*opening, *write_moves(decider.model, position, line)), used())

    for _ in decider.run():
        yield Solution("unknown", (), used())
    if not decider.line:
        yield Solution("unwinnable" if decider.lost else "unknown", (), used())
        return
    yield (best := win(decider.line))
    if shorten:
        for line in shorten_line(Model(position, saves_draws=True), decider.line):
            if line:
                best = min(best, win(line), key=lambda solution: len(solution.moves))
            yield best
