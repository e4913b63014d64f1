"""Games played to their end by the no-peek player, over reshuffles of the unseen cards."""

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import QUICK, Budgets
from game.coach.work import Line, Work
from game.engine import Position


def play_outs(position: Position, seeds: range, budgets: Budgets = QUICK, line: Line = ()) -> Work[list[int]]:
    """How many cards go up in each seed's reshuffle, after `line` has been made.

    To compare two lines, give both the same position and seeds, so that they meet the same luck.
    """
    placed = []
    for seed in seeds:
        placed.append(kernel().play_reshuffled(position, seed, budgets, line))
        yield kernel().take_work()
    return placed


def count_wins(position: Position, seeds: range, budgets: Budgets = QUICK, line: Line = ()) -> Work[int]:
    """How many of those games are won."""
    return (yield from play_outs(position, seeds, budgets, line)).count(52)
