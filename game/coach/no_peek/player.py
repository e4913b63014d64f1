"""The player who sees only what has been shown. Hints without peeking and `demon autoplay` are this."""

from collections.abc import Sequence

from game.coach.finish import safe_move
from game.coach.hints.current_plan import anchors, last_discovery, last_gain, rest_of
from game.coach.no_peek.first_pass import now_or_never, only_pass
from game.coach.no_peek.planner import planning
from game.coach.proofs import prove
from game.coach.seen import is_looking, out_of_step
from game.coach.work import Line, Work
from game.engine import DRAW, Move, Position, outcome, take_turn

ENDGAME_NODES = 15_000
_KEPT = 50
_recent: dict[Position, Line] = {}


def advising(positions: Sequence[Position]) -> Work[Line]:
    """The plan from the last of a game's positions; nothing if there is no more to gain."""
    now = positions[-1]
    # Whether a game is stuck depends on the order of the stock, so it cannot be asked until that is known.
    if (now.pass_number > 1 or not now.stock) and outcome(now) != "playing":
        return ()
    if is_looking(now):
        safe = safe_move(now)
        return (yield from _plan(now)) if out_of_step(now) and not safe else (safe or DRAW,)
    discovery = last_discovery(positions)
    for anchor in (positions[discovery], *anchors(positions, max(discovery, last_gain(positions)))):
        plan = yield from _plan(anchor)
        if rest := rest_of(anchor, plan, now):
            return rest
    return ()


def playing_out(position: Position) -> Work[tuple[list[Move], Position]]:
    """A whole game of following that advice, and where it ends."""
    positions, moves = [position], []
    while outcome(positions[-1]) == "playing" and (plan := (yield from advising(positions))):
        moves.append(plan[0])
        positions.append(take_turn(positions[-1], plan[0]).position)
        yield 30
    return moves, positions[-1]


def _plan(position: Position) -> Work[Line]:
    if position not in _recent:
        plan = yield from _fresh_plan(position)
        if len(_recent) >= _KEPT:
            del _recent[next(iter(_recent))]
        _recent[position] = plan
    return _recent[position]


def _fresh_plan(position: Position) -> Work[Line]:
    if is_looking(position):
        return ((yield from now_or_never(position)),)
    if len(position.unseen()) <= 1:  # the last unseen card can only be the one that is missing
        solution = yield from prove(position, ENDGAME_NODES)
        if solution.moves:
            return solution.moves
    if position.rules.passes == 1 and position.stock:
        return (yield from only_pass(position))
    return (yield from planning(position))
