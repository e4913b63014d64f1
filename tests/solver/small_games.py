"""Positions small enough to search in full, and the plain search that the solver is checked against."""

from itertools import islice

from game.engine import OPTIONS, Move, Position, Rules, legal_moves, take_turn
from game.engine.legal import builds_on
from game.engine.turns import forced_move
from game.solver.guide import Guide, family, tuned_weights
from game.solver.tree import Tree


def random_rules(rng):
    rules = Rules()
    for name, values in OPTIONS.items():
        rules = rules.with_option(name, rng.choice(values))
    return rules


def small_position(rng, rules, cards):
    """A position with so many cards still to go up. Narrow tables make losses as common as wins."""
    while True:
        position = _scatter(rng, rules, cards)
        if forced_move(position) is None:
            return position


def _scatter(rng, rules, count):
    base = rng.randrange(13)
    heights = [13] * 4
    weights = [0.01 + rng.random() ** rng.choice((0, 1, 4)) for _ in range(4)]
    while sum(heights) > 52 - count:
        suit = rng.choices(range(4), weights)[0]
        heights[suit] = max(0, heights[suit] - 1)
    cards = [suit * 13 + (base + step) % 13 for suit in range(4) for step in range(heights[suit], 13)]
    rng.shuffle(cards)
    columns = []
    for _ in range(rng.choice((1, 2, 2, 3, 3, 4))):
        column = [card for card in cards if card % 13 != base][: rng.random() < 0.9]
        while column and rng.random() < 0.4:
            fits = [card for card in cards if card % 13 != base and builds_on(rules, card, column[-1])]
            column += fits[:1]
        cards = [card for card in cards if card not in column]
        columns.append(tuple(column))
    size = rng.choice((0, 1, 2, len(cards) // 3, len(cards) // 2, len(cards) // 2))
    reserve, talon = tuple(cards[:size]), tuple(cards[size:])
    turned = rng.choice((0, rng.randint(0, len(talon))))
    pass_number = rng.randint(1, rules.passes or 2)
    return Position(
        rules, base, reserve, tuple(heights), tuple(columns), talon[turned:], talon[:turned], pass_number
    )


def grown(model, state, nodes=None):
    """The tree of the real search, with no proofs of loss to prune it."""
    tree, guide = Tree(state), Guide(model, tuned_weights()[family(model)])
    list(islice(tree.grow(model.successors, model.is_won, guide), nodes))
    return tree


def can_be_won(position, limit):
    """Try every legal move from every position. None if there are more than `limit` positions."""
    seen, waiting = set(), [position]
    while waiting:
        here = waiting.pop()
        if here.placed == 52:
            return True
        for move in sorted(legal_moves(here), key=_upward_last):
            after = take_turn(here, move).position
            after = after if after.rules.passes else after._replace(pass_number=1)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > limit:
            return None
    return False


def _upward_last(move: Move):
    return move.target.startswith("F")
