"""Helpers that ask the coach as the page does, and replay and reshuffle games."""

import pickle

from game.coach.work import run_to_end
from game.engine import (
    numbered_deal,
    parse_move,
    replay,
    start,
)


def ask(job, rules, number, moves=(), **fields):
    """The answer, as it comes back from the worker."""
    return pickle.loads(
        pickle.dumps(run_to_end(job(numbered_deal(number), rules, tuple(moves), **fields).work()))
    )


def course(rules, number, moves=()):
    return replay(start(numbered_deal(number), rules), moves)


def reordered(positions, chance):
    """The same game, had the cards that are still unseen lain in another order."""
    unseen = positions[-1].unseen()
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return [
        position._replace(
            reserve=tuple(swap.get(card, card) for card in position.reserve),
            stock=tuple(swap.get(card, card) for card in position.stock),
        )
        for position in positions
    ]


def is_a_win(position, line):
    return replay(position, [parse_move(str(move)) for move in line])[-1].placed == 52
