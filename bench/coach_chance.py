"""Whether the chance of a win comes true: `python -m bench.coach_chance CACHE`.

A weak player starts each game, for any number of moves or none, and the no-peek player ends it. The
result is written to game/data/chance.json.
"""

import json
import math
import random
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, NamedTuple

import typer

from bench.coach_games import FIRST_DEAL, OWN_EVERY, Cache, handed_over, kept, weak_opening
from game.coach.chance.best_plan import glancing
from game.coach.chance.calibration import rescaled, stage
from game.coach.chance.estimate import prospect_after
from game.coach.chance.reshuffles import each_next
from game.coach.lines import after
from game.coach.no_peek.judge import CERTAIN
from game.coach.seen import all_known, turns_up
from game.coach.work import run_to_end
from game.engine import PRESETS, Move, Position, Rules, numbered_deal, parse_rules, replay, start

TABLE = Path(__file__).parent.parent / "game/data/chance.json"
STAGES = ("first pass", "later")
TRUSTED_WITHIN = 0.10
_POSITIONS_A_GAME = 7
_FEWEST_GAMES = 15  # in a band, for it to be judged
_USUAL_MOMENTS = 60  # of a weak game; the no-peek player's own games weigh as much as such a one
_FOLDS = 5
_PRIOR = 5  # draws a correction towards none, by about this many games


class Sample(NamedTuple):
    game: int
    stage: str
    careless: bool  # the weak player left it
    said: float  # before any correction
    won: bool
    luck: float  # of the reserve's cards from here on; it averages 0, so taking it off only removes noise
    weight: float = 1.0


def main(
    cache: Cache,
    games: Annotated[int, typer.Option(help="Under each of the rules.")] = 400,
    rules: Annotated[
        list[str] | None, typer.Option(help="Measure these, and keep the rest of the table.")
    ] = None,
) -> None:
    table = json.loads(TABLE.read_text()) if rules else {}
    for chosen in map(parse_rules, rules or PRESETS):
        free = chosen._replace(stakes=False)
        numbers = range(FIRST_DEAL, FIRST_DEAL + games)
        samples = [sample for number in numbers for sample in weighted(cache, free, number)]
        table[str(free)] = row = summarised(samples) | {"probes": probes(free)}
        print(f"\n{chosen}: {games} games, {len(samples)} positions, trusted: {row['trusted']}")
        report(held_out(samples))
        TABLE.write_text(json.dumps(table, indent=1) + "\n")


def report(samples: list[Sample]) -> None:
    print("  each band: said, won, won with the luck evened out (positions, games)")
    for title, chosen in (
        ("all", samples),
        ("first pass", [one for one in samples if one.stage == STAGES[0]]),
        ("careless", [one for one in samples if one.careless]),
    ):
        shape = "{said:.1%} {won:.1%} {evened:.1%} ({positions}, {games})"
        print(f"  {title:10}", *(shape.format(**band) for band in bands(chosen)), sep=" | ")


def probes(rules: Rules) -> list[int]:
    """The judge's own figures for a few deals. When they change, the table is out of date."""
    deals = (start(numbered_deal(number), rules) for number in (2, 3, 4))
    return [round(CERTAIN * run_to_end(prospect_after([position], [])).chance) for position in deals]


def weighted(cache: Path, rules: Rules, number: int) -> list[Sample]:
    """A position is likelier to be picked from a short game, and short games are lost. Weights undo that."""
    rows = kept(cache, f"chances {rules} {number}", partial(sampled, cache, rules, number))
    moves, taken_over = handed_over(cache, rules, number)
    early, later = _discoveries(replay(start(numbered_deal(number), rules), moves), taken_over)
    thinning = max(1, (len(later) + min(len(early), _most_early(rules))) / _POSITIONS_A_GAME)
    weight = len(weak_opening(cache, rules, number)[1]) / _USUAL_MOMENTS if number % OWN_EVERY else 1
    return [Sample(*row)._replace(weight=weight * (thinning if i else 1)) for i, row in enumerate(rows)]


