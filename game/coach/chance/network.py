"""The chance network, which turns quick searches into the chance that the no-peek player wins.

A search that is quick enough for every move of a graph plays worse than the hints do, by an amount that
depends on the rules and on the stage of the game. This network has learnt that from whole games under
rules of every kind. It has one layer of rectified units, and `python -m tools.train_chance` trains it.
"""

import json
import math
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from game import data
from game.engine import OPTIONS, Position

WEIGHTS_FILE = "chance-network.json"
LEAST = 0.001  # an estimate stays this far from 0 and 1, which mean that the result is proved

_DIGITS = 3  # rounding hides the last digits of `exp` and `log`, which differ between machines
_SUREST_INPUT = 0.99

Stage: TypeAlias = Literal["looking", "first pass", "reserve", "last cards"]
Inputs: TypeAlias = dict[str, float]  # by name; one that is left out is 0


class Weights(NamedTuple):
    """Each input's row has its weight on the log-odds of a win, and then its weight on each unit."""

    rows: dict[str, list[float]]
    outputs: list[float]  # each unit's weight on the log-odds


def list_inputs(position: Position, stage: Stage, searched: float, sampled: float) -> Inputs:
    """`searched` is the kernel's value for a plan, and `sampled` the mean of some reshuffles, each 0 to 1."""
    rules = position.rules
    return {
        "always": 1.0,
        stage: 1.0,
        f"{stage}: searched": _log_odds(searched) / 2,
        f"{stage}: sampled": _log_odds(sampled) / 2,
        f"{stage}: sampled share": 2 * sampled - 1,
        "reserve left": len(position.reserve) / 13,
        "stock unseen": len(position.stock) / 34 if position.pass_number == 1 else 0.0,
        "passes left": (rules.passes - position.pass_number) / 2 if rules.passes else 0.0,
        **{f"{option}={rules.option(option)}": 1.0 for option in OPTIONS},
    }


def predict(inputs: Inputs) -> float:
    """The shipped network's chance of a win."""
    chance = activate(_shipped(), inputs)[0]
    return min(max(round(chance, _DIGITS), LEAST), 1 - LEAST)


def activate(weights: Weights, inputs: Inputs) -> tuple[float, list[float]]:
    """The chance of a win, and the value of each unit."""
    terms = ([weight * value for weight in weights.rows[name]] for name, value in inputs.items())
    direct, *sums = map(math.fsum, zip(*terms, strict=True))
    units = [max(total, 0.0) for total in sums]
    log_odds = direct + math.fsum(unit * weight for unit, weight in zip(units, weights.outputs, strict=True))
    return 1 / (1 + math.exp(-log_odds)), units


def _log_odds(share: float) -> float:
    share = min(max(share, 1 - _SUREST_INPUT), _SUREST_INPUT)
    return math.log(share / (1 - share))


@cache
def _shipped() -> Weights:
    return Weights(**json.loads(data.read(WEIGHTS_FILE)))
