"""The best plan from a position and the chance that it wins, at several depths. None of it peeks."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from game.coach.chance.reshuffles import each_next, shuffles
from game.coach.lines import after
from game.coach.no_peek import planner
from game.coach.no_peek.judge import CERTAIN, Judge, chance
from game.coach.no_peek.knowledge import State, View
from game.coach.proofs import prove
from game.coach.seen import all_known, is_looking, look_through
from game.coach.work import Line, Work
from game.engine import DRAW, Position, outcome

BY_VERDICT = {"winnable": 1.0, "unknown": 0.3, "unwinnable": 0.0}
SHUFFLES = 8  # of a stock that has not been seen

# Budgets are counted in judgements, and the solver's in nodes.
SEARCH = 120
GLANCE = 40
_GUESS_NODES = 1_000
_KEPT = 2_000

Kept = TypeVar("Kept")


class Prospect(NamedTuple):
    chance: float
    line: Line = ()  # to the next unseen card, or to a win


_prospects: dict[Hashable, Prospect] = {}
_values: dict[Hashable, float] = {}


def prospecting(position: Position, budget: int = SEARCH, plans: int = 1) -> Work[Prospect]:
    """The best of the judge's first few plans, each tried against every card that could turn up next."""

    def work() -> Work[Prospect]:
        if is_looking(position):
            return Prospect((yield from averaging(shuffles(position, SHUFFLES))))
        found = [Prospect(0.0)]
        for plan in (yield from _plans(position, budget, plans)):
            value = yield from valuing(position, plan.line)
            found.append(Prospect(value, plan.line))
        return max(found)

    timeless = position if position.rules.passes else position._replace(pass_number=position.pass_number > 1)
    return (yield from _remembering(_prospects, (timeless, budget, plans), work))


def valuing(position: Position, line: Line) -> Work[float]:
    """The chance after a line that stops at the next unseen card, before it is known which that is."""
    before = after(position, line[:-1])
    if is_looking(before) or len(before.unseen()) == 2:
        guesses = shuffles(before, SHUFFLES) if is_looking(before) else each_next(before)
        return (yield from averaging([after(guess, line[-1:]) for guess in guesses]))
    view, state = _last_state(before, line)
    if position.rules.passes or not state[5]:
        return judged(position, line)

    def work() -> Work[float]:
        ending = planner.Node(0, state, ())
        return (yield from planner.chance_after(view, Judge(view.rules), ending, planner.REPLY)) / CERTAIN

    return (yield from _remembering(_values, (view.rules, position.base, state), work))


def judged(position: Position, line: Line) -> float:
    """The same, at the judge's word."""
    view, state = _last_state(after(position, line[:-1]), line)
    return chance(Judge(view.rules)(view, state, line[-1] == DRAW)) / CERTAIN


def glancing(guess: Position, budget: int = GLANCE) -> Work[Prospect]:
    """A quick look at one guess at the unseen cards. If its stock can be seen for nothing, it is."""
    looks = look_through(guess)
    guess = after(guess, looks)
    if not all_known(guess):
        best = next(iter((yield from _plans(guess, budget, 1))), Prospect(0.0))
    elif (ending := outcome(guess)) != "playing":
        best = Prospect(float(ending == "won"))
    else:
        solution = yield from prove(guess, _GUESS_NODES, shorten=False)
        best = Prospect(BY_VERDICT[solution.verdict], solution.moves)
    return Prospect(best.chance, looks + best.line)


def averaging(guesses: list[Position]) -> Work[float]:
    total = 0.0
    for guess in guesses:
        total += (yield from glancing(guess)).chance
    return total / len(guesses)


def _plans(position: Position, budget: int, count: int) -> Work[list[Prospect]]:
    view, judge = View(position), Judge(position.rules)
    found, _ = yield from planner.endings(view, judge, budget)
    return [
        Prospect(
            chance(judge(view, node.state, node.drawing)) / CERTAIN,
            view.written_out(position, node.steps) + (DRAW,) * node.drawing,
        )
        for node in found[:count]
    ]


def _last_state(before: Position, line: Line) -> tuple[View, State]:
    """The line's last move, made as far as the card that it turns up."""
    view, move = View(before), line[-1]
    if move == DRAW:
        return view, view.root
    columns = view.root[0]
    step = view.names.bits[move.card], columns.index(0) if move.to >= 0 and not columns[move.to] else move.to
    return view, next(state for state, steps in view.successors(view.root) if steps == (step,))


def _remembering(memory: dict[Hashable, Kept], key: Hashable, work: Callable[[], Work[Kept]]) -> Work[Kept]:
    if key not in memory:
        found = yield from work()
        if len(memory) >= _KEPT:
            memory.clear()
        memory[key] = found
    return memory[key]
