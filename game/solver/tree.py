"""Best-first search over the states of a game, real or relaxed."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import sqrt

from game.solver.guide import Guide
from game.solver.model import KEY, REACH, SearchState

_INDEX_BITS = 30  # a waiting state is one integer: its score, then its number counted downwards
_LAST_INDEX = (1 << _INDEX_BITS) - 1


class Tree:
    """The states found so far, numbered from the root, 0.

    Flat lists of numbers and plain tuples give the garbage collector almost nothing to pause over.
    """

    def __init__(self, root: SearchState) -> None:
        self.states: list[SearchState | None] = [root]  # None: known to be lost
        self.parents = [-1]
        self.first_child = [0]
        self.seen = {root[KEY]: root[REACH]}  # for each key, the talon cards already tried from it
        self.goal: int | None = None

    def grow(
        self,
        successors: Callable[[SearchState], list[SearchState]],
        is_goal: Callable[[SearchState], bool],
        guide: Guide,
        lost: dict[int, int] | None = None,
    ) -> Iterator[int]:
        """Yield each state's number before expanding it, until there is a goal or nothing is left.

        `lost` is the `seen` of earlier searches of the same game that found nothing.
        """
        states, parents, first_child, seen = self.states, self.parents, self.first_child, self.seen
        rate, crowding = guide.rate, guide.weights.crowding
        queues: dict[int, list[int]] = {}  # the states waiting, by kind
        turns: dict[int, int] = {}  # how many of each kind have been tried
        delays: dict[int, int] = {}  # what that adds to their scores
        agenda: list[tuple[int, int]] = []  # the kinds that have states waiting, most urgent first
        following: int | None = 0  # an only child does not wait
        while following is not None or agenda:
            if following is None:
                _, kind = heappop(agenda)
                queue = queues[kind]
                index = _LAST_INDEX - (heappop(queue) & _LAST_INDEX)
                count = turns[kind] = turns.get(kind, 0) + 1
                # The power 3/8, by square roots because every machine rounds those alike.
                delay = delays[kind] = int(crowding * sqrt(sqrt(count * sqrt(count)))) << _INDEX_BITS
                if queue:
                    heappush(agenda, (queue[0] + delay, kind))
                else:
                    del queues[kind]
            else:
                index, following = following, None
            state = states[index]
            if state is None:
                continue
            if is_goal(state):
                self.goal = index
                return
            yield index
            if states[index] is None:
                continue
            first_child[index] = len(states)
            children = successors(state)
            for child in children:
                key = child[KEY]
                tried = seen.get(key)
                if tried is None and (not lost or (tried := lost.get(key)) is None):
                    seen[key] = child[REACH]
                elif untried := child[REACH] & ~tried:
                    seen[key] = tried | untried
                    _, tops, talon, cursor, redeals, _, step = child
                    child = key, tops, talon, cursor, redeals, untried, step
                else:
                    continue
                if len(children) == 1:
                    following = len(states)
                else:
                    kind, score = rate(child)
                    entry = (score << _INDEX_BITS) + _LAST_INDEX - len(states)
                    if kind in queues:
                        heappush(queues[kind], entry)
                    else:
                        queues[kind] = [entry]
                        heappush(agenda, (entry + delays.get(kind, 0), kind))
                states.append(child)
                parents.append(index)
                first_child.append(0)

    def lineage(self, index: int) -> list[int]:
        """The numbers of the states from the root to this one."""
        numbers = []
        while index >= 0:
            numbers.append(index)
            index = self.parents[index]
        return numbers[::-1]

    def path(self, index: int) -> list[SearchState]:
        """The states from the root to this one."""
        return [state for number in self.lineage(index) if (state := self.states[number])]

    def cut(self, index: int) -> None:
        """Give up a state that is known to be lost, and all that came from it."""
        states, parents = self.states, self.parents
        doomed = [index]
        while doomed:
            index = doomed.pop()
            states[index] = None
            child = self.first_child[index]
            while child < len(parents) and parents[child] == index:
                if states[child]:
                    doomed.append(child)
                child += 1
