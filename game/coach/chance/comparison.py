"""Compares two lines by letting the no-peek player go on from each, in the same reshuffles."""

import math
from statistics import fmean
from typing import NamedTuple

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import QUICK
from game.coach.lines import after
from game.coach.seen import is_looking, turns_up
from game.coach.work import Line, Work
from game.engine import Position

_FIRST_SEED = 1_000  # past those of the forecast, whose luck may be why a move looked costly
_HORIZON = 2  # cards that leave the reserve before a play-out stops and the position is rated
_ROUND = 24  # reshuffles
_MOST_ROUNDS = 5
_LEAST_GAP = 0.02
_ERRORS_TO_ACCEPT = 2.0  # standard errors above the least gap
_ERRORS_TO_GIVE_UP = 1.0  # and below it


class Comparison(NamedTuple):
    """How much more often one line won than another, and whether luck can be ruled out."""

    gap: float
    is_clear: bool


def compare_lines(position: Position, better: Line, worse: Line) -> Work[Comparison]:
    """Plays rounds of reshuffles until it is clear whether the first line is the better one."""
    lines = (yield from _to_next_card(position, better)), (yield from _to_next_card(position, worse))
    gaps: list[float] = []
    for first in range(_FIRST_SEED, _FIRST_SEED + _MOST_ROUNDS * _ROUND, _ROUND):
        for seed in range(first, first + _ROUND):
            one, other = (kernel().rate_reshuffled(position, seed, _HORIZON, QUICK, line) for line in lines)
            gaps.append(one - other)
            yield kernel().take_work()
        gap = fmean(gaps)
        error = math.sqrt(fmean([(one - gap) ** 2 for one in gaps]) / (len(gaps) - 1))
        is_clear = gap > _LEAST_GAP + _ERRORS_TO_ACCEPT * error
        if is_clear or gap <= _LEAST_GAP - _ERRORS_TO_GIVE_UP * error:
            break
    return Comparison(gap, is_clear)


def _to_next_card(position: Position, line: Line) -> Work[Line]:
    """The line, carried on to the next unseen card by the full search.

    A play-out's search is weaker. Without this, a whole plan would beat a single move that is just as good.
    """
    end = after(position, line)
    if is_looking(end) or turns_up(position, end):
        return line
    rest = kernel().best_line(end)
    yield kernel().take_work()
    return line + rest
