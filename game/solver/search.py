"""Deciding whether a position can be won, seeing every card. docs/design/solver.md explains how."""

import sys
import time
from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple, TypeAlias

from game.engine import DRAW, Move, Position, play
from game.solver.decide import Decision
from game.solver.model import Model, State
from game.solver.shorten import shortenings
from game.solver.write_moves import written_out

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


def solving(
    position: Position, *, nodes: int | None = None, shorten: bool = True, megabytes: int = MEGABYTES
) -> Generator[int, None, Solution]:
    """The search in slices of a few milliseconds, each yielding the nodes used so far.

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
    decision = Decision(position, nodes, megabytes * _STATES_A_MEGABYTE)

    def used() -> int:
        return decision.nodes if nodes is None else min(decision.nodes, nodes)  # a last turn can overrun

    def win(line: list[State]) -> Solution:
        return Solution("winnable", (*opening, *written_out(decision.model, position, line)), used())

    for _ in decision.run():
        yield Solution("unknown", (), used())
    if not decision.line:
        yield Solution("unwinnable" if decision.lost else "unknown", (), used())
        return
    yield (best := win(decision.line))
    if shorten:
        for line in shortenings(Model(position, thrifty=True), decision.line):
            if line:
                best = min(best, win(line), key=lambda solution: len(solution.moves))
            yield best
