"""The solver and each of its relaxations, against a plain search of every legal move."""

import random
from functools import cache

import pytest

from game.engine import PRESETS, numbered_deal, parse_rules, replay, start
from game.solver.decide import Decider
from game.solver.guide import tuned_weights
from game.solver.last_pass import LastPass
from game.solver.model import Model
from game.solver.refute import FREE_LADDER, LADDER, RelaxedSearch
from game.solver.search import solve
from tests.solver.small_games import can_be_won, grown, random_rules, small_position

FAMILIES = [*PRESETS, "mixed", "mixed again", "mixed and forced", "mixed on the last pass"]


@cache
def known_games(family):
    """Small positions, each with the plain search's answer."""
    rng = random.Random(family)
    games = []
    while len(games) < (70 if family in PRESETS and family != "demon" else 200):
        rules = PRESETS.get(family) or random_rules(rng)
        if family == "mixed and forced":
            rules = rules._replace(spaces="waste-forced")
        if family == "mixed on the last pass":
            rules = rules._replace(draw=1, passes=1)
        position = small_position(rng, rules, rng.randint(8, 22))
        if (winnable := can_be_won(position, 600)) is not None:
            games.append((position, winnable))
    return games


def refuted(rung, state, limit=2000):
    search = rung.refutes(state)
    try:
        while limit > 0:
            limit -= next(search)
    except StopIteration as stop:
        return stop.value
    return None


@pytest.mark.parametrize("family", FAMILIES)
def test_verdicts_match_a_plain_search(family):
    games = known_games(family)
    assert {winnable for _, winnable in games} == {True, False}
    for number, (position, winnable) in enumerate(games):
        solution = solve(position, shorten=number % 5 == 0)
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), position
        assert (replay(position, solution.moves)[-1].placed == 52) == winnable


@pytest.mark.parametrize("family", FAMILIES)
def test_relaxations_refute_many_losses_and_no_win(family):
    caught = 0
    for position, winnable in known_games(family):
        model = Model(position)
        size = len(position.stock + position.waste)
        rungs = [RelaxedSearch(model, exact, tuned_weights()["relaxed"]) for exact in (0, size // 2, size)]
        lost = any(refuted(rung, model.root) for rung in rungs)
        lost |= model.on_last_pass and LastPass(model).judge(model.root, 6000)[0] is False
        assert not (lost and winnable), position
        caught += lost
    assert caught


@pytest.mark.parametrize("build", ["alternate", "any"])
@pytest.mark.parametrize("moves", ["piles", "piles-or-top"])
def test_relaxations_lose_no_win_where_runs_cannot_slide(moves, build):
    """Larger positions than the plain search can take, so that chains form and their twins change places."""
    rng, wins = random.Random(moves + build), 0
    for _ in range(100):
        rules = random_rules(rng)._replace(moves=moves, build=build)
        position = small_position(rng, rules, rng.randint(24, 40))
        model = Model(position)
        rungs = [RelaxedSearch(model, exact, tuned_weights()["relaxed"]) for exact in (0, 4)]
        tree = grown(model, model.root, 300)
        if tree.goal is not None:
            wins += 1
            for state in tree.path(tree.goal)[:15]:
                assert not any(refuted(rung, state, 100) for rung in rungs), (position, state)
    assert wins > 15


@pytest.mark.parametrize(("rules", "number"), [("canfield-strict", 1080), ("superior", 1036)])
def test_a_relaxation_sees_a_loss_that_sliding_would_avoid(rules, number):
    for moves, lost in (("", True), (",moves=runs", False)):
        model = Model(start(numbered_deal(number), parse_rules(rules + moves)))
        assert refuted(RelaxedSearch(model, 0, tuned_weights()["relaxed"]), model.root, 10_000) is lost


WON_EASILY = [
    *[("demon", number) for number in (13, 68, 190)],
    *[("canfield", number) for number in (68, 114, 154)],
    *[("canfield-strict", number) for number in (5, 93, 114)],
    *[(preset, number) for preset in ("superior", "rainfall") for number in (2, 3, 5)],
    ("rainfall", 1075),  # a state comes up again with more redeals, but no card that is new to it
    *[("rainbow", number) for number in (10, 17, 19)],
    ("canfield,passes=3,build=any,spaces=free", 93),
    ("demon,draw=1,passes=1,build=any", 10),
    ("demon,draw=1,passes=2", 5),
]


@pytest.mark.parametrize(("rules", "number"), WON_EASILY)
def test_no_state_on_the_way_to_a_real_win_is_refuted(rules, number):
    """Whole deals reach what small positions do not: long chains, and spares that are already in play."""
    position = start(numbered_deal(number), parse_rules(rules))
    decider = Decider(position, 30_000, 10**6)
    list(decider.run())
    assert decider.line
    ladder = FREE_LADDER if decider.refuter.root_only else LADDER
    rungs = [RelaxedSearch(decider.model, exact, tuned_weights()["relaxed"]) for exact in ladder]
    for state in reversed(decider.line):
        assert not any(refuted(rung, state, 60) for rung in rungs), state
