"""Whether a puzzle's solution is also good play, by the coach's chance of a win."""

from game.coach.chance.best_plan import prospecting, valuing
from game.coach.work import run_to_end
from game.learn.puzzles import Puzzle

LEAST_CHANCE = 0.15  # in a hopeless game any move would pass
MOST_COST = 0.05


def is_good_play(puzzle: Puzzle) -> bool:
    """Whether the chance of a win after the solution is near that after the coach's own plan."""
    position = puzzle.position
    chance = run_to_end(valuing(position, puzzle.solution))
    return chance >= LEAST_CHANCE and chance >= run_to_end(prospecting(position)).chance - MOST_COST
