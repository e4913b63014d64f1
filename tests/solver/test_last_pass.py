"""The causes of a loss save work on the last pass, and must never hide a win."""

import random
from collections import Counter

import pytest

from game.solver import last_pass
from game.solver.bits import DECK
from game.solver.last_pass import LastPass
from game.solver.model import REDEALS, Model
from tests.solver.small_games import grown, random_rules, small_position


def without_causes(model):
    """Every card matters, every place is missed and no waste is too deep: nothing is shared or skipped."""
    plain = LastPass(model)
    plain.onward = [last_pass._LOST | DECK | DECK << last_pass._MISSED] * len(plain.onward)
    plain.waste_bound.stuck_place = lambda *_: 0
    return plain


@pytest.mark.parametrize("build", ["any", "alternate", "suit"])
def test_causes_hide_no_win_and_save_work(build):
    rng = random.Random(build)
    answers, proofs, plain_proofs = set(), 0, 0
    for _ in range(200):
        rules = random_rules(rng)._replace(draw=1, passes=1, build=build, moves="runs")
        position = small_position(
            rng, rules._replace(spaces=rng.choice(("any", "free"))), rng.randint(16, 30)
        )
        model = Model(position)
        quick, plain = LastPass(model), without_causes(model)
        if plain.judge(model.root, 1500)[0] is None:
            continue
        quick.judge(model.root, 10**6)
        proofs, plain_proofs = proofs + quick.proofs, plain_proofs + plain.proofs
        states = grown(model, model.root, 40).states
        for state in rng.sample(states, len(states)):
            won = quick.judge(state, 10**6)[0]
            answers.add(won)
            if not won and plain.judge(state, 1500)[0]:
                assert grown(model, state).goal is None, position
    assert answers == {True, False}
    assert proofs < 0.7 * plain_proofs


@pytest.mark.parametrize("build", ["any", "alternate", "suit"])
def test_a_last_pass_that_follows_others_hides_no_win(build):
    """One set of proofs serves stocks that earlier passes have thinned in different ways."""
    rng, answers = random.Random(build), Counter()
    for _ in range(120):
        rules = random_rules(rng)._replace(draw=1, passes=2, build=build)
        model = Model(small_position(rng, rules, rng.randint(14, 26))._replace(pass_number=1))
        relaxed, states = (
            LastPass(model),
            [state for state in grown(model, model.root, 60).states if not state[REDEALS]],
        )
        for key, tops, talon, cursor, *_ in rng.sample(states, min(len(states), 25)):
            state = key, tops, talon, cursor, 0, model.reach(talon, cursor, 0), 0
            won = relaxed.judge(state, 2000)[0]
            answers[won] += 1
            assert won is not False or grown(model, state, 500).goal is None, (model.root, state)
    assert min(answers[True], answers[False]) > 30
