"""Every reason given for a refusal is true, and an error is English whoever is playing."""

import pickle
from typing import get_args

import pytest
from hypothesis import given

from game.engine import (
    DRAW,
    FOUNDATION,
    FOUNDATIONS,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    legal_moves,
    numbered_deal,
    parse_card,
    parse_moves,
    parse_rules,
    replay,
    start,
)
from game.engine.cards import is_red
from game.engine.errors import Fault, FaultKind, Refusal, RefusalKind
from game.engine.legal import goes_up
from game.engine.refusals import why_it_stays, why_not
from game.text import catalogue
from game.text.faults import fault
from tests.games import WINS, any_rules, deal_numbers, seeded, wander


def takers(position, card):
    """The cards in play that the engine would let this one go on, each tried at the top of a column."""
    own = next((column for column in position.columns if card in column), ())
    up = {other for name in FOUNDATIONS for other in position.piles()[name]}
    return {
        other
        for other in set(range((card + 1) % 13, 52, 13)) - up - set(own)
        if other % 13 != position.base
        and Move(card, 0) in legal_moves(position._replace(columns=((other,),), waste=(card,)))
    }


def is_true(refusal, position):
    kind, card, other, column, nowhere = refusal
    rules, moves = position.rules, legal_moves(position)
    own = next((pile for pile in position.columns if card in pile), ())
    slides = [move for move in moves if move.card == card and move.to != FOUNDATION]
    spaces = [move for move in moves if move.to >= 0 and not position.columns[move.to]]
    claims = {
        "won": lambda: position.placed == 52,
        "last-pass": lambda: position.pass_number == rules.passes and not position.stock,
        "stock-used-up": lambda: not position.stock and not position.waste,
        "on-foundation": lambda: position.pile_of(card) in FOUNDATIONS,
        "in-stock": lambda: card in position.stock,
        "under-reserve": lambda: card in position.reserve[:-1],
        "under-waste": lambda: card in position.waste[:-1],
        "covered": lambda: own[own.index(card) + 1] == other,
        "foundation-starts": lambda: other % 13 == position.base != card % 13 and goes_up(position, other),
        "foundation-needs": lambda: other // 13 == card // 13 and other != card and goes_up(position, other),
        "no-such-column": lambda: column > len(position.columns),
        "already-there": lambda: card in position.columns[column - 1],
        "base-card": lambda: Move(card, FOUNDATION) in moves and card % 13 == position.base and not slides,
        "whole-column": lambda: rules.moves == "piles" and card in own[1:],
        "whole-column-or-top": lambda: rules.moves == "piles-or-top" and card in own[1:-1],
        "needs-black": lambda: (
            other in takers(position, card) and is_red(card) and rules.build == "alternate"
        ),
        "needs-red": lambda: other in takers(position, card) and is_red(other) and rules.build == "alternate",
        "needs-rank": lambda: other in takers(position, card) and rules.build == "any",
        "needs-card": lambda: {other} == takers(position, card),
        "last-rank": lambda: (card - position.base) % 13 == 12,
        "nothing-left": lambda: not takers(position, card),
        "column-into-space": lambda: own[0] == card and () in position.columns,
        "space-waits": lambda: DRAW in moves and replay(position, [DRAW])[1].waste != position.stock[:-4:-1],
        "space-from-waste": lambda: not position.reserve and all(m.card in position.waste for m in spaces),
    }
    assert set(claims) == set(get_args(RefusalKind))
    return claims[kind]() and not (nowhere and any(move.card == card for move in moves))


def check_every_refusal(position):
    legal = legal_moves(position)
    for move in {DRAW, *(Move(card, to) for card in range(52) for to in range(-1, 4))} - set(legal):
        assert is_true(why_not(position, move), position), (move, position)
    for card in set(range(52)) - {move.card for move in legal}:
        assert is_true(why_it_stays(position, card), position), (card, position)


@seeded
@given(any_rules, deal_numbers)
def test_every_reason_is_true_in_random_play(rules, number):
    for position, _ in list(wander(rules, number, 90))[::-60]:
        check_every_refusal(position)


@pytest.mark.parametrize(("rules", "number"), list(dict(list(WINS)).items()))
def test_every_reason_is_true_as_a_win_empties_the_table(rules, number):
    moves = parse_moves(" ".join(WINS[rules, number]))
    for position in replay(start(numbered_deal(number), parse_rules(rules)), moves)[:-50:-6]:
        check_every_refusal(position)


def test_the_highest_rank_is_not_told_to_wait_for_a_base_card():
    six = parse_card("6H")
    assert why_it_stays(start(numbered_deal(2)), six) == Refusal("last-rank", six, nowhere=True)


def test_a_space_waits_for_a_draw_only_while_there_is_a_stock():
    king, queen, ace = map(parse_card, ("KS", "QH", "AS"))
    position = Position(
        parse_rules("demon"), 1, (), (13, 13, 10, 11), ((king, queen), (), (), ()), (ace,), ()
    )
    assert why_not(position, Move(queen, 1)).kind == "space-waits"
    assert why_not(position._replace(stock=()), Move(queen, 1)).kind == "space-from-waste"


class Shouting:
    def gettext(self, message):
        return f"¡{message}!"

    def ngettext(self, one, many, count):
        return f"¡{many}!"


FACTS = [
    *(Fault(kind, "7X", "draw", (1, 2, 3, 4, 5, 6), (3, 3), Refusal("won")) for kind in get_args(FaultKind)),
    *(Refusal(kind, 6, 20, 2) for kind in get_args(RefusalKind)),
]


@pytest.mark.parametrize("error_type", [NotationError, IllegalMoveError])
def test_an_error_stays_english_and_survives_pickling_while_its_fact_is_translated(error_type):
    english = [str(error_type(fact)) for fact in FACTS]
    before = catalogue.use(Shouting())
    try:
        for fact, message in zip(FACTS, english, strict=True):
            error = pickle.loads(pickle.dumps(error_type(fact)))
            assert (type(error), error.args, error.fact) == (error_type, (message,), fact)
            assert fault(error).startswith("¡")
        assert fault(error_type("As it is.")) == str(error_type("As it is.")) == "As it is."
    finally:
        catalogue.use(before)
