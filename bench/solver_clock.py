"""Times one verdict. The same text runs natively and inside the browser's worker."""

from collections.abc import Callable

from game.engine import PRESETS, numbered_deal, start
from game.solver.search import solve_in_slices

LIMITS = (0.025, 0.1, 1.0)
Timing = tuple[str, float]  # the verdict, and the seconds that it took


def time_verdict(preset: str, number: int, clock: Callable[[], float]) -> Timing:
    """A deal's verdict and its time, which includes replaying a winning line but not shortening it."""
    position = start(numbered_deal(number), PRESETS[preset])
    began = clock()
    search = solve_in_slices(position, shorten=False)
    try:
        while clock() - began < LIMITS[-1]:
            next(search)
    except StopIteration as stop:
        return stop.value.verdict, clock() - began
    return "unknown", LIMITS[-1]
