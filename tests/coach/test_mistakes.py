"""Reviews of careless games: what they claim, what they advise and what they may not depend on."""

import random
from functools import cache

import pytest

from bench.coach_player import weak_game
from game.coach.chance.estimate import estimating
from game.coach.facts import Attempt
from game.coach.jobs import AskHint, AskReview, AskTry
from game.coach.review.game_review import reviewing
from game.coach.work import Draft, run_to_end
from game.engine import DEMON, DRAW, PRESETS, numbered_deal, outcome, parse_moves, parse_rules
from game.text import hints, mistakes
from game.text import review as words
from tests.coach.asking import ask, course, is_a_win, reordered
from tests.games import TWO_PASSES_WASTED
from tools.claims.advice import check_mistake

# Games of the two weak players that use no judge, each with a blunder that any judge should see.
BLUNDERS = {2025: "packets", 2026: "sent-up", 2029: "covered", 2044: "twin", 2058: "space"}


@cache
def reviewed(number):
    moves = weak_game(DEMON, number)
    return course(DEMON, number, moves), moves, ask(AskReview, DEMON, number, moves)


@pytest.mark.parametrize(("number", "kind"), BLUNDERS.items())
def test_a_blunder_is_found_and_every_claim_about_it_holds(number, kind):
    positions, moves, review = reviewed(number)
    costs = [mistake.cost for mistake in review.mistakes]
    assert review.mistakes[0].kind == kind
    assert costs == sorted(costs, reverse=True)[:3]
    for mistake in review.mistakes:
        check_mistake(positions[mistake.move - 1], moves[mistake.move - 1], mistake)
        assert mistake.cost == pytest.approx(review.costs[mistake.move - 1])
        assert str(hints.label(mistake.cause.obstacle.card)) in mistakes.why(mistake)


@pytest.mark.parametrize("number", BLUNDERS)
def test_the_graph_is_made_of_costs_and_luck(number):
    positions, _, review = reviewed(number)
    assert len(review.chances) == len(positions)
    for index, (cost, luck) in enumerate(zip(review.costs, review.luck, strict=True)):
        assert review.chances[index + 1] == pytest.approx(review.chances[index] - cost + luck)
        assert not luck or positions[index].unseen() != positions[index + 1].unseen()


@pytest.mark.parametrize("number", BLUNDERS)
def test_the_losing_move_is_the_first_after_which_the_game_is_lost(number):
    review = reviewed(number)[2]
    assert review.verdicts.index("unwinnable") == review.losing_move
    assert f"move {review.losing_move}" in words.proved(review)


@pytest.mark.parametrize("number", [2025, 2026])
def test_review_hint_and_second_try_agree(number):
    _, moves, review = reviewed(number)
    mistake = review.mistakes[0]
    before, played = moves[: mistake.move - 1], moves[mistake.move - 1]
    assert ask(AskHint, DEMON, number, before, peek=False).plan == mistake.better
    assert ask(AskHint, DEMON, number, before, peek=True).plan == review.better
    assert review.better[: len(mistake.better)] == mistake.better
    assert ask(AskTry, DEMON, number, before, tried=mistake.better[:30]) == Attempt("good")
    assert ask(AskTry, DEMON, number, before, tried=(played,)).mistake.cause == mistake.cause


def test_there_is_one_way_to_win_from_before_the_losing_move():
    moves = parse_moves("8C-3,D,3H-4,7D-3,D,D,D,9S-2,JC-1,TH-1,D,D,8H-1,2S-F,2D-F,7C-1,6D-1,3S-F,5C-1,D,D")
    review = ask(AskReview, DEMON, 10260, moves)
    before = moves[: review.better_from]
    assert is_a_win(course(DEMON, 10260, before)[-1], review.better)
    assert ask(AskHint, DEMON, 10260, before, peek=True).plan == review.better


def test_a_sound_move_that_lost_is_explained_with_every_card_in_view():
    positions, moves, review = reviewed(2004)
    assert review.losing.move == review.losing_move not in [mistake.move for mistake in review.mistakes]
    before, move = positions[review.losing_move - 1], moves[review.losing_move - 1]
    check_mistake(before, move, review.losing)


def test_the_same_play_made_later_is_explained_by_its_timing():
    mistake = reviewed(2058)[2].mistakes[0]
    assert mistakes.why(mistake).startswith("The space took the 6♠. Made later, ")
    assert mistakes.instead(mistake).startswith("Draw")
    assert not any(word in mistakes.instead(mistake) for word in ("times", "draws"))


@pytest.mark.parametrize(("preset", "number"), [("demon", 2025), ("canfield", 2052)])
def test_the_order_of_unseen_cards_changes_no_chance_and_no_mistake(preset, number):
    moves = weak_game(PRESETS[preset], number)[:45]
    positions = course(PRESETS[preset], number, moves)
    other = reordered(positions, random.Random(number))
    assert other[-1].reserve != positions[-1].reserve
    one, two = (run_to_end(reviewing(game, moves, nodes=1)) for game in (positions, other))
    assert (one.chances, one.costs, one.luck, one.mistakes) == (
        two.chances,
        two.costs,
        two.luck,
        two.mistakes,
    )
    assert one.chances
    assert one.mistakes or preset != "demon"


def test_the_chance_is_the_graphs_and_uses_no_card_seen_later():
    positions, moves, review = reviewed(2025)
    for made in (0, 5, 13, 30, 38):
        game = reordered(positions[: made + 1], random.Random(made))
        assert run_to_end(estimating(game, moves[:made])) == review.chances[made]


def test_rules_that_were_not_measured_get_no_number():
    rules = parse_rules("demon,build=suit")
    review = ask(AskReview, rules, 2, [DRAW])
    assert run_to_end(estimating(course(rules, 2), [])) is None
    assert (review.chances, review.story) == ((), "unrated")
    assert words.summary(review) == words.proved(review)


def test_the_graph_starts_to_fill_before_the_work_is_done():
    work, done = AskReview(numbered_deal(2025), DEMON, tuple(reviewed(2025)[1])).work(), 0
    while not isinstance(step := next(work), Draft):
        done += step
    assert len(step.answer.chances) == 2
    assert done < AskReview(numbered_deal(1), DEMON, ()).effort() / 10


def test_a_game_that_is_stuck_unseen_was_not_left_with_a_chance():
    number = next(number for number in range(1, 5000) if outcome(course(DEMON, number)[0]) == "stuck")
    review = ask(AskReview, DEMON, number, [DRAW])
    assert review.story in ("unlucky", "hopeless")
    assert review.blow.card == course(DEMON, number)[0].reserve[-1]


def test_passes_that_are_thrown_away_take_the_chance_with_them():
    moves = parse_moves(TWO_PASSES_WASTED)
    positions = course(PRESETS["rainfall"], 7, moves)
    with_two_left, with_none = (
        run_to_end(estimating(positions[: n + 1], moves[:n])) for n in (35, len(moves))
    )
    assert with_none < 0.05 < with_two_left


def test_no_card_is_said_to_be_in_the_reserve_while_it_could_be_in_the_stock():
    review = ask(AskReview, PRESETS["rainfall"], 7, parse_moves(TWO_PASSES_WASTED)[:20])
    faults = [*review.mistakes, *filter(None, [review.slip])]
    assert faults
    assert not any("hidden" in mistakes.why(fault) for fault in faults)
