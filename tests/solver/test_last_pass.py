"""The causes of a loss save work on the last pass, and must never hide a win."""

import random
from itertools import islice

import pytest

from game.solver import last_pass
from game.solver.bits import DECK
from game.solver.guide import Guide
from game.solver.last_pass import LastPass
from game.solver.model import Model
from game.solver.tree import Tree
from tests.solver.small_games import random_rules, small_position


def without_causes(model):
    """Every card matters, every place is missed and no waste is too deep: nothing is shared or skipped."""
    plain = LastPass(model)
    plain.onward = [last_pass._LOST | DECK | DECK << last_pass._MISSED] * len(plain.onward)
    plain.burial.too_late = lambda *_: 0
    return plain


def grown(model, state, nodes=None):
    tree = Tree(state)
    list(islice(tree.grow(model.successors, model.is_won, Guide(model)), nodes))
    return tree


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
