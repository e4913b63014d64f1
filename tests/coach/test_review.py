"""What a review proves with every card in view: the verdicts, the losing move and a way to win."""

import pytest

from bench.coach_player import simple_game
from game.coach.jobs import AskReview
from game.coach.review.game_review import review_game
from game.coach.work import run_to_end
from game.engine import DEMON, DRAW, PRESETS, parse_moves
from game.solver.search import solve
from tests.coach.asking import ask, course, give_up, is_a_win
from tests.games import LOSING_DEAL, WINS, fair_deal, losing_line

LOSS = parse_moves(" ".join(losing_line(course(DEMON, LOSING_DEAL)[0])))


@pytest.mark.parametrize("preset", ["demon", "canfield-strict", "storehouse", "casino"])
def test_the_losing_move_has_a_win_before_it_and_a_loss_after_it(preset):
    rules, pinned = PRESETS[preset], 0
    for number in (fair_deal(rules, "hard", seed) for seed in (2, 3)):
        moves, _ = simple_game(course(rules, number)[0], 1)
        positions = course(rules, number, moves)
        review = run_to_end(review_game(positions, moves, nodes=30_000))
        assert review.verdicts[0] == "winnable"
        assert len(review.verdicts) == len(positions)
        if review.better:
            assert is_a_win(positions[review.better_from], review.better)
        if losing := review.losing_move:
            pinned += 1
            assert review.better_from == losing - 1
            assert review.better[0] != moves[losing - 1]
            assert review.verdicts == ("winnable",) * losing + ("unwinnable",) * (len(positions) - losing)
            assert solve(positions[losing]).verdict == "unwinnable"
    assert pinned


def test_won_hopeless_and_unfinished_games_have_no_losing_move():
    won = ask(AskReview, DEMON, 93, parse_moves(" ".join(WINS["demon", 93])))
    assert (set(won.verdicts), won.better) == ({"winnable"}, None)
    hopeless = ask(AskReview, DEMON, 1, [DRAW] * 3)
    assert (hopeless.verdicts, hopeless.better) == (("unwinnable",) * 4, None)
    unfinished = ask(AskReview, DEMON, 2, [DRAW])
    assert unfinished.better_from == 1
    assert is_a_win(course(DEMON, 2, [DRAW])[-1], unfinished.better)
    for review in (won, hopeless, unfinished):
        assert (review.losing_move, review.lost_between, review.hidden) == (None, None, False)


def test_undecided_positions_give_a_range(monkeypatch):
    positions = course(DEMON, LOSING_DEAL, LOSS)
    losing = ask(AskReview, DEMON, LOSING_DEAL, LOSS).losing_move
    give_up(monkeypatch, lambda one: one.columns == positions[losing].columns and one in positions[losing:])
    review = ask(AskReview, DEMON, LOSING_DEAL, LOSS)
    first, last = review.lost_between
    assert (review.losing_move, first) == (None, losing)
    assert list(review.verdicts[first - 1 : last + 1]) == [
        "winnable",
        *["unknown"] * (last - first),
        "unwinnable",
    ]


def test_if_every_search_gives_up_the_review_is_not_sure(monkeypatch):
    give_up(monkeypatch)
    assert ask(AskReview, DEMON, 2, [DRAW]).verdicts == ("unknown",) * 2
