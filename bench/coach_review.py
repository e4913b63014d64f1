"""Measures whether reviews find real mistakes: `python -m bench.coach_review [--rules R] [--games N]`.

The weak players of bench/coach_player.py and a random one take turns to play fresh deals. Each mistake is
then put to play-outs that share neither their reshuffles nor their budgets with the review's own.
"""

import random
from collections import Counter

import typer

from bench.coach_player import weak_game
from game.coach.facts import Mistake, Review
from game.coach.jobs import AskReview
from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import FULL
from game.coach.no_peek.play_outs import count_wins
from game.coach.no_peek.player import play_game
from game.coach.work import run_to_end
from game.deals.shares import wilson_interval
from game.engine import (
    Move,
    Position,
    Rules,
    legal_moves,
    numbered_deal,
    outcome,
    parse_rules,
    play,
    replay,
    start,
)

FIRST_DEAL = 950_001
_FIRST_SEED = 1_000_000
_MOST_RANDOM_MOVES = 2_000
_LEAD = 8  # in wins, at which the play-outs of a mistake stop
_MOST_RESHUFFLES = 200


def main(rules: str = "demon", games: int = 300, first_deal: int = FIRST_DEAL, own: int = 0) -> None:
    """Review the lost games whose deal the coach wins, and `own` of the coach's own games."""
    chosen = parse_rules(rules)
    reviews: list[Review] = []
    leads = []
    for number in range(first_deal, first_deal + games):
        first = start(numbered_deal(number), chosen)
        moves = weak_game(chosen, number) if number % 4 else random_game(first, number)
        positions = replay(first, moves)
        if positions[-1].placed < 52 and kernel().play_out(first) == 52:
            reviews.append(review := review_of(chosen, number, moves))
            leads += [lead(positions[one.move - 1], moves[one.move - 1], one) for one in review.mistakes]
    print(f"Of {games} games, {len(reviews)} were lost although the coach wins the deal.")
    report_causes(reviews)
    print("Mistakes whose better line won more play-outs:", share([ahead > 0 for ahead in leads]))
    print("Mistakes whose own move won more:", share([ahead < 0 for ahead in leads]))
    if own:
        numbers = range(first_deal, first_deal + own)
        played = (
            (number, run_to_end(play_game(start(numbered_deal(number), chosen)))[0]) for number in numbers
        )
        reviews = [review_of(chosen, number, moves) for number, moves in played]
        print("The coach's own games with a mistake:", share([bool(review.mistakes) for review in reviews]))
        print("Their stories:", dict(Counter(review.story for review in reviews).most_common()))


def random_game(position: Position, seed: int) -> list[Move]:
    """Any legal move, until the game is over."""
    chooser = random.Random(seed)
    moves: list[Move] = []
    while outcome(position) == "playing" and len(moves) < _MOST_RANDOM_MOVES:
        moves.append(chooser.choice(legal_moves(position)))
        position = play(position, moves[-1])
    return moves


def review_of(rules: Rules, number: int, moves: list[Move]) -> Review:
    return run_to_end(AskReview(numbered_deal(number), rules, tuple(moves)).work())


def report_causes(reviews: list[Review]) -> None:
    def has_cause(*mistakes: Mistake | None) -> bool:
        return any(one and one.kind != "other" for one in mistakes)

    print("With a mistake and a better move:", share([bool(review.mistakes) for review in reviews]))
    print("With a mistake whose cause is named:", share([has_cause(*one.mistakes) for one in reviews]))
    print(
        "With that, or a losing move's cause:",
        share([has_cause(*one.mistakes, one.losing) for one in reviews]),
    )
    kinds = Counter(mistake.kind for review in reviews for mistake in review.mistakes)
    print("Kinds of mistake:", dict(kinds.most_common()))


def lead(before: Position, move: Move, mistake: Mistake) -> int:
    """How many more reshuffles the no-peek player wins after the better line than after the move."""
    ahead = 0
    for seed in range(_FIRST_SEED, _FIRST_SEED + (1 if mistake.proved else _MOST_RESHUFFLES)):
        seeds = range(seed, seed + 1)
        ahead += run_to_end(count_wins(before, seeds, FULL, mistake.better))
        ahead -= run_to_end(count_wins(before, seeds, FULL, (move,)))
        if abs(ahead) == _LEAD:
            break
    return ahead


def share(results: list[bool]) -> str:
    """The share that are true, with its 95% interval."""
    count, total = sum(results), len(results)
    low, high = wilson_interval(count, total)
    return f"{count} of {total}, {count / max(total, 1):.1%} ({low:.1%} to {high:.1%})"


if __name__ == "__main__":
    typer.run(main)
