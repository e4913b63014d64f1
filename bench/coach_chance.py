"""Measures whether the chance of a win comes true: `python -m bench.coach_chance [--rules R]`.

Each position comes from a deal of its own, so results are independent. In half of the deals a weak player
plays up to a random moment, and in the other half the no-peek player does, with a quick search. The chance is
noted there, the unseen cards are shuffled, and the no-peek player plays to the end. Positions in which every
card is known are left out, since there the chance is a proof.

The shuffle matters. An early moment is likelier to be picked from a short game, so the real cards after it
are worse than average.
"""

import random
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from bench.coach_player import weak_game
from game.coach.chance.estimate import estimate_chance
from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import QUICK
from game.coach.lines import after
from game.coach.seen import all_known
from game.coach.work import run_to_end
from game.engine import (
    DEMON,
    DRAW,
    OPTIONS,
    PRESETS,
    Move,
    Position,
    Rules,
    numbered_deal,
    parse_rules,
    replay,
    start,
)

FIRST_DEAL = 910_001
BANDS = 5
FILLED = 400  # positions. With fewer, the 95% interval of a band's wins can be wider than 5 points each way
HOUSE = "house"


class Sample(NamedTuple):
    """One position: the chance that was given, and whether the game was then won."""

    said: float
    won: bool


def main(
    rules: Annotated[
        list[str] | None,
        typer.Option(help=f"By default, every preset and '{HOUSE}': random rules for each deal."),
    ] = None,
    positions: Annotated[
        int | None, typer.Option(help="By default 5,000 for demon and 2,000 for others.")
    ] = None,
    first_deal: int = FIRST_DEAL,
) -> None:
    """Print, for each band of 20 points: the mean chance, the share of wins, and the number of positions."""
    for name in rules or [*PRESETS, HOUSE]:
        count = positions or (5_000 if name == "demon" else 2_000)
        samples = [
            sample(house_rules(number) if name == HOUSE else parse_rules(name), number)
            for number in range(first_deal, first_deal + count)
        ]
        print(name, *map(describe, split_into_bands(samples)), sep=" | ", flush=True)


def house_rules(seed: int) -> Rules:
    """Rules with every option chosen at random."""
    chooser = random.Random(f"rules {seed}")
    return parse_rules(
        ",".join([str(DEMON), *(f"{name}={chooser.choice(list(OPTIONS[name]))}" for name in OPTIONS)])
    )


def sample(rules: Rules, number: int) -> Sample:
    """Picks the deal's first position, or one that a play or a new card led to."""
    first = start(numbered_deal(number), rules)
    moves = weak_game(rules, number) if number % 2 else coach_game(first)
    positions = replay(first, moves)
    moments = [0] + [
        made
        for made, (move, before, now) in enumerate(zip(moves, positions, positions[1:], strict=False), 1)
        if not all_known(now) and (move != DRAW or before.unseen() != now.unseen())
    ]
    chooser = random.Random(f"moment {number}")
    made = chooser.choice(moments)
    said = run_to_end(estimate_chance(positions[: made + 1], moves[:made]))
    return Sample(said, kernel().play_out(shuffle_unseen(positions[made], chooser)) == 52)


def shuffle_unseen(position: Position, chooser: random.Random) -> Position:
    unseen = position.unseen()
    swap = dict(zip(unseen, chooser.sample(unseen, len(unseen)), strict=True))
    return position._replace(
        reserve=tuple(swap.get(card, card) for card in position.reserve),
        stock=tuple(swap.get(card, card) for card in position.stock),
    )


def coach_game(position: Position) -> list[Move]:
    """The no-peek player's moves with a quick search, until every card is known."""
    moves: list[Move] = []
    while not all_known(position) and (plan := kernel().best_line(position, QUICK)):
        moves += plan
        position = after(position, plan)
    return moves


def split_into_bands(samples: list[Sample]) -> list[list[Sample]]:
    return [
        [one for one in samples if min(int(BANDS * one.said), BANDS - 1) == band] for band in range(BANDS)
    ]


def describe(band: list[Sample]) -> str:
    """A band that is not filled is put in brackets."""
    if not band:
        return ""
    said, won = fmean(one.said for one in band), fmean(one.won for one in band)
    text = f"{100 * said:.1f} / {100 * won:.1f} of {len(band):,}"
    return text if len(band) >= FILLED else f"({text})"


if __name__ == "__main__":
    typer.run(main)
