"""Trains the chance network from nothing, with a fixed seed: `python -m tools.train_chance`.

An example is a position from a careless game, and whether the no-peek player then wins one reshuffle of its
unseen cards. Run it again whenever that player or the network's inputs change.
"""

import json
import random
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

import typer

from game.coach.chance.forecast import search_position
from game.coach.chance.network import WEIGHTS_FILE, Inputs, Weights, activate
from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import FULL, QUICK
from game.coach.seen import all_known
from game.coach.work import run_to_end
from game.engine import (
    DEMON,
    DRAW,
    OPTIONS,
    PRESETS,
    Position,
    Rules,
    legal_moves,
    numbered_deal,
    start,
    take_turn,
)
from game.site.sources import ROOT

FIRST_DEAL = 3_000_000_001  # far from any that a benchmark plays
_POSITIONS_A_GAME = 4
_MOST_PLANS = 120
_SLIPS = (0.0, 0.1, 0.4)  # how often a game's player makes a random move
_CHANGES = (0.0, 0.0, 0.15, 0.6)  # how often each option of a game's preset is chosen afresh

_UNITS = 12
_EPOCHS = 12
_RATE = 0.02  # of the first step; it falls steadily to nothing
_DECAY = 3e-4  # draws the weights of the units towards 0


class Example(NamedTuple):
    """The network's inputs at a position, and whether the game was won from there."""

    inputs: Inputs
    won: bool


def main(examples: int = 36_000) -> None:
    """Play the games, fit the network and write its weights to game/data."""
    weights = fit(list(islice(play_examples(), examples)))
    (ROOT / "game" / "data" / WEIGHTS_FILE).write_text(as_json(weights))


def play_examples() -> Iterator[Example]:
    for number in count(FIRST_DEAL):
        chooser = random.Random(number)
        positions = play_carelessly(start(numbered_deal(number), choose_rules(chooser)), chooser)
        for position in chooser.sample(positions, min(_POSITIONS_A_GAME, len(positions))):
            if inputs := run_to_end(search_position(position))[1]:
                placed = kernel().play_reshuffled(position, chooser.randrange(2**31), FULL)
                yield Example(inputs, placed == 52)


def choose_rules(chooser: random.Random) -> Rules:
    """A preset, most often Demon, perhaps with some options changed."""
    rules, changes = chooser.choice([DEMON, DEMON, *PRESETS.values()]), chooser.choice(_CHANGES)
    for option, values in OPTIONS.items():
        if chooser.random() < changes:
            rules = rules.with_option(option, chooser.choice(values))
    return rules


def play_carelessly(position: Position, chooser: random.Random) -> list[Position]:
    """The position before each of a quick player's plans, until every card is known."""
    positions: list[Position] = []
    slips = chooser.choice(_SLIPS)
    while not all_known(position) and len(positions) < _MOST_PLANS:
        positions.append(position)
        plan = kernel().best_line(position, QUICK)
        if not plan:
            break
        for planned in plan:
            plays = (
                [move for move in legal_moves(position) if move != DRAW] if chooser.random() < slips else []
            )
            move = chooser.choice(plays or [planned])
            position = take_turn(position, move).position
            if move != planned:
                break
    return positions


def fit(examples: list[Example]) -> Weights:
    """Stochastic gradient descent on the cross-entropy."""
    chooser = random.Random(0)

    def small_weights() -> list[float]:
        return [chooser.gauss(0, 0.2) for _ in range(_UNITS)]

    names = sorted({name for example in examples for name in example.inputs})
    weights = Weights({name: [0.0, *small_weights()] for name in names}, small_weights())
    for epoch in range(_EPOCHS):
        for done, example in enumerate(chooser.sample(examples, len(examples))):
            left = 1 - (epoch + done / len(examples)) / _EPOCHS
            _learn(weights, example, _RATE * left**2)
    return weights


def _learn(weights: Weights, example: Example, rate: float) -> None:
    chance, units = activate(weights, example.inputs)
    step, kept = rate * (example.won - chance), 1 - rate * _DECAY
    steps = [
        step,
        *(step * output if unit else 0.0 for unit, output in zip(units, weights.outputs, strict=True)),
    ]
    for name, value in example.inputs.items():
        row = weights.rows[name]
        row[:] = [kept * weight + value * change for weight, change in zip(row, steps, strict=True)]
    weights.outputs[:] = [
        kept * output + step * unit for unit, output in zip(units, weights.outputs, strict=True)
    ]


def as_json(weights: Weights) -> str:
    """The weights, rounded, with one input a line."""

    def rounded(row: list[float]) -> str:
        return json.dumps([round(weight, 3) for weight in row])

    rows = ",\n".join(f' "{name}": {rounded(row)}' for name, row in weights.rows.items())
    return f'{{"rows": {{\n{rows}\n}},\n"outputs": {rounded(weights.outputs)}}}\n'


if __name__ == "__main__":
    typer.run(main)
