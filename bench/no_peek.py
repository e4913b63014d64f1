"""How well and how fast the no-peek player plays: `python -m bench.no_peek --help`.

`compare` and `losses` read the output of `demon autoplay --json`, which any release can write.
"""

import json
import math
import statistics
import time
from bisect import bisect_left
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bench.coach import in_browser, spread
from game.coach.jobs import AskHint
from game.coach.no_peek.player import advise
from game.coach.seen import is_looking
from game.coach.work import run_to_end
from game.deals.shares import wilson_interval
from game.engine import (
    DRAW,
    Move,
    Position,
    numbered_deal,
    outcome,
    parse_moves,
    parse_rules,
    play,
    replay,
    start,
)
from game.solver.search import solve

FIRST_DEAL = 100_001
NODES = 8_000

GamesArgument = Annotated[Path, typer.Argument(exists=True, help="From `demon autoplay --json`.")]

app = typer.Typer(add_completion=False)


def games_in(file: Path) -> dict[int, tuple[bool, str]]:
    """Whether each deal was won, and its moves."""
    games = map(json.loads, file.read_text().splitlines())
    return {game["deal"]: (game["outcome"] == "won", " ".join(game["moves"])) for game in games}


def rate(wins: list[bool]) -> str:
    low, high = wilson_interval(sum(wins), len(wins))
    return f"{sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})"


@app.command()
def compare(before: GamesArgument, after: GamesArgument) -> None:
    """A table row: the deals that both played, each one's rate and the gain, with 95% intervals."""
    old, new = games_in(before), games_in(after)
    pairs = [(old[deal][0], new[deal][0]) for deal in old.keys() & new.keys()]
    gains = [100 * (now - then) for then, now in pairs]
    gain, error = statistics.fmean(gains), 1.96 * statistics.stdev(gains) / math.sqrt(len(gains))
    rates = " | ".join(rate(list(wins)) for wins in zip(*pairs, strict=True))
    print(f"| {len(pairs):,} | {rates} | {gain:+.1f} ({gain - error:+.1f} to {gain + error:+.1f}) |")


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
    for deal, (won, moves) in list(games_in(games).items())[:deals]:
        positions = replay(start(numbered_deal(deal), parse_rules(rules)), parse_moves(moves))
        places["won" if won else where_lost(positions)] += 1
    for place, count in sorted(places.items()):
        print(f"| {place} | {count} |")


@app.command()
def speed(
    rules: str = "demon",
    deals: int = 50,
    browser: Annotated[bool, typer.Option(help="Also ask the Web Worker for each slowest hint.")] = False,
) -> None:
    """The CPU time of a game, and of its slowest hint."""
    chosen, games, slowest = parse_rules(rules), [], []
    for deal in map(numbered_deal, range(FIRST_DEAL, FIRST_DEAL + deals)):
        positions, moves, hints = [start(deal, chosen)], list[Move](), []
        while outcome(positions[-1]) == "playing":
            began = time.process_time()
            plan = run_to_end(advise(positions))
            hints.append(time.process_time() - began)
            if not plan:
                break
            moves.append(plan[0])
            positions.append(play(positions[-1], plan[0]))
        games.append(sum(hints))
        if hints:
            asked_after = tuple(moves[: hints.index(max(hints))])
            slowest.append((max(hints), AskHint(deal, chosen, asked_after, peek=False)))
    print(f"A game: {spread(games)}\nIts slowest hint: {spread([seconds for seconds, _ in slowest])}")
    if browser:
        with in_browser() as ask:
            ask(AskHint(numbered_deal(1), chosen, (DRAW,) * 12, peek=False))  # the worker loads the coach
            used, waited = [], []
            for _, job in slowest:
                began = time.perf_counter()
                used.append(ask(job)[1])
                waited.append(time.perf_counter() - began)
        print(f"In the browser: {spread(used)}\nThere, by the clock: {spread(waited)}")


if __name__ == "__main__":
    app()
