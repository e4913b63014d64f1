"""Planning over known cards: the best way to the next moment at which an unseen card turns up.

A best-first search lists the ways to get there, and the judge ranks them. Once the stock is known, the
best few are then tried against every card that the reserve could turn up next.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.coach.no_peek.judge import CERTAIN, SCALE, Judge, chance
from game.coach.no_peek.knowledge import State, Steps, View
from game.coach.proofs import prove
from game.coach.work import Line, Work
from game.engine import DRAW, FOUNDATION, Position, take_turn
from game.solver.bits import BASES, DECK, each

# Budgets are counted in judgements.
SEARCH = 900
REPLY = 200  # for the search beyond each finalist; twice this while some card has no place
PERSISTENCE = 8  # how many times its budget a search may use while it has found no way on
FINALISTS = 12
FULL_REPLIES = 7  # more finalists than this share as much between them
TRIES_A_CARD = 10

# With only a few cards unseen, the solver can afford to try the very best plans against guesses at them.
GUESS_NODES = 500
_FEW_UNSEEN = 4
_SOLVED_FINALISTS = 4
_VERDICT_CHANCES = {"winnable": CERTAIN, "unknown": CERTAIN // 3, "unwinnable": 0}

FINALISTS_MARGIN = SCALE
WON = 100 * SCALE

JUDGEMENT_WORK = 7


class Costs(NamedTuple):
    """Corrections to the judge, in its units."""

    step: int  # taken off a plan for each of its steps
    later: int  # the same, for a step that is made once the next card is known
    depth: int  # the same, for the order of searching
    haste: int  # added for each card that leaves the talon, and for each that goes up


# With unlimited passes a play is better left until more is known. With few, it may be now or never.
PATIENT = Costs(step=20, later=10, depth=30, haste=0)
PRESSED = Costs(step=2, later=2, depth=4, haste=20)


def _costs(view: View) -> Costs:
    return PRESSED if view.rules.passes else PATIENT


class Node(NamedTuple):
    """A state, and how the search got there."""

    value: int
    state: State
    steps: Steps
    drawing: bool = False  # it ends a plan by turning up unseen stock cards


class Frontier:
    """The states that a search has yet to look beyond, best first."""

    def __init__(self, view: View, root: State) -> None:
        self._view, self._depth_cost = view, _costs(view).depth
        self._waiting: list[tuple[int, int, Node, Node | None]] = [(0, 0, Node(0, root, ()), None)]
        self._seen: dict[tuple[int, ...], int] = {}
        self.used = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def push(self, node: Node, parent: Node) -> None:
        heappush(self._waiting, (self._depth_cost * len(node.steps) - node.value, self.used, node, parent))

    def pop(self) -> tuple[Node, Node | None]:
        return heappop(self._waiting)[2:]

    def admits(self, state: State) -> bool:
        """Whether the state is new, or has talon cards within reach that it lacked before."""
        columns, up, talon, cursor, redeals, left, _ = state
        rules = self._view.rules
        ahead, again = self._view.reach(talon, cursor, redeals)
        reach = ahead if rules.passes else ahead | again
        key: tuple[int, ...]
        if rules.moves == "runs":  # runs slide between twins, so the arrangement does not matter
            key = (up, left, redeals, sum(columns), sum([1 << column.bit_length() for column in columns]))
        else:
            key = (up, left, redeals, *sorted(columns))
        known = self._seen.get(key)
        if known is not None and not reach & ~known:
            return False
        self._seen[key] = reach | (known or 0)
        self.used += 1
        return True


def planning(position: Position) -> Work[Line]:
    """The moves up to the next unseen card. Failing that, those that gain most; none if nothing does."""
    view, judge = View(position), Judge(position.rules)
    found, best = yield from endings(view, judge, SEARCH)
    finalists = [node for node in found[:FINALISTS] if node.value >= found[0].value - FINALISTS_MARGIN]
    if len(finalists) < 2 or view.unseen_stock or not all(node.state[5] for node in finalists):
        return view.written_out(position, best.steps) + (DRAW,) * best.drawing
    chances: dict[Line, float] = {}
    reply = REPLY * FULL_REPLIES // max(len(finalists), FULL_REPLIES)
    for node in finalists:
        chances[view.written_out(position, node.steps)] = yield from chance_after(view, judge, node, reply)
    ranked = sorted(chances, key=lambda line: -chances[line])
    if len(position.unseen()) <= _FEW_UNSEEN:
        ranked = ranked[:_SOLVED_FINALISTS]
        for line in ranked:
            chances[line] += 2 * (yield from _chance_by_solver(position, line))
    return max(ranked, key=lambda line: chances[line])


def endings(view: View, judge: Judge, budget: int) -> Work[tuple[list[Node], Node]]:
    """The ways to an unseen card, best first, and the best of them or else the state to settle for."""
    found: list[Node] = []
    frontier, costs = Frontier(view, view.root), _costs(view)

    def worth(state: State, drawing: bool = False) -> int:
        return judge(view, state, drawing) + costs.haste * (state[1].bit_count() - len(state[2]))

    furthest = likeliest = Node(-WON, view.root, ())
    exits: dict[Steps, list[Steps]] = {}  # from each state that has been looked beyond
    while frontier and frontier.used < (budget if found else budget * PERSISTENCE):
        node, parent = frontier.pop()
        before = frontier.used
        if view.unseen_stock:
            frontier.used += 1
            value = worth(node.state, drawing=True) - costs.step * len(node.steps)
            found.append(Node(value, node.state, node.steps, drawing=True))
        exits[node.steps] = []
        for state, step in view.successors(node.state):
            steps, turns_up = node.steps + step, not state[6] and state[5] < view.root[5]
            if turns_up:
                exits[node.steps].append(step)
                if parent and step in exits[parent.steps]:
                    continue  # the step before could just as well be made afterwards, knowing more
            if state[1] == DECK:
                yield (frontier.used - before) * JUDGEMENT_WORK
                return [], Node(WON, state, steps)
            if not frontier.admits(state):
                continue
            child = Node(worth(state), state, steps)
            if turns_up:
                found.append(Node(child.value - costs.step * len(steps), state, steps))
                continue
            frontier.push(child, node)
            # A plan must end with a gain, or the next one could undo its last step.
            if not found and _remaining(state) < _remaining(node.state):
                furthest = child if _remaining(state) < _remaining(furthest.state) else furthest
                likeliest = child if child.value > likeliest.value else likeliest
        yield (frontier.used - before) * JUDGEMENT_WORK
    found.sort(key=lambda ending: -ending.value)
    return found, found[0] if found else likeliest if frontier else furthest


def chance_after(view: View, judge: Judge, ending: Node, budget: int) -> Work[float]:
    """The chance of a win, over the cards that could turn up, if each is then played as well as it can be.

    Until it is played, the new card makes no difference to the others, so one search serves for all.
    """
    columns, up, talon = ending.state[:3]
    unseen = DECK ^ (up | sum(columns) | sum(talon))
    values: dict[int, list[int]] = {card: [] for card in each(unseen)}
    homeless = trying = unseen
    frontier, costs = Frontier(view, ending.state), _costs(view)
    while frontier and trying:
        node, parent = frontier.pop()
        cost, judged = costs.step * len(ending.steps) + costs.later * len(node.steps), -frontier.used
        for card, state in _plays(view, node.state, parent and parent.state, trying):
            values[card].append(judge(view, state) - cost)
            homeless &= ~card
            trying &= ~card if len(values[card]) >= TRIES_A_CARD else DECK
            judged += 1
        if not _fills(view, node.state) and frontier.used < (2 * budget if homeless else budget):
            for state, step in view.successors(node.state):
                if frontier.admits(state):
                    frontier.push(Node(judge(view, state), state, node.steps + step), node)
        yield (judged + frontier.used) * JUDGEMENT_WORK
    total = sum(chance(max(found)) for found in values.values() if found)
    if frontier.used >= 2 * budget:  # a longer search might yet have found them a place
        total += sum(chance(judge(view, (*ending.state[:6], card))) for card in each(homeless)) // 2
    return total / len(values)


def _chance_by_solver(position: Position, line: Line) -> Work[float]:
    """The share of wins after the line, over orders of the reserve that put each card in each place."""
    unseen = tuple(sorted(position.unseen()))
    turns = [unseen[first:] + unseen[:first] for first in range(len(unseen))]
    orders = dict.fromkeys(turns + [order[::-1] for order in turns])
    total = 0
    for order in orders:
        guess = position._replace(reserve=order + position.reserve[-1:])
        for move in line:
            guess = take_turn(guess, move).position
        total += _VERDICT_CHANCES[(yield from prove(guess, GUESS_NODES, shorten=False)).verdict]
    return total / len(orders)


def _fills(view: View, state: State) -> bool:
    return 0 in state[0] and view.rules.spaces != "free"


def _plays(view: View, state: State, parent: State | None, cards: int) -> Iterator[tuple[int, State]]:
    """For each of the cards, were it on top of the reserve: where it can go now and could not a step ago."""
    if _fills(view, state):
        for card in each(cards & ~BASES if parent else cards):
            yield card, view.settled((*state[:6], card))
        return
    lifted = (*state[:5], state[5] - 1, 0)
    for to in (FOUNDATION, *range(len(state[0]))):
        fitting = _fitting(view, state, to) & ~(_fitting(view, parent, to) if parent else 0)
        for card in each(cards & fitting):
            yield card, view.put(lifted, card, to)


def _fitting(view: View, state: State, to: int) -> int:
    if to == FOUNDATION:
        return view.building.ready(state[1])[0]
    column = state[0][to]
    return view.building.children[column & -column] if column else DECK ^ BASES


def _remaining(state: State) -> int:
    """Falls with every gain; a card on a foundation counts most."""
    return len(state[2]) + state[5] - 4 * state[1].bit_count()
