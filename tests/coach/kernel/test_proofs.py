"""What the kernel calls impossible is so: by the solver, and by trying every legal move in the engine."""

import random
from collections import Counter

import pytest

from game.coach.kernel.binding import MOST_STATES, kernel
from game.coach.proofs import is_win
from game.engine import legal_moves, take_turn
from game.learn.lessons import LESSONS, exercises
from game.learn.puzzles import read_puzzle, shipped
from game.solver.search import solve
from tests.coach.kernel.positions import endings


def check_verdict(position):
    """Returns the kernel's verdict. A win is replayed, and a loss is put to the solver."""
    verdict, line = kernel().solve(position, 5_000)
    if verdict == "winnable":
        assert is_win(position, line), position
    elif verdict == "unwinnable":
        assert solve(position, nodes=5_000, shorten=False).verdict != "winnable", position
    return verdict


def every_position(position, without, limit):
    """All that can follow if `without` is never moved by choice, or None if there are more than `limit`."""
    seen, waiting = {position}, [position]
    while waiting and len(seen) <= limit:
        here = waiting.pop()
        for move in legal_moves(here):
            after = take_turn(here, move).position
            after = after if after.rules.passes else after._replace(pass_number=1)
            if move.card != without and after not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else seen


@pytest.mark.parametrize("options", [{}, {"spaces": "waste-forced"}], ids=["any rules", "forced spaces"])
def test_verdicts_on_random_endings_agree_with_the_solver(options):
    verdicts = Counter(map(check_verdict, endings(1, 600, range(12, 36), **options)))
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 100


def test_verdicts_on_lessons_and_puzzles_agree_with_the_solver():
    puzzles = [exercise.puzzle for lesson in LESSONS for exercise in exercises(lesson)]
    puzzles += [read_puzzle(listed.written) for listed in list(shipped().values())[::10]]
    for puzzle in puzzles:
        check_verdict(puzzle.position)


def test_a_win_that_must_draw_to_the_card_that_fills_a_space_is_found():
    assert check_verdict(exercises("filling")[0].puzzle.position) == "winnable"


def test_exploring_finds_all_that_legal_moves_can_do():
    chance, compared = random.Random(2), 0
    for position in endings(2, 400, range(14, 34)):
        loose = [*position.stock, *position.waste, *(card for column in position.columns for card in column)]
        without = chance.choice(loose) if chance.random() < 0.5 else None
        if not (following := every_position(position, without, 300)):
            continue
        reach = kernel().explore(position, MOST_STATES, without=without)
        ever_up = {card for each in following for suit in range(4) for card in each.foundation(suit)}
        never_played = set.intersection(*({*each.stock, *each.waste} for each in following))
        truth = never_played, set(range(52)) - ever_up, min(len(each.reserve) for each in following)
        if without is None:
            assert reach == truth, position
        else:  # the kernel may still slide the card between twins
            assert all(claimed <= true for claimed, true in zip(reach, truth, strict=True)), position
        compared += 1
    assert compared > 80
