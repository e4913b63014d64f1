"""Whether mistakes are real and explained: `python -m bench.coach_review causes | own | play-outs`."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import typer

from bench.coach import spread
from bench.coach_games import FIRST_DEAL, OWN_EVERY, Cache, handed_over, kept
from bench.coach_player import weak_game
from game.coach.facts import Review
from game.coach.hints.hint import playing_on
from game.coach.jobs import AskReview
from game.coach.work import Line, run_to_end
from game.deals.shares import wilson_interval
from game.engine import Move, Position, Rules, numbered_deal, parse_rules, replay, start

FIRST_WEAK_DEAL = 950_001
_LEAD = 3  # wins, at which a play-out is decided
_MOST_SHUFFLES = 24

app = typer.Typer(add_completion=False)


@app.command()
def causes(cache: Cache, rules: str = "demon", games: int = 120) -> None:
    """The share of weak players' mistakes whose cause names the card that the move harmed."""
    reviews = list(weak_reviews(cache, parse_rules(rules), games))
    found = [mistake for _, _, review, _ in reviews for mistake in review.mistakes]
    print(f"{games} games; kinds: {dict(Counter(mistake.kind for mistake in found).most_common())}")
    print("with a specific cause:", share(sum(one.cause.obstacle is not None for one in found), len(found)))
    print("with a proved dead end:", share(sum(one.cause.loss is not None for one in found), len(found)))
    print("CPU time of a review:", spread([seconds for *_, seconds in reviews]))


@app.command()
def own(cache: Cache, rules: str = "demon", games: int = 60) -> None:
    """The share of the no-peek player's own games in which the review finds a mistake."""
    chosen, first = parse_rules(rules), FIRST_DEAL + -FIRST_DEAL % OWN_EVERY
    reviews = [
        reviewed(cache, chosen, number, handed_over(cache, chosen, number)[0])[0]
        for number in range(first, first + games * OWN_EVERY, OWN_EVERY)
    ]
    print("with a mistake:", share(sum(bool(review.mistakes) for review in reviews), games))
    print(dict(Counter(review.story for review in reviews)))


@app.command()
def play_outs(cache: Cache, rules: str = "demon", games: int = 60) -> None:
    """The no-peek player goes on from each mistake and from its better line, over the same shuffles."""
    chosen, leads = parse_rules(rules), []
    for number, moves, review, _ in weak_reviews(cache, chosen, games):
        positions = replay(start(numbered_deal(number), chosen), moves)
        for mistake in review.mistakes:
            name, played = f"play-out {rules} {number} {mistake.move}", (moves[mistake.move - 1],)
            race = partial(lead, positions[: mistake.move], mistake.better, played, random.Random(name))
            leads.append(kept(cache, name, race))
    print("the better move won more:", share(sum(one > 0 for one in leads), len(leads)))
    print("the played move won more:", share(sum(one < 0 for one in leads), len(leads)))


def lead(positions: list[Position], better: Line, played: Line, chance: random.Random) -> int:
    """How many more games the better line wins, by the time that either is clearly ahead."""
    ahead = 0
    for guess in reshuffled(positions, _MOST_SHUFFLES, chance):
        ahead += wins_after(guess, better) - wins_after(guess, played)
        if abs(ahead) == _LEAD:
            break
    return ahead


def weak_reviews(cache: Path, rules: Rules, games: int) -> Iterator[tuple[int, list[Move], Review, float]]:
    for number in range(FIRST_WEAK_DEAL, FIRST_WEAK_DEAL + games):
        moves = kept(cache, f"weak game {rules} {number}", partial(weak_game, rules, number))
        yield number, moves, *reviewed(cache, rules, number, moves)


def reviewed(cache: Path, rules: Rules, number: int, moves: list[Move]) -> tuple[Review, float]:
    def timed() -> tuple[Review, float]:
        began = time.process_time()
        review = run_to_end(AskReview(numbered_deal(number), rules, tuple(moves)).work())
        return review, time.process_time() - began

    return kept(cache, f"review {rules} {number}", timed)


def reshuffled(positions: list[Position], count: int, chance: random.Random) -> list[list[Position]]:
    """The game so far, with the cards still unseen in other orders. Each takes its turn to be next."""
    unseen, found = chance.sample(positions[-1].unseen(), len(positions[-1].unseen())), []
    for turn in range(count if len(unseen) > 1 else 1):
        order = chance.sample(unseen, len(unseen))
        if order and not (positions[-1].pass_number == 1 and positions[-1].stock):
            order.sort(key=lambda card: card == unseen[turn % len(unseen)])
        swap = dict(zip(unseen, order, strict=True))
        found.append(
            [
                position._replace(
                    reserve=tuple(swap.get(card, card) for card in position.reserve),
                    stock=tuple(swap.get(card, card) for card in position.stock),
                )
                for position in positions
            ]
        )
    return found


def wins_after(positions: list[Position], line: Line) -> bool:
    return run_to_end(playing_on(positions[:-1] + replay(positions[-1], line)))[1].placed == 52


def share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{count} of {total}, {count / max(total, 1):.0%} ({low:.0%} to {high:.0%})"


if __name__ == "__main__":
    app()
