"""Choices that cannot wait for the stock to be seen. Each is tried against guesses at the unseen cards."""

from collections.abc import Iterator

from game.coach.chance.reshuffles import shuffles
from game.coach.lines import after
from game.coach.no_peek import planner
from game.coach.no_peek.judge import CERTAIN, SCALE, Judge, chance
from game.coach.no_peek.knowledge import Steps, View
from game.coach.seen import look_through
from game.coach.work import Line, Work, count_work
from game.engine import DRAW, Move, Position

# Budgets are counted in judgements.
_LOOKED_THROUGH = 40  # a glance, when the guess has been looked through
_ONE_DRAW = 10  # a glance with a single pass, which reaches only to the next card
_RACE = 3_000
_GUESSES = 48
_ONE_PASS_GUESSES = 16
_ONE_PASS_PLANS = 3
_ONE_PASS_MARGIN = SCALE // 2

_OUT_OF_THE_RACE = CERTAIN  # this far behind the leader, over the guesses so far
_BENEFIT_OF_LOOKING = CERTAIN * 4 // 100  # for each guess: the best of several noisy lines looks too good


def now_or_never(position: Position) -> Work[Move]:
    """While looking through the stock: a draw, unless a card that is out of step is clearly worth playing."""
    view = View(position)
    lines = [view.written_out(position, steps) for steps in _plays_from_the_waste(view)]
    if not lines:
        return DRAW
    head_starts = {(DRAW,): _BENEFIT_OF_LOOKING} | dict.fromkeys(lines, 0)
    return (yield from _racing(shuffles(position, _GUESSES), head_starts, _LOOKED_THROUGH))[0]


def only_pass(position: Position) -> Work[Line]:
    """With a single pass every choice is now or never."""
    view = View(position)
    found, best = yield from planner.endings(view, Judge(position.rules), planner.SEARCH)
    close = [node for node in found[:_ONE_PASS_PLANS] if node.value >= best.value - _ONE_PASS_MARGIN]
    lines = [view.written_out(position, node.steps) + (DRAW,) * node.drawing for node in close or [best]]
    if len(lines) == 1:
        return lines[0]
    return (yield from _racing(shuffles(position, _ONE_PASS_GUESSES), dict.fromkeys(lines, 0), _ONE_DRAW))


def _plays_from_the_waste(view: View) -> Iterator[Steps]:
    """One play or two, of which the last takes a card from the waste."""
    waste = view.root[2]
    for state, steps in view.successors(view.root):
        if steps[0][0] in waste:
            yield steps
        # The next hint could undo a first play that gains nothing, and an unseen card may fill a space.
        if len(steps) == 1 and state[1:] != view.root[1:] and 0 not in state[0]:
            yield from (steps + then for _, then in view.successors(state) if then[0][0] in waste)


def _racing(guesses: list[Position], head_starts: dict[Line, int], glance: int) -> Work[Line]:
    totals, spent, judge = dict.fromkeys(head_starts, 0), 0, Judge(guesses[0].rules)
    for guess in guesses:
        for line in totals:
            end = after(guess, line)
            search = planner.endings(View(after(end, look_through(end))), judge, glance)
            (found, best), work = yield from count_work(search)
            goes_on = found or best.value == planner.WON
            totals[line] += head_starts[line] + (chance(best.value) if goes_on else 0)
            spent += work // planner.JUDGEMENT_WORK
        leader = max(totals.values())
        totals = {line: total for line, total in totals.items() if total > leader - _OUT_OF_THE_RACE}
        if len(totals) == 1 or spent >= _RACE:
            break
    return max(totals, key=lambda line: totals[line])
