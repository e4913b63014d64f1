"""How good a state is for a player who cannot peek: a small neural network, trained by self-play.

It has one layer of rectified units, half counting for the player and half against. All the units of a fact
are packed in one integer, so a judgement is a hundred additions, and it is the same on every machine.
"""

import json
import math
from functools import cache, lru_cache

from game import data
from game.coach.no_peek.features import SIZES, features, rule_features
from game.coach.no_peek.knowledge import State, View
from game.engine import Rules

UNITS = {"round": 96, "limited": 64}  # of each network
SCALE = 256  # a judgement is the log-odds of winning times this
CERTAIN = 1_000_000
NOUGHT, MOST_WEIGHT = ord("P"), 45  # a weight is stored as the character that far from "P"

_KEPT = 20_000  # judgements: searches from nearby positions meet many of the same states
_WIDTH = 16  # bits a unit
_LANE = (1 << _WIDTH) - 1
_ZERO_BIT = 15  # each unit is offset by this power of two, so the bit is set unless the unit is negative


def network_for(rules: Rules) -> str:
    """Going round and round in threes is a different game from running through a stock that ends."""
    return "round" if rules.passes is None else "limited"


class Judge:
    def __init__(self, rules: Rules, rows: list[int] | None = None) -> None:
        network = network_for(rules)
        self._rows = rows or _shipped(network)
        self._memory = {} if rows else _memory(rules)
        self._ones, self._half = _ones(UNITS[network]), _WIDTH * UNITS[network] // 2
        self._for = (1 << self._half) - 1
        self._start = (self._ones << _ZERO_BIT) + sum(self._rows[fact] for fact in rule_features(rules))

    def __call__(self, view: View, state: State, drawing: bool = False) -> int:
        key = state, view.unseen_stock, drawing
        value = self._memory.get(key)
        if value is None:
            if len(self._memory) >= _KEPT:
                self._memory.clear()
            value = self._memory[key] = self._value(view, state, drawing)
        return value

    def _value(self, view: View, state: State, drawing: bool) -> int:
        rows = self._rows
        units = sum([rows[fact] for fact in features(view, state, drawing)], self._start)
        units &= (units >> _ZERO_BIT & self._ones) * ((1 << _ZERO_BIT) - 1)
        # The remainder by one full lane adds the lanes up.
        return ((units & self._for) - (units >> self._half) + _LANE // 2) % _LANE - _LANE // 2


def chance(value: int) -> int:
    """A judgement as a chance of winning, out of `CERTAIN`: whole numbers add up alike on every machine."""
    return round(CERTAIN / (1 + math.exp(-value / SCALE)))


def file_name(network: str) -> str:
    return f"judge-{network}.json"


def weights_in(file: bytes, units: int) -> bytes:
    """Each weight plus `NOUGHT`, fact by fact, in the order of today's features."""
    blocks = {name: text.encode() for name, text in json.loads(file).items()}
    for name, size in SIZES.items():
        if len(blocks.get(name, b"")) != size * units:
            raise ValueError(f"The judge has no weights that fit {name!r}. Run python -m tools.train_coach.")
    return b"".join([blocks[name] for name in SIZES])


def packed(weights: bytes, units: int) -> list[int]:
    """One integer for each fact."""
    lanes, size, offset = bytearray(len(weights) * _WIDTH // 8), units * _WIDTH // 8, NOUGHT * _ones(units)
    lanes[:: _WIDTH // 8] = weights
    return [int.from_bytes(lanes[i : i + size], "little") - offset for i in range(0, len(lanes), size)]


def _ones(units: int) -> int:
    return (1 << _WIDTH * units) // _LANE


@lru_cache(maxsize=1)
def _memory(_rules: Rules) -> dict[tuple[State, int, bool], int]:
    return {}


@cache
def _shipped(network: str) -> list[int]:
    return packed(weights_in(data.read(file_name(network)), UNITS[network]), UNITS[network])