def sampled(cache: Path, rules: Rules, number: int) -> list[tuple[Any, ...]]:
    """Positions in which every card is known are left out: there the chance is a proof, and too easy."""
    chance, (moves, taken_over) = random.Random(number), handed_over(cache, rules, number)
    positions = replay(start(numbered_deal(number), rules), moves)
    luck = [_luck(positions[index], moves[index]) for index in range(taken_over, len(moves))]
    early, later = _discoveries(positions, taken_over)
    fresh = sorted({*later, *chance.sample(early, min(len(early), _most_early(rules)))})
    return [
        (
            number,
            stage(positions[index]),
            0 < index == taken_over,
            run_to_end(prospect_after(positions[: index + 1], moves[:index])).chance,
            positions[-1].placed == 52,
            sum(luck[index - taken_over :]),
        )
        for index in (taken_over, *chance.sample(fresh, min(len(fresh), _POSITIONS_A_GAME)))
    ]


def _discoveries(positions: list[Position], first: int) -> tuple[list[int], list[int]]:
    """Where a card has just turned up: in the first pass, and later."""
    after_first = range(first + 1, len(positions))
    found = [i for i in after_first if turns_up(*positions[i - 1 : i + 1]) and not all_known(positions[i])]
    early = [i for i in found if stage(positions[i]) == STAGES[0]]
    return early, [i for i in found if i not in early]


def _most_early(rules: Rules) -> int:
    return 6 if rules.passes else 2


def _luck(position: Position, move: Move) -> float:
    if (
        stage(position) == STAGES[0]
        or all_known(position)
        or after(position, (move,)).reserve == position.reserve
    ):
        return 0.0
    values = {
        guess.reserve[-2]: run_to_end(glancing(after(guess, (move,)), 20)).chance
        for guess in each_next(position)
    }
    return values[position.reserve[-2]] - sum(values.values()) / len(values)


def summarised(samples: list[Sample]) -> dict[str, Any]:
    judged = [band for band in bands(held_out(samples)) if band["games"] >= _FEWEST_GAMES]
    return {
        "trusted": bool(judged)
        and all(abs(band["evened"] - band["said"]) <= TRUSTED_WITHIN for band in judged),
        "corrections": {name: fitted([one for one in samples if one.stage == name]) for name in STAGES},
    }


def held_out(samples: list[Sample]) -> list[Sample]:
    """Each corrected by a fit to other games than its own."""
    fits = {
        (name, fold): fitted([one for one in samples if one.stage == name and one.game % _FOLDS != fold])
        for name in STAGES
        for fold in range(_FOLDS)
    }
    return [one._replace(said=rescaled(one.said, *fits[one.stage, one.game % _FOLDS])) for one in samples]


def fitted(samples: list[Sample]) -> tuple[float, float]:
    """Logistic regression on the log-odds, a Newton step for each of its two terms in turn."""
    points = [
        (math.log(one.said / (1 - one.said)), one.won - one.luck, one.weight)
        for one in samples
        if 0.005 < one.said < 0.995
    ]
    terms = [1.0, 0.0]
    for step in range(60):
        term = step % 2
        slope, curve = _PRIOR * (1 - term - terms[term]), float(_PRIOR)
        for odds, result, count in points:
            share, weight = 1 / (1 + math.exp(-terms[0] * odds - terms[1])), 1 if term else odds
            slope, curve = (
                slope + count * weight * (result - share),
                curve + count * weight**2 * share * (1 - share),
            )
        terms[term] += slope / curve
    return round(terms[0], 3), round(terms[1], 3)


def bands(samples: list[Sample]) -> list[dict[str, float]]:
    """For each band of 20 points: what was said, what was won, and what was won with the luck evened out."""
    groups = ([one for one in samples if min(int(5 * one.said), 4) == band] for band in range(5))
    return [
        {
            "said": fmean([one.said for one in group], weights),
            "won": fmean([one.won for one in group], weights),
            "evened": fmean([one.won - one.luck for one in group], weights),
            "positions": len(group),
            "games": len({one.game for one in group}),
        }
        for group in groups
        if (weights := [one.weight for one in group])
    ]


if __name__ == "__main__":
    typer.run(main)
