"""The player who sees only what has been shown. It gives the no-peek hints and plays `demon autoplay`."""

from collections.abc import Sequence

from game.coach.hints.current_plan import anchors, last_discovery, last_gain, rest_of
from game.coach.kernel.binding import kernel
from game.coach.lines import after
from game.coach.proofs import prove
from game.coach.seen import all_known, is_looking, turns_up
from game.coach.work import Line, Work
from game.engine import Move, Position, outcome, take_turn

ENDGAME_NODES = 15_000
_MOVE_WORK = 30
_PLAN_WORK = 10
_KEPT = 50
_recent: dict[Position, Line] = {}


def advise(positions: Sequence[Position]) -> Work[Line]:
    """The plan from the last of a game's positions. It is empty if there is no more to gain."""
    now = positions[-1]
    # Whether a game is stuck depends on the order of the stock, so it cannot be asked until that is known.
    if (now.pass_number > 1 or not now.stock) and outcome(now) != "playing":
        return ()
    if is_looking(now):
        return (yield from _plan(now))
    discovery = last_discovery(positions)
    for anchor in (positions[discovery], *anchors(positions, max(discovery, last_gain(positions)))):
        plan = yield from _plan(anchor)
        if rest := rest_of(anchor, plan, now):
            return rest
    return ()


def play_game(position: Position) -> Work[tuple[list[Move], Position]]:
    """Follow that advice to the end of the game. Returns the moves and the last position."""
    positions, moves = [position], []
    while outcome(positions[-1]) == "playing" and (plan := (yield from advise(positions))):
        moves.append(plan[0])
        positions.append(take_turn(positions[-1], plan[0]).position)
        yield _MOVE_WORK
    return moves, positions[-1]


def wins_game(position: Position) -> Work[bool]:
    """True only if `play_game` wins from a deal's first position. It is far quicker, but misses a few wins.

    It follows whole plans, as the hints do. It gives up where the hints would plan again part of the way
    through one, which is when a plan neither wins nor turns up a card.
    """
    while position.placed < 52:
        end = after(position, kernel().best_line(position))
        yield _PLAN_WORK + kernel().take_work()
        if not (is_looking(position) or turns_up(position, end) or end.placed == 52):
            return False
        position = end
    return True


def _plan(position: Position) -> Work[Line]:
    if position not in _recent:
        plan = yield from _fresh_plan(position)
        if len(_recent) >= _KEPT:
            del _recent[next(iter(_recent))]
        _recent[position] = plan
    return _recent[position]


def _fresh_plan(position: Position) -> Work[Line]:
    if all_known(position) and not is_looking(position):
        solution = yield from prove(position, ENDGAME_NODES)
        if solution.moves:
            return solution.moves
    line = kernel().best_line(position)
    yield kernel().take_work()
    return line
