"""The chance that the no-peek player wins, from the cards seen so far, and what each move does to it.

The chance stays with a plan for as long as the player does, so it moves only when something has happened.
Only `estimating` gives it as it is shown; the rest is the judge's own figure, before `trust.corrected`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.chance.best_plan import BY_VERDICT, Prospect, prospecting, valuing
from game.coach.chance.calibration import corrected, has_chance
from game.coach.hints.current_plan import last_discovery, rest_of
from game.coach.lines import replay_plays
from game.coach.no_peek.player import ENDGAME_NODES
from game.coach.proofs import prove
from game.coach.seen import all_known, is_looking, turns_up
from game.coach.work import Line, Work
from game.engine import DRAW, Move, Position, outcome, take_turn


class Change(NamedTuple):
    """What a move does to the chance."""

    expected: float  # averaged over the cards that it could turn up
    prospect: Prospect  # with the card that it did


def estimating(positions: Sequence[Position], moves: Sequence[Move]) -> Work[float | None]:
    if not has_chance(positions[-1].rules):
        return None
    return corrected(positions[-1], (yield from prospect_after(positions, moves)).chance)


def prospect_after(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Prospect]:
    last = len(positions) - 1
    first = last if all_known(positions[-1]) or is_looking(positions[-1]) else last_discovery(positions)
    prospect = yield from starting(positions[first])
    for index in range(first, last):
        prospect = (yield from moving(prospect, positions[index], moves[index])).prospect
    return prospect


def starting(position: Position) -> Work[Prospect]:
    if not all_known(position):
        return (yield from prospecting(position))
    if (ending := outcome(position)) != "playing":
        return Prospect(float(ending == "won"))
    solution = yield from prove(position, ENDGAME_NODES, shorten=False)
    return Prospect(BY_VERDICT[solution.verdict], solution.moves)


def moving(prospect: Prospect, before: Position, move: Move) -> Work[Change]:
    now = take_turn(before, move).position
    if turns_up(before, now):
        return Change((yield from expecting(prospect, before, move)), (yield from starting(now)))
    yield 10
    if rest := rest_of(before, prospect.line, now):
        # With limited passes a spare draw leaves the plan open, but spends part of a pass.
        spent = now.rules.passes and move != prospect.line[0] and not all_known(now)
        found = Prospect((yield from valuing(now, rest)) if spent else prospect.chance, rest)
    elif move == DRAW and not prospect.line:
        found = prospect
    else:
        found = yield from prospecting(now)
        if kept := kept_plan(before, prospect.line, now):
            found = max(found, Prospect((yield from valuing(now, kept)), kept))
    return Change(found.chance, found)


def expecting(prospect: Prospect, before: Position, move: Move) -> Work[float]:
    """The chance after a move, whichever card it turns up."""
    if not turns_up(before, take_turn(before, move).position):
        return (yield from moving(prospect, before, move)).expected
    if prospect.line == (move,) or (move == DRAW and is_looking(before)):
        return prospect.chance
    return (yield from valuing(before, (move,)))


def kept_plan(before: Position, line: Line, now: Position) -> Line:
    """A plan's plays as they can still be made after another move, if they still reach the reserve."""
    route = replay_plays(before, line, now, until=len(now.reserve) - 1)
    return route.line if len(route.end.reserve) < len(now.reserve) else ()
