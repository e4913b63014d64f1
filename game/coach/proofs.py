"""The solver as the coach uses it: within a budget of nodes, so that every device gets the same answer."""

from game.coach.work import Line, Work
from game.engine import IllegalMoveError, Position, replay
from game.solver.search import Solution, solve_in_slices

_KEPT = 200
_SETTING_UP = 100  # the work that a search does before its first node
_recent: dict[tuple[Position, int, bool], Solution] = {}


def prove(position: Position, nodes: int, *, shorten: bool = True) -> Work[Solution]:
    """A repeated question is answered from memory, exactly as it was the first time."""
    question = position, nodes, shorten
    if question not in _recent:
        search, reported = solve_in_slices(position, nodes=nodes, shorten=shorten), 0
        yield _SETTING_UP
        try:
            while True:
                used = next(search)
                yield max(used - reported, 0)
                reported = used
        except StopIteration as stop:
            if len(_recent) >= _KEPT:
                del _recent[next(iter(_recent))]
            _recent[question] = stop.value
    return _recent[question]


def is_win(position: Position, line: Line) -> bool:
    try:
        return replay(position, line)[-1].placed == 52
    except IllegalMoveError:
        return False
