"""The bound on the waste, against the same idea worked out plainly, and against real wins."""

import random
from collections import Counter
from functools import cache, partial
from itertools import product

import pytest

from game.engine import numbered_deal, parse_rules, start
from game.solver.columns import RESERVE
from game.solver.decide import Decider
from game.solver.model import TALON, Model
from game.solver.waste_bound import WasteBound
from tests.solver.small_games import grown, random_rules, small_position


def can_play(model, hidden, played):
    """Tries every way of holding cards back from the foundations. A blocked card played needs a place."""
    blocked, held, arriving = [0] * 14, [], 0
    for suit in model.building.suits:
        first = next((h for h, bit in enumerate(suit) if bit & hidden), 13)
        for h in range(first + 1, 13):
            blocked[h] += not suit[h] & hidden
            arriving = h if suit[h] == played else arriving
        held.append([[low <= h < first for h in range(14)] for low in range(max(first, 1), 0, -1)])
    tables = (list(map(sum, zip(blocked, *choice, strict=True))) for choice in product(*held))
    starts = (sum(max(0, n[h] + (h == arriving) - n[h + 1]) for h in range(1, 13)) for n in tables)
    return any(columns <= model.width for columns in starts)


def has_a_way_out(model, hidden, played, reserve):
    cards = model.building
    may_fill = not reserve or model.rules.spaces == "free"
    return may_fill or not cards.earlier[played] & hidden or cards.parents[played] & ~hidden


def plain_stuck_place(model, waste, drawn, reserve):
    order = model.root[TALON]

    @cache
    def in_time(depth, drawn, reserve):
        if not depth:
            return True
        hidden = sum(waste[:depth]) + sum(order[drawn:]) + sum(model.reserve[: reserve + 1])
        return (
            (drawn < len(order) and in_time(depth, drawn + 1, reserve))
            or (reserve > 0 and in_time(depth, drawn, reserve - 1))
            or (
                in_time(depth - 1, drawn, reserve)
                and has_a_way_out(model, hidden, waste[depth - 1], reserve)
                and can_play(model, hidden, waste[depth - 1])
            )
        )

    stuck = (bit for depth, bit in enumerate(waste, 1) if not in_time(depth, drawn, reserve))
    return next((order.index(bit) + 1 for bit in stuck), 0)


@pytest.mark.parametrize("rules", ["rainbow", "rainbow,spaces=free", "chameleon", "casino"])
def test_the_grids_agree_with_plain_counting(rules):
    rng, answers = random.Random(rules), Counter()
    for number in range(1, 9):
        model = Model(start(numbered_deal(number), parse_rules(rules)))
        waste_bound, order = WasteBound(model), model.root[TALON]
        for _ in range(5):
            drawn, reserve = len(order) - rng.randint(0, 3), rng.randint(0, 3)
            waste = sorted(rng.sample(order[:drawn], rng.randint(2, 14)), key=order.index)
            place = waste_bound.stuck_place(sum(waste), drawn, drawn, reserve)
            assert place == plain_stuck_place(model, waste, drawn, reserve), (number, waste, drawn, reserve)
            answers[bool(place)] += 1
    assert answers[True]
    assert answers[False]


def stuck_place(model, waste_bound, state):
    key, _, talon, cursor, *_ = state
    drawn = len(model.root[TALON]) - len(talon) + cursor
    return waste_bound.stuck_place(sum(talon[:cursor]), drawn, drawn, key & RESERVE)


@pytest.mark.parametrize("build", ["any", "alternate", "suit"])
def test_no_waste_on_the_way_to_a_win_is_too_deep(build):
    """The wins come from the real search alone, which knows nothing of the bound."""
    rng, wins, caught = random.Random(build), 0, 0
    for _ in range(250):
        rules = random_rules(rng)._replace(draw=1, passes=1, build=build)
        model = Model(small_position(rng, rules, rng.randint(12, 30)))
        waste_bound, tree = WasteBound(model), grown(model, model.root, 500)
        too_deep = partial(stuck_place, model, waste_bound)
        caught += any(map(too_deep, tree.states))
        if tree.goal is not None:
            wins += 1
            assert not any(map(too_deep, tree.path(tree.goal))), model.root
    assert wins > 20
    assert caught > 20


def test_no_waste_is_too_deep_in_a_whole_deal_won_without_the_bound():
    """Small positions seldom need a card of the waste played while the reserve lasts."""
    wins = 0
    for number in range(1, 41):
        decider = Decider(start(numbered_deal(number), parse_rules("rainbow")), 1500, 10**6)
        waste_bound, decider.last_pass.waste_bound = decider.last_pass.waste_bound, None
        list(decider.run())
        wins += bool(decider.line)
        assert not any(stuck_place(decider.model, waste_bound, state) for state in decider.line), number
    assert wins > 5
