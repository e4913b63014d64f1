"""What callers of the search rely on: verdicts, budgets, slices and short lines."""

import csv
import statistics
from pathlib import Path

import pytest

from game.deals.odds import ODDS
from game.deals.shares import Odds, wilson_interval
from game.engine import DRAW, PRESETS, Rules, numbered_deal, parse_rules, replay, start
from game.solver.search import Solution, solve, solve_in_slices

HARD = 112  # under Demon's rules this deal outlasts every budget used here


def deal(number, rules="demon"):
    return start(numbered_deal(number), parse_rules(rules))


def finish(search):
    slices = []
    try:
        while True:
            slices.append(next(search))
    except StopIteration as stop:
        return slices, stop.value


@pytest.mark.parametrize("preset", ["demon", "canfield", "canfield-strict"])
def test_verdicts_agree_with_other_solvers(preset):
    with (Path(__file__).parent.parent / "fixtures" / "verdicts.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["rules"] == preset][:80]
    decided = 0
    for row in rows:
        verdict = solve(deal(int(row["deal"]), preset), nodes=2500, shorten=False).verdict
        assert verdict == row["verdict"] or "unknown" in (verdict, row["verdict"]), row
        decided += verdict != "unknown"
    assert decided >= 50


@pytest.mark.parametrize("rules", ["demon", "rainbow"])
@pytest.mark.parametrize("nodes", [0, 1, 100, 3000])
def test_a_budget_that_runs_out_is_not_a_loss(rules, nodes):
    assert solve(deal(HARD if rules == "demon" else 7, rules), nodes=nodes) == Solution("unknown", (), nodes)


def test_time_and_memory_end_the_search_too():
    assert solve(deal(HARD), seconds=0).verdict == "unknown"
    _, solution = finish(solve_in_slices(deal(HARD), megabytes=2))
    assert solution.verdict == "unknown"
    assert 0 < solution.nodes < 20_000


@pytest.mark.parametrize(("number", "rules"), [(1, "demon"), (23, "demon"), (3, "rainbow"), (2, "superior")])
def test_slices_are_small_and_change_nothing(number, rules):
    position = deal(number, rules)
    slices, solution = finish(solve_in_slices(position, nodes=10_000))
    assert solution == solve(position, nodes=10_000)
    assert all(0 <= after - before <= 1000 for before, after in zip([0, *slices], slices, strict=False))


def test_a_won_game_needs_no_moves():
    won = replay(deal(2), solve(deal(2), shorten=False).moves)[-1]
    assert solve(won) == Solution("winnable", (), 0)


def test_lines_are_short_and_never_go_round_in_circles():
    lengths = []
    for number in range(1, 21):
        first = solve(deal(number), nodes=2000, shorten=False)
        if first.verdict == "winnable":
            moves = solve(deal(number), nodes=2000).moves
            positions = replay(deal(number), moves)
            assert positions[-1].placed == 52
            assert len(moves) <= len(first.moves)
            assert len({position._replace(pass_number=0) for position in positions}) == len(positions)
            assert moves[-1] != DRAW
            lengths.append(len(moves))
    assert len(lengths) >= 8
    assert statistics.median(lengths) < 150


def test_the_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson_interval(0, 0) == (0, 1)


def test_undecided_deals_widen_the_interval_upwards():
    odds = Odds(deals=100, winnable=50, unwinnable=40, unknown=10)
    assert odds.share == 0.5
    assert odds.interval == (wilson_interval(50, 100)[0], wilson_interval(60, 100)[1])


def test_every_preset_has_its_odds():
    assert list(ODDS) == list(PRESETS)
    assert all(odds.deals == odds.winnable + odds.unwinnable + odds.unknown for odds in ODDS.values())


@pytest.mark.parametrize("passes", [4, 5, 30])
def test_any_number_of_passes_can_be_searched(passes):
    position = start(numbered_deal(93), Rules(draw=1, passes=passes))
    assert replay(position, solve(position, nodes=30_000).moves)[-1].placed == 52
    assert solve(start(numbered_deal(4), Rules(passes=passes)), nodes=30_000).verdict == "unwinnable"
