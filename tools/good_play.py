"""Whether a puzzle's solution is also good play, by the coach's chance of a win."""

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import FULL
from game.learn.puzzles import Puzzle

LEAST_CHANCE = 0.15  # in a hopeless game any move would pass
MOST_COST = 0.05
_RIVAL = FULL._replace(search=120, finalists=1)  # for the plan that a solution is compared with


def is_good_play(puzzle: Puzzle) -> bool:
    """Whether the chance of a win after the solution is near that after the coach's own plan."""
    position = puzzle.position
    chance = kernel().rate_line(position, puzzle.solution, FULL)
    return chance >= LEAST_CHANCE and chance >= kernel().rate(position, _RIVAL).chance - MOST_COST
