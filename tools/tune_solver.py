"""Tune the weights of the solver's guide, and write game/data/solver.json: `python -m tools.tune_solver`.

Each deal is solved twice, with every weight nudged one path or the other at random and then the opposite
path, and the weights drift towards whichever took fewer nodes (simultaneous perturbation). Only nodes are
counted, so the same seed gives the same weights on any machine.
"""

import json
import random
from math import log
from pathlib import Path
from typing import Annotated

import typer

from game.engine import PRESETS, Position, numbered_deal, start
from game.solver.decide import Decider
from game.solver.guide import Weights

FILE = Path(__file__).parent.parent / "game/data/solver.json"
FIRST_DEAL = 100_001  # far from those of the benchmarks and tests
NODES = 6000
NUDGE = 0.3  # of a weight
RATE = 0.015

# Where the tuning starts. A weight that is left out stays 0.
_SIZES = {"reserve": 80, "table": 40, "talon": 20, "column": 20, "repeat": 100, "crowding": 70}
GUESSES = {
    "relaxed": Weights(**_SIZES),
    "endless": Weights(**_SIZES, stale=150),
    "free spaces": Weights(reserve=160, table=70, column=100, repeat=60, stale=280, crowding=150),
    "limited": Weights(
        reserve=120, table=20, talon=30, waste=14, column=90, redeal=-360, repeat=90, stale=70,
        hopeful=-500, on_course=-100, tangle=10, knot=50, crowding=100,
    ),
    "last pass": Weights(
        reserve=250, talon=250, waste=130, column=250, other_suit=120, stale=800, hopeful=-4000,
        on_course=-1400, tangle=300, knot=700, crowding=900,
    ),
}  # fmt: skip
# The presets that each family is tuned_weights on, in turn.
PRACTICE = {
    "relaxed": ("demon", "canfield-strict"),
    "endless": ("demon", "canfield", "canfield-strict"),
    "free spaces": ("superior",),
    "limited": ("rainfall",),
    "last pass": ("rainbow",),
}


def cost(position: Position, weights: dict[str, Weights]) -> float:
    """Score the nodes that a deal takes. Hard deals count most, an undecided one as twice the budget."""
    decider = Decider(position, NODES, 10**9, weights)
    for _ in decider.run():
        pass
    return log(NODES / 4 + (decider.nodes if decider.line or decider.lost else 2 * NODES))


def scaled(weights: Weights, factors: list[float]) -> Weights:
    return Weights(*[round(weight * factor) for weight, factor in zip(weights, factors, strict=True)])


def tune(family: str, others: dict[str, Weights], deals: int, seed: int) -> Weights:
    rng, presets = random.Random(f"{seed} {family}"), PRACTICE[family]
    guess, factors = GUESSES[family], [1.0] * len(Weights._fields)
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        position = start(numbered_deal(number), PRESETS[presets[number % len(presets)]])
        signs = [1 if rng.random() < 0.5 else -1 for _ in factors]
        costs = []
        for nudge in (NUDGE, -NUDGE):
            nudged = [factor * (1 + nudge * sign) for factor, sign in zip(factors, signs, strict=True)]
            costs.append(cost(position, others | {family: scaled(guess, nudged)}))
        drift = RATE * round(costs[1] - costs[0], 6)  # machines may differ in a logarithm's last digit
        factors = [factor * (1 + drift * sign) for factor, sign in zip(factors, signs, strict=True)]
    return scaled(guess, factors)


def main(
    deals: Annotated[int, typer.Option(min=0, help="How many deals each family is tuned_weights on.")] = 120,
    seed: int = 1,
    output: Annotated[Path, typer.Option(dir_okay=False)] = FILE,
) -> None:
    """Tune every family's weights and write them. The defaults give the shipped ones."""
    weights = dict(GUESSES)
    for family in GUESSES:
        weights[family] = tune(family, weights, deals, seed)
        print(family, weights[family], flush=True)
    named = {family: {k: v for k, v in each._asdict().items() if v} for family, each in weights.items()}
    output.write_text(json.dumps(named, indent=1) + "\n")


if __name__ == "__main__":
    typer.run(main)
