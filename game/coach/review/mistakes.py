"""The deeper look at a move that seems to have cost something."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.chance.best_plan import SHUFFLES, glancing, judged, prospecting, valuing
from game.coach.chance.calibration import corrected
from game.coach.chance.estimate import kept_plan
from game.coach.chance.reshuffles import each_next, shuffles
from game.coach.explain.causes import explain_loss, explain_mistake
from game.coach.facts import Cause, Mistake
from game.coach.hints.reasons import aim, play_of, reason
from game.coach.lines import after, replay_plays
from game.coach.memory import packets
from game.coach.no_peek.player import advise
from game.coach.seen import all_known, is_looking, look_through, turns_up
from game.coach.work import Line, Work
from game.engine import Move, Position

SUSPECT = 0.12  # a cost on the graph that earns a deeper look
AS_GOOD = 0.07  # a cost that is within the noise of the estimate
CLEAR = 0.18  # what each deeper look must still find

# Budgets, in judgements.
_SEARCH = 500
_GLANCE = 80
_PLANS = 4


class Finding(NamedTuple):
    cost: float
    mistake: Mistake | None = None


def examining(
    positions: Sequence[Position], move: Move, chance: float, cost: float, clear: float = CLEAR
) -> Work[Finding]:
    """`move` is made from the last position, where the graph gave `chance` and took `cost` for it."""
    before = positions[-1]
    now = after(before, (move,))
    rest: Line = ()  # the best way on from there to an unseen card
    if is_looking(before) or turns_up(before, now):
        left = chance - cost
    else:
        left, rest = yield from prospecting(now, _SEARCH, _PLANS)
        if chance - left < min(SUSPECT, clear):
            return Finding(chance - left)
    better = yield from advise(positions)
    if not better or better[0] == move:
        return Finding(0.0)
    if not is_looking(before):
        if not turns_up(before, after(before, better)):
            return Finding(0.0)  # the hint only takes what gains are left
        if not turns_up(before, now) and (kept := kept_plan(before, better, now)):
            left, rest = max((left, rest), ((yield from valuing(now, kept)), kept))
        if (gap := (yield from valuing(before, better)) - left) < clear:
            return Finding(gap)
    trials = []
    for guess in shuffles(before, 3 * SHUFFLES) if is_looking(before) else each_next(before):
        trial = yield from _trying(guess, better, (move, *rest))
        trials.append(trial)
    if (gap := sum(trials) / len(trials)) < clear:
        return Finding(gap)
    cause = yield from explain_mistake(before, move, better)
    shown = corrected(before, chance) - corrected(before, chance - cost)
    return Finding(cost, _mistake(positions, move, shown, better, cause, peek=False))


def examining_the_ending(positions: Sequence[Position], move: Move, win: Line) -> Work[Mistake]:
    """`move` is proved to lose and `win` to win. Any card that is still unseen is looked at."""
    before = positions[-1]
    cause = yield from explain_loss(before, move, win)
    return _mistake(positions, move, 1.0, win, cause, peek=True)


def _trying(guess: Position, better: Line, played: Line) -> Work[float]:
    """Both lines, each carried on to the card after the one that it turns up in this guess."""
    best = yield from glancing(after(guess, better), _GLANCE)
    line, end = better + best.line, after(guess, played)
    goes_on = is_looking(guess) or turns_up(guess, end)
    left = (yield from glancing(end, _GLANCE)).chance if goes_on else 0.0
    # The move may only have put off the better line's plays, in an order that the search does not think of.
    start = after(guess, played[:1])
    start = after(start, look_through(start))
    goal = len(after(guess, line).reserve)
    route = replay_plays(guess, line, start, until=goal)
    if best.line and route.line and not route.blocked:
        last = after(start, route.line[:-1])
        if route.end.placed == 52:
            left = 1.0
        elif len(route.end.reserve) < len(last.reserve) and not all_known(last):
            left = max(left, judged(start, route.line))
    return best.chance - left


def _mistake(
    positions: Sequence[Position], move: Move, cost: float, better: Line, cause: Cause, *, peek: bool
) -> Mistake:
    before = positions[-1]
    return Mistake(
        len(positions),
        cost,
        play_of(before, move),
        better,
        reason(before, better, peek=peek),
        aim(before, better),
        cause,
        packets(before),
        packets(after(before, (move,))),
    )
