"""Asking the coach as the page does, and checking what it says against the engine."""

import pickle

from game.coach.facts import Reason
from game.coach.work import run_to_end
from game.engine import (
    DRAW,
    FOUNDATION,
    IllegalMoveError,
    numbered_deal,
    parse_move,
    play,
    replay,
    start,
    take_turn,
)
from game.engine.legal import builds_on, goes_up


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


def check_reason(position, reason: Reason, line):
    """Every claim in the reason for a line's first play."""
    draws, move, onto, showing = reason.play
    assert line[:draws] == (DRAW,) * draws
    if reason.purpose in ("look", "turn-up"):
        assert position.stock[-1] in position.unseen()
        assert (reason.purpose == "look") == (position.rules.passes is None)
        return
    *_, earlier, before = [position, *replay(position, [DRAW] * draws)]
    if move is None:
        step = take_turn(earlier, DRAW).steps[1]
        assert step.cards == (reason.card,)
        assert reason.purpose == ("goes-up" if step.target.startswith("F") else "fills-space")
        return
    assert move == line[draws]
    assert showing == next(reversed(before.waste), None)
    assert onto == (None if move.to == FOUNDATION else next(reversed(before.columns[move.to]), None))
    assert reason.in_reserve == (reason.card in before.reserve)
    assert purpose_holds(before, line[draws:], reason), reason


def purpose_holds(before, line, reason):
    move = line[0]
    after, card, via = play(before, move), reason.card, reason.via
    source = next((i for i, column in enumerate(before.columns) if column[:1] == (move.card,)), None)
    tops = lambda position: {pile[-1] for pile in (*position.columns, position.waste) if pile}  # noqa: E731
    return {
        "wins": lambda: after.placed == 52,
        "uncovers-reserve": lambda: move.card in before.reserve[1:],
        "empties-reserve": lambda: before.reserve and not after.reserve,
        "empties-column": lambda: source is not None and (card is None or after.columns[source] == (card,)),
        "lets-up": lambda: goes_up(after, card),
        "makes-place": lambda: (
            builds_on(after.rules, card, after.columns[move.to][-1])
            and not any(builds_on(after.rules, card, top) for top in before.columns[move.to][-1:])
        ),
        "uncovers": lambda: card in tops(after) - tops(before),
        "uncovers-place": lambda: via in tops(after) - tops(before) and builds_on(after.rules, card, via),
        "brings-up": lambda: (
            card in next_pass(after) - next_pass(before) and waits_for_a_redeal(after, line[1:], card)
        ),
        "unneeded": lambda: all(
            goes_up(after, card) or after.pile_of(card).startswith("F") or card % 13 == after.base
            for card in range(52)
            if builds_on(after.rules, card, move.card) and move.card % 13 != after.base
        ),
        "prepares": lambda: is_played(after, line[1:], card) and not is_played(before, line[1:], card),
        "now-or-never": lambda: move.card == before.waste[-1] and len(before.waste) % 3 != 0,
        "next-step": lambda: True,
    }[reason.purpose]()


def is_played(position, line, card):
    """Whether the line can be played to its end, and moves the card."""
    try:
        positions = replay(position, line)
    except IllegalMoveError:
        return False
    return any(one.pile_of(card) != position.pile_of(card) for one in positions)


def waits_for_a_redeal(position, line, card):
    """Whether the line first plays the card on a later pass."""
    first = next(index for index, move in enumerate(line) if move != DRAW and move.card == card)
    return replay(position, line[:first])[-1].pass_number > position.pass_number


def this_pass(position):
    """The cards that come to the top by drawing to the end of the stock, and the position there."""
    tops = set()
    while position.stock:
        position, steps = take_turn(position, DRAW)
        tops |= {*position.waste[-1:], *(step.cards[0] for step in steps[1:])}
    return tops, position


def next_pass(position):
    position = this_pass(position)[1]
    return this_pass(play(position, DRAW))[0] if position.waste else set()
