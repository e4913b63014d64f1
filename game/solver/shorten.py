"""Shortens a winning line. The search does not count draws, but people have to make them.

A narrow beam search, which does count them, runs from the start to the finish. The known line is always
kept in the beam, so a win is certain. States compete by stage: two points for a card up, one for a card
on the columns.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.solver.bits import BASES, DECK
from game.solver.columns import BOTTOMS, RESERVE, TABLE, UP
from game.solver.model import CURSOR, KEY, REDEALS, STEP, TALON, TO_SPACE, Model, SearchState

# Each round's width, and whether it may only rearrange and drop the steps of the line that it was given.
_ROUNDS = ((6, False), (3, True))


class _Path(NamedTuple):
    """A state, the moves that it took to get there, and the way to the state before."""

    state: SearchState
    moves: int
    before: "_Path | None"


def shorten_line(model: Model, line: list[SearchState]) -> Iterator[list[SearchState] | None]:
    """Yield a line after each round of shortening, and None after each slice of work in between."""
    for width, familiar in _ROUNDS:
        path: _Path | None = yield from _beam(model, line, width, familiar)
        line = []
        while path:
            line.append(path.state)
            path = path.before
        line.reverse()
        yield line


def _beam(model: Model, line: list[SearchState], width: int, familiar: bool) -> Generator[None, None, _Path]:
    stages: list[list[tuple[int, int, _Path]]] = [[] for _ in range(105)]
    fewest: dict[tuple[int, int, int], int] = {}
    on_line = {_place(state) for state in line}
    steps = {state[STEP] for state in line}
    offered = 0

    def offer(path: _Path) -> None:
        nonlocal offered
        key, _, talon, cursor, redeals, _, _ = path.state
        if path.moves < fewest.get((key, cursor, redeals), path.moves + 1):
            fewest[key, cursor, redeals] = path.moves
            table = (key & TABLE).bit_count()
            # In tenths of a move, a guess at what is still to do.
            columns = (key >> BOTTOMS & DECK).bit_count()
            ahead = 12 * (table + columns) + 28 * len(talon) + 70 * (key & RESERVE)
            offered += 1
            heappush(
                stages[2 * (key >> UP & DECK).bit_count() + table], (10 * path.moves + ahead, offered, path)
            )

    path = _Path(model.root, 0, None)
    offer(path)
    for key, tops, talon, cursor, redeals, _, step in line[1:]:
        state = key, tops, talon, cursor, redeals, model.reach(talon, cursor, redeals), step
        path = _Path(state, path.moves + _cost(model, path.state, state), path)
        offer(path)

    for number, stage in enumerate(stages[:-1]):
        room = [width] * 14  # by size of reserve, or cheap dead ends would crowd out the rest
        while stage:
            _, _, path = heappop(stage)
            place = _place(path.state)
            reserve = path.state[KEY] & RESERVE
            if (room[reserve] > 0 or place in on_line) and path.moves == fewest[place]:
                room[reserve] -= 1
                for state in model.successors(path.state):
                    if (
                        not familiar
                        or state[STEP] <= DECK
                        or state[STEP] in steps
                        or state[STEP] >> 52 == TO_SPACE
                    ):
                        offer(_Path(state, path.moves + _cost(model, path.state, state), path))
        if number % 4 == 0:
            yield None
    _, _, shortest = stages[-1][0]
    return shortest


def _place(state: SearchState) -> tuple[int, int, int]:
    """What tells one state from another when draws count."""
    return state[KEY], state[CURSOR], state[REDEALS]


def _cost(model: Model, before: SearchState, after: SearchState) -> int:
    """The moves that a step takes, draws included."""
    size, cursor, step = len(before[TALON]), before[CURSOR], after[STEP]
    if size == len(after[TALON]):
        forced = step <= BASES or (step >> 52 == TO_SPACE and (before[KEY] ^ after[KEY]) & RESERVE)
        return 0 if forced and model.rules.spaces != "free" else 1
    draw, target = model.rules.draw, after[CURSOR] + 1
    if (
        after[REDEALS] == before[REDEALS]
        and target >= cursor
        and ((target - cursor) % draw == 0 or target == size)
    ):
        return 1 + (target - cursor + draw - 1) // draw
    return 2 + (size - cursor + draw - 1) // draw + (target + draw - 1) // draw
