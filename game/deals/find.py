"""Searches numbered deals for a fair one of a given grade. A deal is fair if the no-peek player wins it."""

from collections.abc import Iterator

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import HASTY
from game.coach.no_peek.player import wins_game
from game.coach.work import Work, count_work
from game.deals.grades import GRADING_WORK, grade_deal
from game.engine import LAST_DEAL, Deal, Rules, numbered_deal, start

# The work after which a deck is stacked instead. Hard's goes on the network, and so takes longer by the unit.
PATIENCE = {"easy": 40_000, "medium": 40_000, "hard": 20_000}
_BATCH = 100  # of deals that the kernel sifts in one call


def find_numbered_deal(
    rules: Rules, grade: str, numbers: Iterator[int], patience: float
) -> Work[Deal | None]:
    """A fair deal of the grade, from a batch that begins at one of the numbers. None if patience runs out."""
    while patience > 0:
        deal, work = yield from count_work(_try_batch(rules, grade, next(numbers)))
        if deal:
            return deal
        patience -= work
    return None


def random_numbers(seed: int) -> Iterator[int]:
    """Deal numbers without end, in a different order for each seed."""
    state = seed
    while True:
        state = (state * 6_364_136_223_846_793_005 + 1_442_695_040_888_963_407) % 2**64
        yield (state >> 32) % LAST_DEAL + 1


def _try_batch(rules: Rules, grade: str, first: int) -> Work[Deal | None]:
    """The batch's first candidate, if it is fair and of the grade. The cheapest test comes first."""
    batch = range(first, min(first + _BATCH, LAST_DEAL + 1))
    number = kernel().first_candidate(rules, batch, HASTY if grade == "hard" else None)
    yield kernel().take_work()
    if number is None:
        return None
    deal = numbered_deal(number)
    position = start(deal, rules)
    yield GRADING_WORK
    return deal if grade_deal(position) == grade and (yield from wins_game(position)) else None
