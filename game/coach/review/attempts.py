"""Grades a second try at a position by the review's own measure, so that any move as good is accepted."""

from collections.abc import Sequence

from game.coach.chance.estimate import follow_move, forecast_game
from game.coach.facts import Attempt
from game.coach.proofs import decide
from game.coach.review.mistakes import AS_GOOD, LEAST_COST, describe_loss, examine_move, winning_advice
from game.coach.seen import all_known, turns_up
from game.coach.work import Work
from game.engine import DRAW, Move, Position, take_turn

_GRADING_NODES = 60_000  # for a try that only the solver can grade
_VERDICT_NODES = 8_000  # for telling whether a good try still leaves a win


def grade_attempt(
    positions: Sequence[Position], moves: Sequence[Move], first: int, *, by_proof: bool = False
) -> Work[Attempt]:
    """Grades the moves from position `first` on, as far as the first that is wrong or ends the try.

    A try is any draws and then one play. A draw ends it too, if it shows a new card or the rules take one.
    """
    last = next((i for i in range(first, len(moves)) if _ends_a_try(positions[i], moves[i])), None)
    if last is not None:
        positions, moves = positions[: last + 2], moves[: last + 1]
    grade = _grade_by_proof if by_proof or all_known(positions[first]) else _grade_by_chance
    attempt = yield from grade(positions, moves, first)
    if attempt.is_right and last is None:
        return Attempt("open", at=attempt.at)
    if attempt.is_right and not attempt.proved:
        return attempt._replace(verdict=(yield from decide(positions[-1], _VERDICT_NODES)).verdict)
    return attempt


def _ends_a_try(before: Position, move: Move) -> bool:
    now, steps = take_turn(before, move)
    return move != DRAW or len(steps) > 1 or turns_up(before, now)


def _grade_by_chance(positions: Sequence[Position], moves: Sequence[Move], first: int) -> Work[Attempt]:
    current = yield from forecast_game(positions[: first + 1], moves[:first])
    for index in range(first, len(moves)):
        expected, following = yield from follow_move(current, positions[index], moves[index])
        cost, current = current.chance - expected, following
        if cost >= LEAST_COST:
            gap, mistake = yield from examine_move(positions[: index + 1], moves[index], cost)
            if mistake or min(cost, gap) > AS_GOOD:
                return Attempt("mistake" if mistake else "close", mistake, at=index + 1 - first)
    return Attempt("good", at=len(moves) - first)


def _grade_by_proof(positions: Sequence[Position], moves: Sequence[Move], first: int) -> Work[Attempt]:
    made = len(moves)
    verdict = (yield from decide(positions[made], _GRADING_NODES)).verdict
    if verdict != "unwinnable":
        return Attempt("good" if verdict == "winnable" else "unsure", None, verdict, made - first, True)
    # One of the draws may have lost the game already.
    while (proof := (yield from decide(positions[made - 1], _GRADING_NODES))).verdict == "unwinnable":
        if made - 1 <= first:
            break
        made -= 1
    if not proof.line or not all_known(positions[made - 1]):
        return Attempt("loses", None, verdict, made - first, True)
    win = yield from winning_advice(positions[:made], proof.line)
    mistake = yield from describe_loss(positions[:made], moves[made - 1], win)
    return Attempt("mistake", mistake, verdict, made - first, True)
