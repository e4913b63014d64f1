"""The kernel plays by the engine's rules, and uses only the cards that have been seen."""

import random

import pytest

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import HASTY, QUICK, STEADY
from game.coach.lines import after, keep_drawing
from game.coach.seen import all_known
from game.engine import DRAW, FOUNDATION, LAST_DEAL, Move, legal_moves, numbered_deal, replay, start
from game.engine.legal import goes_up
from tests.coach.asking import reordered
from tests.coach.kernel.positions import endings, midgames
from tests.reference.casual_player import play_casually
from tests.solver.small_games import random_rules

POSITIONS = [*midgames(1, 50), *endings(3, 200, range(12, 36))]


def engine_plays(position):
    """Where each play leads, found with the engine alone. `Kernel.plays` says which moves are left out."""
    ends, tops = set(), set()
    stops = [position]
    for turn in keep_drawing(position) if position.pass_number > 1 or not position.stock else ():
        if len(turn.steps) > 1:  # the rules took a card
            ends.add(turn.position)
            break
        stops.append(turn.position)
    for stop in stops:
        top = stop.waste[-1:]
        if stop is position or (top and top not in tops):
            tops.add(top)
            for move in set(legal_moves(stop)) - {DRAW}:
                line = as_a_play(stop, move)
                if line and (
                    stop is position or (move.card,) == top or after(stop, line).waste != stop.waste
                ):
                    ends.add(after(stop, line))
    return ends


def as_a_play(position, move):
    """The move, with any that must follow it to make a play. Empty if it is left out."""
    if move.to == FOUNDATION:
        return (move,)
    if not position.columns[move.to]:
        return (move,) if move.to == position.columns.index(()) else ()
    column = next((column for column in position.columns if move.card in column[1:]), None)
    if not column or position.rules.moves != "runs":
        return (move,)
    uncovered = column[column.index(move.card) - 1]
    return (move, Move(uncovered, FOUNDATION)) if goes_up(position, uncovered) else ()


def test_the_plays_are_the_engines_legal_moves():
    compared = 0
    for position in POSITIONS:
        ends = [replay(position, line)[-1] for line in kernel().plays(position)]
        assert set(ends) == engine_plays(position), position
        compared += len(ends)
    assert compared > 1000


def test_every_plan_replays_legally():
    for position in POSITIONS:
        rated = kernel().rate(position, QUICK)
        assert (replay(position, rated.line)[-1].placed == 52) == (rated.prospect == "wins")
        replay(position, kernel().best_line(position, STEADY))


def test_a_game_inside_the_kernel_is_the_game_that_its_lines_make():
    chance = random.Random(4)
    for number in range(1, 41):
        first = position = start(numbered_deal(number), random_rules(chance))
        while position.placed < 52 and (line := kernel().best_line(position, QUICK)):
            position = replay(position, line)[-1]
        assert position.placed == kernel().play_out(first, QUICK)


def test_reordering_unseen_cards_changes_nothing():
    def answers(position):
        return (
            kernel().plays(position),
            kernel().best_line(position),
            kernel().rate(position, QUICK),
            kernel().reshuffled(position, 1),
            kernel().play_reshuffled(position, 2, HASTY),
            kernel().rate_reshuffled(position, 3, 1, HASTY),
        )

    chance = random.Random(5)
    for position in POSITIONS[::4]:
        if not all_known(position):
            assert answers(reordered([position], chance)[0]) == answers(position)


def test_a_reshuffle_keeps_what_has_been_seen():
    for position in POSITIONS:
        guess = kernel().reshuffled(position, 7)
        swap = dict(zip(guess.unseen(), position.unseen(), strict=True))
        assert sorted(swap) == sorted(position.unseen())
        assert tuple(swap.get(card, card) for card in guess.reserve + guess.stock) == (
            position.reserve + position.stock
        )


def test_the_casual_player_is_the_plain_one():
    chance = random.Random(6)
    for number in range(1, 61):
        position = start(numbered_deal(number), random_rules(chance))
        assert kernel().play_casually(position, 2) == [
            play_casually(position, seed).placed for seed in (0, 1)
        ]


@pytest.mark.parametrize("first", [1, LAST_DEAL - 29])
def test_deals_are_sifted_as_the_engine_lays_them_out(first):
    chance, numbers = random.Random(first), range(first, first + 30)
    for _ in range(20):
        rules = random_rules(chance)
        positions = {number: start(numbered_deal(number), rules) for number in numbers}
        casual = [n for n in numbers if kernel().play_casually(positions[n], 1) == [52]]
        planned = (n for n in numbers if n not in casual and kernel().play_out(positions[n], HASTY) == 52)
        assert kernel().first_candidate(rules, numbers) == next(iter(casual), None)
        assert kernel().first_candidate(rules, numbers, HASTY) == next(planned, None)
