"""Seeded random positions under random rules."""

import random

from game.engine.rules import LAYOUTS
from tests.games import wander
from tests.solver.small_games import random_rules, small_position


def endings(seed, count, cards, **options):
    """Positions with a number of cards from the range `cards` still to go up, and these options fixed."""
    chance = random.Random(seed)
    while count:
        rules = random_rules(chance)._replace(**options)
        position = small_position(chance, rules, chance.choice(cards))
        if len(position.columns) == LAYOUTS[rules.layout].columns and len(position.reserve) <= 13:
            count -= 1
            yield position


def midgames(seed, games):
    """A few positions from each of some games of random play."""
    chance = random.Random(seed)
    for _ in range(games):
        course = [position for position, _ in wander(random_rules(chance), chance.randint(1, 10**6), 80)]
        yield from chance.sample(course, min(4, len(course)))
