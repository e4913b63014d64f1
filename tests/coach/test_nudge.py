"""Help that comes unasked says where to look, and recommends no move."""

import pytest

from bench.coach_player import simple_game
from game.coach.hints.nudge import nudge
from game.engine import DEMON, DRAW, FOUNDATION, legal_moves, outcome
from game.play.modes.tips import Tips
from tests.coach.asking import course
from tests.play.fakes import Visit


def only_a_slide_helps():
    """A game in which a player who takes what is on show ends up going round the stock."""
    for number in range(1, 200):
        moves, end = simple_game(course(DEMON, number)[0], number)
        if outcome(end) == "playing":
            return number, moves
    pytest.fail("no such game")


def test_going_round_while_only_a_slide_helps_earns_a_nudge_until_a_card_moves():
    number, moves = only_a_slide_helps()
    visit = Visit(deal=number).play(list(map(str, moves)))
    assert (nudge(visit.game), visit.kind) == ("slide", "nudge")
    slide = next(move for move in legal_moves(visit.game.position) if move != DRAW)
    assert slide.to != FOUNDATION
    assert nudge(visit.play(str(slide)).game) is None


def test_there_is_no_nudge_before_a_whole_pass():
    assert nudge(Visit(deal=2).play("D D D").game) is None


def test_going_back_brings_no_tip_about_the_move_that_was_taken_back():
    moves, _ = simple_game(course(DEMON, 10438)[0], 10438)
    visit = Visit(deal=10438)
    visit.change_setting("tips-seen", "base reserve draw")
    tips = Tips(visit.context, offers_guide=False)
    for position in reversed(course(DEMON, 10438, moves)):
        tips.follow(position, ())
        assert tips.message() is None
