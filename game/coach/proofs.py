"""Proves whether a position can be won, seeing every card.

Budgets are counts and never times, so that every device gets the same answer.
"""

from game.coach.facts import Proof
from game.coach.kernel.binding import MOST_STATES, kernel
from game.coach.seen import all_known
from game.coach.work import Line, Work
from game.engine import IllegalMoveError, Position, replay
from game.solver.search import Solution, solve_in_slices

QUICK_STATES = 6_000
_SHORTENING_NODES = 1_000
_KEPT = 200
_SETTING_UP = 100  # the work that a search does before its first node
_recent: dict[tuple[Position, int, bool], Solution] = {}


def prove(position: Position, nodes: int, *, shorten: bool = True) -> Work[Solution]:
    """Asks the solver. A repeated question is answered from memory, exactly as it was the first time."""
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


def prove_quickly(position: Position, states: int = QUICK_STATES) -> Work[Proof]:
    """Asks the kernel, which is much faster than the solver but decides fewer hard positions."""
    verdict, line = kernel().solve(position, states)
    yield kernel().take_work()
    return Proof(verdict, line)


def decide(position: Position, nodes: int) -> Work[Proof]:
    """Asks the kernel, and then the solver if need be. A winning line is not shortened."""
    proof = yield from prove_quickly(position, MOST_STATES)
    if proof.verdict != "unknown":
        return proof
    solution = yield from prove(position, nodes, shorten=False)
    return Proof(solution.verdict, solution.moves)


def shorten_ending(position: Position, win: Line) -> Work[Line]:
    """The win, with the solver's shorter line from the point at which every card is known."""
    for made, then in enumerate(replay(position, win)[:-1]):
        if all_known(then):
            ending = (yield from prove(then, _SHORTENING_NODES)).moves
            return win[:made] + min(ending or win[made:], win[made:], key=len)
    return win


def is_win(position: Position, line: Line) -> bool:
    """Whether the line can be played from the position, and wins."""
    try:
        return replay(position, line)[-1].placed == 52
    except IllegalMoveError:
        return False
