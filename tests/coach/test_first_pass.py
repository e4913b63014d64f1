import random

import pytest

from game.coach.hints.hint import hint_without_peeking
from game.coach.lines import after
from game.coach.no_peek.first_pass import now_or_never, only_pass
from game.coach.no_peek.player import advising
from game.coach.seen import is_looking, out_of_step
from game.coach.work import count_work, run_to_end
from game.engine import DEMON, DRAW, PRESETS, legal_moves, numbered_deal, start
from tests.coach.asking import check_reason, reordered


def looks(number):
    position = start(numbered_deal(number), DEMON)
    while is_looking(position):
        yield position
        position = after(position, (DRAW,))


def takes_from_the_waste(position):
    return any(move.card in position.waste for move in legal_moves(position))


def test_a_card_that_the_next_pass_would_skip_can_be_worth_taking():
    asked = (position for number in range(1, 200) for position in looks(number) if out_of_step(position))
    hints = ((one, run_to_end(hint_without_peeking([one]))) for one in asked if takes_from_the_waste(one))
    position, hint = next((one, hint) for one, hint in hints if hint.reason.purpose == "now-or-never")
    assert hint.plan == (hint.move,)
    check_reason(position, hint.reason, hint.plan)
    for seed in range(2):
        assert run_to_end(now_or_never(*reordered([position], random.Random(seed)))) == hint.move


def test_a_card_that_will_come_round_again_is_left_without_a_search():
    waiting = [one for number in range(1, 30) for one in looks(number) if not out_of_step(one)]
    waiting = [one for one in waiting if takes_from_the_waste(one)]
    assert len(waiting) > 10
    for position in waiting:
        plan, work = run_to_end(count_work(advising([position])))
        assert plan[0].card not in position.waste
        assert work == 0


@pytest.mark.parametrize("preset", ["rainbow", "casino"])
def test_a_single_pass_is_played_alike_however_the_unseen_cards_lie(preset):
    position, chance = start(numbered_deal(3), PRESETS[preset]), random.Random(3)
    for _ in range(10):
        line = run_to_end(only_pass(position))
        assert run_to_end(only_pass(*reordered([position], chance))) == line
        assert len(after(position, line).unseen()) < len(position.unseen())
        position = after(position, line)
