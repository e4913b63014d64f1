"""The chance of a win: it exists under all rules, uses only seen cards, and is 0 or 1 only when proved."""

import random

import pytest

from bench.coach_chance import coach_game, house_rules
from game.coach.chance.estimate import estimate_chance
from game.coach.jobs import AskChance, AskReview
from game.coach.kernel.binding import kernel
from game.coach.work import run_to_end
from game.engine import DEMON, PRESETS
from game.solver.search import solve
from game.text.review import percent
from tests.coach.asking import GAMES, ask, course, give_up, reordered
from tests.games import wander

RULES = [*PRESETS.values(), *map(house_rules, range(6))]


@pytest.mark.parametrize("number", [10710, 12863])
def test_a_game_whose_plan_is_hard_to_find_is_not_given_up(number):
    assert kernel().play_out(course(DEMON, number, GAMES[number])[-1]) == 52
    assert ask(AskChance, DEMON, number, GAMES[number]) > 0.2
    assert min(ask(AskReview, DEMON, number, GAMES[number]).chances) > 0


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_all_rules_have_a_chance_that_the_order_of_unseen_cards_does_not_change(rules):
    positions, moves = zip(*wander(rules, 5, 9), strict=True)
    other = reordered(positions, random.Random(5))
    assert other[-1] != positions[-1]
    chance = run_to_end(estimate_chance(positions, moves[1:]))
    assert 0 < chance < 1
    assert run_to_end(estimate_chance(other, moves[1:])) == chance


def test_a_chance_of_0_holds_wherever_the_unseen_cards_lie():
    positions = course(DEMON, 13616, GAMES[13616])
    made = ask(AskReview, DEMON, 13616, GAMES[13616]).chances.index(0)
    assert len(positions[made].unseen()) > 1
    for seed in range(5):
        assert solve(reordered(positions[: made + 1], random.Random(seed))[-1]).verdict == "unwinnable"


def test_an_ending_that_no_search_decides_gets_its_chance_from_play(monkeypatch):
    moves = coach_game(course(DEMON, 2)[0])
    give_up(monkeypatch)
    assert ask(AskChance, DEMON, 2, moves) == ask(AskReview, DEMON, 2, moves).chances[-1] == 1
    monkeypatch.setattr(type(kernel()), "play_out", lambda *_: 30)
    assert 0 < ask(AskChance, DEMON, 2, moves) == ask(AskReview, DEMON, 2, moves).chances[-1] < 0.01


def test_an_estimate_is_never_rounded_to_a_certainty():
    assert [percent(chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
