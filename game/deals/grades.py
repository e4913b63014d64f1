"""Grades a deal by how often a simulated casual player wins it.

That player wins an easy deal more often than not, a medium one now and then, and a hard one hardly ever.
"""

from game.coach.kernel.binding import kernel
from game.engine import Position

TRIES = 12
WINS = {"easy": range(7, TRIES + 1), "medium": range(3, 7), "hard": range(3)}  # of those tries
GRADING_WORK = 20  # to lay out a deal and hand it to the kernel, which counts its own work


def grade_deal(position: Position) -> str:
    """The grade of a deal's first position. One that cannot be won at all comes out as hard."""
    wins = count_casual_wins(position)
    return next(grade for grade, its_wins in WINS.items() if wins in its_wins)


def count_casual_wins(position: Position) -> int:
    """How many of its tries the casual player wins."""
    return kernel().play_casually(position, TRIES).count(52)
