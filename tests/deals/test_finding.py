import hashlib
import json
from datetime import date, timedelta

import pytest

from bench.coach_player import simple_game
from game.coach.no_peek.player import play_game
from game.coach.work import run_to_end
from game.deals import find
from game.deals.grades import GRADES, TRIES, casual_game, grading, is_fair
from game.deals.jobs import FindDeal, RateDeal
from game.deals.starters import daily_deal, starter_deals
from game.engine import DEMON, PRESETS, numbered_deal, parse_rules, start
from game.solver.search import solve
from tests.coach.asking import is_a_win
from tools.deals import DEALS, JUDGES, OTHER_DEALS, judge_of

DAYS = [str(date(2026, 1, 1) + timedelta(days)) for days in range(3652)]


def has_a_win(position):
    """A casual game is played through the engine, so winning one is a proof too."""
    if any(casual_game(position, seed).placed == 52 for seed in range(TRIES)):
        return True
    return is_a_win(position, solve(position, nodes=500_000, shorten=False).moves)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_starter_deal_is_won_and_is_of_its_grade(preset):
    rules, seen = PRESETS[preset], set()
    for grade in GRADES:
        numbers = starter_deals(rules, grade)
        assert len(numbers) >= DEALS.get(preset, OTHER_DEALS)
        for number in numbers:
            assert number not in seen
            seen.add(number)
            position = start(numbered_deal(number), rules)
            if grade == "hard":
                assert is_a_win(position, solve(position, nodes=500_000, shorten=False).moves)
            else:
                assert has_a_win(position)
            assert (run_to_end(grading(position)) or "hard") == grade


@pytest.mark.parametrize("preset", PRESETS)
def test_the_starter_deals_were_won_by_the_shipped_coach(preset):
    """To play them all again takes minutes, so one stands for them."""
    assert json.loads(JUDGES.read_text())[preset] == judge_of(preset), f"Run python -m tools.deals {preset}"
    rules = PRESETS[preset]
    assert run_to_end(is_fair(start(numbered_deal(starter_deals(rules, "hard")[0]), rules)))


def test_house_rules_have_no_starters():
    assert not starter_deals(parse_rules("demon,draw=1"), "easy")


def test_the_grades_separate_for_an_independent_player():
    easy, medium, hard = (
        sum(simple_game(start(numbered_deal(n)), n)[1].placed == 52 for n in starter_deals(DEMON, grade))
        for grade in GRADES
    )
    assert easy > 2 * medium > 4 * hard


def test_the_daily_deals_never_change():
    deals = [daily_deal(day) for day in DAYS]
    assert len(set(deals)) == len(DAYS)
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "eee6aada793eda37"
    assert (daily_deal("2036-01-01"), daily_deal("2025-12-31")) == (deals[0], deals[-1])


def test_daily_deals_are_winnable():
    assert all(has_a_win(start(numbered_deal(daily_deal(day)))) for day in DAYS[::100])


@pytest.mark.parametrize("grade", GRADES)
def test_a_found_deal_is_fair_and_of_its_grade(grade):
    job = FindDeal(parse_rules("rainfall,moves=runs"), grade, seed=7)
    found = run_to_end(job.work())
    position = start(found.deal, job.rules)
    assert found.grade == grade == run_to_end(grading(position))
    assert run_to_end(is_fair(position))
    assert run_to_end(job._replace(seed=8).work()).deal != found.deal


@pytest.mark.parametrize("layout", ["standard", "small", "twos"])
def test_where_no_shuffle_wins_a_deck_is_made(layout, monkeypatch):
    monkeypatch.setattr(find, "PATIENCE", 2000)
    rules = parse_rules(f"demon,passes=1,build=suit,layout={layout}")
    deal, _ = run_to_end(FindDeal(rules, "easy", seed=1).work())
    assert deal.number is None
    assert run_to_end(is_fair(start(deal, rules)))


@pytest.mark.parametrize("fair", [("medium", "easy"), ("easy",)])
def test_a_rare_grade_gives_way_to_the_nearest_that_is_fair(fair, monkeypatch):
    def pretending(position):
        yield 1
        return run_to_end(grading(position)) in fair

    monkeypatch.setattr(find, "PATIENCE", 30_000)
    monkeypatch.setattr(find, "is_fair", pretending)
    deal, grade = run_to_end(find.finding(PRESETS["storehouse"], "hard", 1))
    assert grade == fair[0] == run_to_end(grading(start(deal, PRESETS["storehouse"])))


def test_par_is_the_game_that_the_coach_plays():
    rules = PRESETS["rainfall"]
    moves, end = run_to_end(play_game(start(numbered_deal(7), rules)))
    assert run_to_end(RateDeal(numbered_deal(7), rules).work())[1:] == (end.placed, len(moves))
