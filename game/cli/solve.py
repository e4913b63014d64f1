"""`demon solve`: whether each deal can be won, seeing every card."""

import json
import math
import time
from collections import Counter
from functools import partial
from typing import Annotated

import typer

from game.cli.arguments import (
    DealsArgument,
    JsonOption,
    MovesOption,
    RulesOption,
    as_deal,
    exit_on_bad_input,
    read_deals,
)
from game.cli.batch import JobsOption, batch
from game.deals.shares import Odds
from game.engine import (
    Deal,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Rules,
    format_moves,
    parse_moves,
    parse_rules,
    replay,
    start,
)
from game.engine.cards import CODES
from game.solver import search

TimeLimitOption = Annotated[
    float, typer.Option("--time-limit", metavar="S", help="Seconds a deal before the answer is unknown.")
]


def solve(
    deals: DealsArgument,
    rules: RulesOption = "demon",
    moves: MovesOption = "",
    time_limit: TimeLimitOption = 10,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Decide whether each deal can be won, seeing every card."""
    with exit_on_bad_input():
        if not 0 < time_limit < math.inf:
            raise NotationError(f"--time-limit must be a number of seconds above 0, not {time_limit:g}.")
        chosen, made = parse_rules(rules), parse_moves(moves)
        dealt = read_deals(deals, chosen)
        if made:  # refuse before any output, not part of the way through
            for deal in dealt:
                _position(as_deal(deal), chosen, made)
    verdicts: Counter[str] = Counter()
    with batch(partial(_decide, chosen, made, time_limit), dealt, jobs, "Solving") as results:
        for deal, solution, seconds in results:
            verdicts[solution.verdict] += 1
            report = _as_json if as_json else _in_words
            print(report(deal, solution, seconds), flush=True)
            if solution.moves and len(dealt) == 1 and not as_json:
                print(format_moves(solution.moves))
    if len(dealt) > 1:
        odds = Odds(len(dealt), verdicts["winnable"], verdicts["unwinnable"], verdicts["unknown"])
        typer.echo(_summary(odds), err=as_json)


def _position(deal: Deal, rules: Rules, moves: list[Move]) -> Position:
    try:
        return replay(start(deal, rules), moves)[-1]
    except IllegalMoveError as error:
        raise IllegalMoveError(f"{_title(deal)}: {error}") from None


def _decide(
    rules: Rules, moves: list[Move], time_limit: float, item: Deal | int
) -> tuple[Deal, search.Solution, float]:
    deal = as_deal(item)
    position = _position(deal, rules, moves)
    began = time.perf_counter()
    solution = search.solve(position, seconds=time_limit)
    return deal, solution, time.perf_counter() - began


def _title(deal: Deal) -> str:
    if deal.number:
        return f"Deal {deal.number}"
    return f"The deck that starts {' '.join(CODES[card] for card in deal.cards[:3])}"


def _as_json(deal: Deal, solution: search.Solution, seconds: float) -> str:
    return json.dumps(
        {
            "deal": deal.number or " ".join(CODES[card] for card in deal.cards),
            "verdict": solution.verdict,
            "moves": [str(move) for move in solution.moves],
            "seconds": round(seconds, 4),
            "nodes": solution.nodes,
        }
    )


def _in_words(deal: Deal, solution: search.Solution, seconds: float) -> str:
    count = len(solution.moves)
    detail = {
        "winnable": f" in {count} move{'s' * (count != 1)}" if count else ", and already won",
        "unwinnable": "",
        "unknown": ", as the search ran out of time or memory",
    }
    return f"{_title(deal)}: {solution.verdict}{detail[solution.verdict]} ({seconds:.2f} s)"


def _summary(odds: Odds) -> str:
    low, high = odds.interval
    return (
        f"{odds.deals:,} deals: {odds.winnable:,} winnable, {odds.unwinnable:,} unwinnable, "
        f"{odds.unknown:,} unknown.\n"
        f"Winnable: {odds.share:.1%} (95% confidence interval {low:.1%} to {high:.1%}"
        f"{', allowing for the unknown either way' if odds.unknown else ''})."
    )
