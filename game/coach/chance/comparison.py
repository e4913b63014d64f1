"""Compares two lines by letting the no-peek player go on from each, in the same reshuffles."""

import math
from statistics import fmean
from typing import NamedTuple

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import QUICK
from game.coach.work import Line, Work
from game.engine import Position

_FIRST_SEED = 1_000  # past those of the forecast, whose luck may be why a move looked costly
_HORIZON = 2
_ROUND = 12
_MOST_ROUNDS = 6
_SURE = 2.5


class Comparison(NamedTuple):
    """How much more often one line won than another, and whether luck can be ruled out."""

    gap: float
    is_clear: bool


def compare_lines(position: Position, better: Line, played: Line, cost: float) -> Work[Comparison]:
    gaps: list[float] = []
    for _ in range(_MOST_ROUNDS):
        for seed in range(_FIRST_SEED + len(gaps), _FIRST_SEED + len(gaps) + _ROUND):
            one, other = (
                kernel().rate_reshuffled(position, seed, _HORIZON, QUICK, line) for line in (better, played)
            )
            gaps.append(one - other)
            yield kernel().take_work()
        gap = fmean(gaps)
        error = math.sqrt(fmean([(one - gap) ** 2 for one in gaps]) / (len(gaps) - 1))
        if gap > _SURE * error + 0.02 or gap < 0:
            break
    return Comparison(gap, gap > _SURE * error + 0.02)
