"""How well the no-peek player plays: `python -m bench.no_peek --help`. bench/coach.py times its hints.

`compare` and `losses` read the output of `demon autoplay --json`, which any release can write.
"""

import json
import math
import statistics
from bisect import bisect_left
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.batch import JobsOption, batch
from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import FULL, Budgets
from game.coach.no_peek.player import play_game, wins_game
from game.coach.seen import is_looking
from game.coach.work import run_to_end
from game.deals.shares import wilson_interval
from game.engine import PRESETS, Position, Rules, numbered_deal, parse_moves, parse_rules, replay, start
from game.solver.search import solve

FIRST_DEAL = 300_001  # of those that are never used for tuning
FIRST_TUNING_DEAL = 1
NODES = 8_000

GamesArgument = Annotated[Path, typer.Argument(exists=True, help="From `demon autoplay --json`.")]

app = typer.Typer(add_completion=False)


def read_games(file: Path) -> dict[int, tuple[bool, str]]:
    """Whether each deal was won, and its moves."""
    games = map(json.loads, file.read_text().splitlines())
    return {game["deal"]: (game["outcome"] == "won", " ".join(game["moves"])) for game in games}


def format_rate(wins: list[bool]) -> str:
    low, high = wilson_interval(sum(wins), len(wins))
    return f"{sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})"


def format_comparison(before: list[bool], after: list[bool]) -> str:
    """A table row: the number of deals, each player's rate and the gain in points, with 95% intervals."""
    gains = [100 * (now - then) for then, now in zip(before, after, strict=True)]
    gain, error = statistics.fmean(gains), 1.96 * statistics.stdev(gains) / math.sqrt(len(gains))
    interval = f"{gain:+.1f} ({gain - error:+.1f} to {gain + error:+.1f})"
    return f"| {len(gains):,} | {format_rate(before)} | {format_rate(after)} | {interval} |"


def is_won(rules: Rules, number: int) -> bool:
    """Whether following the hints wins a deal. The slow way is needed only if the quick one finds no win."""
    position = start(numbered_deal(number), rules)
    return run_to_end(wins_game(position)) or run_to_end(play_game(position))[1].placed == 52


@app.command()
def rates(
    presets: Annotated[list[str] | None, typer.Argument(help="All, if none is named.")] = None,
    deals: int = 1000,
    jobs: JobsOption = None,
) -> None:
    """A table row for each preset: how often following the hints wins."""
    for name in presets or PRESETS:
        numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
        with batch(partial(is_won, parse_rules(name)), numbers, jobs, name) as wins:
            print(f"| `{name}` | {deals:,} | {format_rate(list(wins))} |", flush=True)


@app.command()
def budgets(
    changes: Annotated[list[str], typer.Argument(help="To the hints' budgets, such as race=6000,reply=100.")],
    rules: str = "demon",
    deals: int = 2000,
) -> None:
    """Compare other budgets with the hints' own on the same deals, in the kernel alone."""
    numbers = range(FIRST_TUNING_DEAL, FIRST_TUNING_DEAL + deals)
    positions = [start(numbered_deal(number), parse_rules(rules)) for number in numbers]

    def play(chosen: Budgets) -> tuple[list[bool], int]:
        wins = [kernel().play_out(position, chosen) == 52 for position in positions]
        return wins, kernel().take_work()

    usual, usual_work = play(FULL)
    for change in changes:
        values = {name: int(value) for name, value in (part.split("=") for part in change.split(","))}
        wins, work = play(FULL._replace(**values))
        print(
            f"| {change} {format_comparison(usual, wins)} {work / usual_work:.1f} times the work |",
            flush=True,
        )


@app.command()
def compare(before: GamesArgument, after: GamesArgument) -> None:
    """Compare two players on the deals that both played."""
    old, new = read_games(before), read_games(after)
    deals = sorted(old.keys() & new.keys())
    print(format_comparison([old[deal][0] for deal in deals], [new[deal][0] for deal in deals]))


def where_lost(positions: list[Position]) -> str:
    """The phase that began with the last win that the solver, seeing every card, can prove."""

    def verdict(position: Position) -> str:
        return solve(position, nodes=NODES, shorten=False).verdict

    if (dealt := verdict(positions[0])) != "winnable":
        return f"dealt {dealt}"
    firsts: dict[str, Position] = {}
    for position in positions:
        phase = "looking through" if is_looking(position) else f"{len(position.reserve):2} in the reserve"
        firsts.setdefault(phase, position)
    phases = list(firsts)
    return phases[bisect_left(phases, True, 1, key=lambda phase: verdict(firsts[phase]) != "winnable") - 1]


@app.command()
def losses(games: GamesArgument, rules: str = "demon", deals: int = 400) -> None:
    """Count the games by where they were lost."""
    places: Counter[str] = Counter()
    for deal, (won, moves) in list(read_games(games).items())[:deals]:
        positions = replay(start(numbered_deal(deal), parse_rules(rules)), parse_moves(moves))
        places["won" if won else where_lost(positions)] += 1
    for place, count in sorted(places.items()):
        print(f"| {place} | {count} |")


if __name__ == "__main__":
    app()
