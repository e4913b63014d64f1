"""What the page asks the worker about a game. `known` is a line that may still win from the last position."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.coach.facts import Attempt, Hint, Proof, Review
from game.coach.work import Draft, Line, Work
from game.engine import Deal, Move, Position, Rules, play, start

_MOVES_A_SLICE = 100
_CHANCE_EFFORT = 20_000
_TRY_EFFORT = 80_000


class AskVerdict(NamedTuple):
    deal: Deal
    rules: Rules
    moves: Line
    known: Line = ()

    def effort(self) -> int:
        from game.coach.hints.hint import VERDICT_NODES

        return VERDICT_NODES

    def work(self) -> Work[Proof]:
        from game.coach.hints.hint import deciding

        positions = yield from _replaying(self.deal, self.rules, self.moves)
        return (yield from deciding(positions[-1], self.known))


class AskHint(NamedTuple):
    deal: Deal
    rules: Rules
    moves: Line
    peek: bool
    known: Line = ()

    def effort(self) -> int:
        from game.coach.hints.hint import HINT_NODES

        return 2 * HINT_NODES

    def work(self) -> Work[Hint]:
        from game.coach.hints.hint import hint_with_peeking, hint_without_peeking

        positions = yield from _replaying(self.deal, self.rules, self.moves)
        if self.peek:
            return (yield from hint_with_peeking(positions, self.moves, self.known))
        return (yield from hint_without_peeking(positions))


class AskChance(NamedTuple):
    """It uses only the cards seen so far. The answer is None under rules that have no chance."""

    deal: Deal
    rules: Rules
    moves: Line

    def effort(self) -> int:
        return _CHANCE_EFFORT

    def work(self) -> Work[float | None]:
        from game.coach.chance.estimate import estimating

        positions = yield from _replaying(self.deal, self.rules, self.moves)
        return (yield from estimating(positions, self.moves))


class AskTry(NamedTuple):
    """`moves` lead to where the second try began, and `tried` are those made since."""

    deal: Deal
    rules: Rules
    moves: Line
    tried: Line

    def effort(self) -> int:
        return _TRY_EFFORT

    def work(self) -> Work[Attempt]:
        from game.coach.review.attempts import judging

        moves = self.moves + self.tried
        positions = yield from _replaying(self.deal, self.rules, moves)
        return (yield from judging(positions, moves, len(self.moves)))


class AskReview(NamedTuple):
    """It yields drafts: the graph as it grows, then the mistakes, then the proved verdicts."""

    deal: Deal
    rules: Rules
    moves: Line
    known: Line = ()

    def effort(self) -> int:
        from game.coach.review.game_review import REVIEW_EFFORT

        return REVIEW_EFFORT

    def work(self) -> Generator[int | Draft, None, Review]:
        from game.coach.review.game_review import reviewing

        positions = yield from _replaying(self.deal, self.rules, self.moves)
        return (yield from reviewing(positions, self.moves, known=self.known))


def _replaying(deal: Deal, rules: Rules, moves: Sequence[Move]) -> Work[list[Position]]:
    positions = [start(deal, rules)]
    for number, move in enumerate(moves, 1):
        positions.append(play(positions[-1], move))
        if not number % _MOVES_A_SLICE:
            yield _MOVES_A_SLICE
    return positions
