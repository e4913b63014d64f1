"""What the page asks the worker about deals."""

from typing import NamedTuple

from game.coach.work import Work
from game.engine import Deal, Rules, start

_GAME_EFFORT = 300_000


class GradedDeal(NamedTuple):
    deal: Deal
    grade: str


class Rating(NamedTuple):
    """A deal's grade, and its par: how the coach did without peeking or undo."""

    grade: str
    placed: int
    moves: int


class RateDeal(NamedTuple):
    """For a deal that is known to be winnable."""

    deal: Deal
    rules: Rules

    def effort(self) -> int:
        return _GAME_EFFORT

    def work(self) -> Work[Rating]:
        from game.coach.no_peek.player import play_game
        from game.deals.grades import grading

        position = start(self.deal, self.rules)
        moves, end = yield from play_game(position)
        return Rating((yield from grading(position)) or "hard", end.placed, len(moves))


class FindDeal(NamedTuple):
    """Where fair shuffles are very rare, the answer is of the nearest grade, or a deck with no number."""

    rules: Rules
    grade: str
    seed: int

    def effort(self) -> int:
        from game.deals.find import PATIENCE

        return PATIENCE

    def work(self) -> Work[GradedDeal]:
        from game.deals.find import finding

        return GradedDeal(*(yield from finding(self.rules, self.grade, self.seed)))
