"""Judging a second try by the review's own measure, so that any move that is as good is accepted."""

from collections.abc import Sequence

from game.coach.chance.calibration import has_chance
from game.coach.chance.estimate import moving, prospect_after
from game.coach.facts import Attempt
from game.coach.hints.hint import deciding, hint_with_peeking
from game.coach.no_peek.player import advise
from game.coach.review.mistakes import AS_GOOD, SUSPECT, examining, examining_the_ending
from game.coach.seen import all_known
from game.coach.work import Work
from game.engine import DRAW, Move, Position


def judging(positions: Sequence[Position], moves: Sequence[Move], first: int) -> Work[Attempt]:
    """The moves from position `first` on: the first that is worse than it need be, if any is."""
    for index in range(first, len(moves)):
        fair = has_chance(positions[0].rules) and not all_known(positions[index])
        attempt = yield from (_by_chance if fair else _by_proof)(positions[: index + 2], moves[: index + 1])
        if attempt.grade != "good":
            return attempt
    return Attempt("open" if all(move == DRAW for move in moves[first:]) else "good")


def _by_chance(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Attempt]:
    prospect = yield from prospect_after(positions[:-1], moves[:-1])
    cost = prospect.chance - (yield from moving(prospect, positions[-2], moves[-1])).expected
    if cost > AS_GOOD and (yield from advise(positions[:-1]))[:1] == (moves[-1],):
        return Attempt("good")  # the hint looks further ahead than the graph does
    if cost >= SUSPECT:
        cost, mistake = yield from examining(positions[:-1], moves[-1], prospect.chance, cost)
        if mistake:
            return Attempt("mistake", mistake)
    return Attempt("close" if cost > AS_GOOD else "good")


def _by_proof(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Attempt]:
    verdict = (yield from deciding(positions[-1])).verdict
    if verdict != "unwinnable":
        return Attempt("good" if verdict == "winnable" else "unsure")
    if all_known(positions[-2]):
        hint = yield from hint_with_peeking(positions[:-1], moves[:-1])
        if hint.verdict == "winnable":
            return Attempt("mistake", (yield from examining_the_ending(positions[:-1], moves[-1], hint.plan)))
    return Attempt("loses")
