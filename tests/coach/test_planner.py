import json
import random

import pytest

from game import data
from game.coach.no_peek.features import COUNT, SIZES, features, rule_features
from game.coach.no_peek.judge import NOUGHT, UNITS, Judge, file_name, network_for, weights_in
from game.coach.no_peek.knowledge import View
from game.engine import DEMON, PRESETS, replay
from tests.games import wander
from tests.solver.small_games import random_rules


def test_a_view_plays_by_the_engines_rules():
    chance, compared = random.Random(3), 0
    for number in range(1, 120):
        for position, _ in list(wander(random_rules(chance), number, 90))[::9]:
            view = View(position)
            for state, steps in view.successors(view.root):
                after = replay(position, view.written_out(position, steps))[-1]
                assert all(0 <= fact < COUNT for fact in features(view, state, False))
                if len(after.unseen()) == len(position.unseen()):
                    assert View(after).root == state
                    compared += 1
    assert compared > 500


@pytest.mark.parametrize("rules", [DEMON, PRESETS["rainfall"]], ids=str)
def test_packed_arithmetic_is_the_plain_network(rules):
    count = UNITS[network_for(rules)]
    weights, judge = weights_in(data.read(file_name(network_for(rules))), count), Judge(rules)
    for position, _ in wander(rules, 5, 40):
        view = View(position)
        facts = rule_features(rules) + features(view, view.root, False)
        units = [
            max(0, sum(weights[fact * count + unit] - NOUGHT for fact in facts)) for unit in range(count)
        ]
        assert judge(view, view.root) == sum(units[: count // 2]) - sum(units[count // 2 :])


def test_weights_are_found_by_name():
    file = data.read(file_name("limited"))
    reordered = {"a feature of the past": "P", **dict(reversed(json.loads(file).items()))}
    assert weights_in(json.dumps(reordered).encode(), UNITS["limited"]) == weights_in(file, UNITS["limited"])


@pytest.mark.parametrize(("name", "size"), [("draw=2", 1), ("talon", 38)])
def test_a_feature_that_is_new_or_resized_asks_for_training(monkeypatch, name, size):
    monkeypatch.setitem(SIZES, name, size)
    with pytest.raises(ValueError, match=f"'{name}'. Run python -m tools.train_coach"):
        weights_in(data.read(file_name("limited")), UNITS["limited"])
