"""Proves states lost in relaxed games, starting with those that cost the real search most."""

from collections.abc import Generator, Iterator

from game.solver.guide import Guide, Weights, family
from game.solver.model import KEY, REACH, TALON, Model, SearchState
from game.solver.relaxed import Relaxation
from game.solver.tree import Tree

LADDER = (0, 6, 12, 18, 24)  # how many talon cards are exact in the relaxations tried on a state
FREE_LADDER = (0, 2, 3, 5, 7, 9, 12)  # any exact card may fill a free space, so each multiplies the states
_SHARE = 9  # the nodes of a turn, for each rung
_BIAS = 200  # the larger this is, the more of them go to states near the root
_ROOT_BLAME = 12  # refuting the root ends the search, and its near descendants would repeat its work


class RelaxedSearch:
    """The search of one relaxed game, and what it has learnt. It is one rung of a ladder of them."""

    def __init__(self, model: Model, exact: int, weights: Weights) -> None:
        self.game = Relaxation(model, exact)
        self.weights = weights
        self.won: dict[int, int] = {}  # for each key, a reach that is enough to win
        self.lost: dict[int, int] = {}
        self.growing: list[Tree] = []

    def size(self) -> int:
        """The memory in use, in states of the real search."""
        unfinished = sum(len(tree.states) + 10 for tree in self.growing)
        return (len(self.lost) + len(self.won)) // 3 + unfinished

    def refutes(self, state: SearchState) -> Generator[int, None, bool]:
        """Whether the real state is lost even here. Yields the nodes that each slice took."""
        model = self.game.model
        tree = Tree(self.game.ease(state))
        self.growing.append(tree)
        try:
            for _ in tree.grow(self.game.successors, self._is_goal, Guide(model, self.weights), self.lost):
                yield 1
        finally:
            self.growing.remove(tree)
        if tree.goal is None:
            self.lost.update(tree.seen)
            return True
        for key, _, talon, cursor, redeals, _, _ in tree.path(tree.goal):
            self.won[key] = model.reach(talon, cursor, redeals)
        return False

    def _is_goal(self, state: SearchState) -> bool:
        enough = self.won.get(state[KEY])
        return self.game.is_won(state) or (enough is not None and not enough & ~state[REACH])


class Refuter:
    """Shares its effort among the ancestors of the states that the real search is seen working on."""

    def __init__(self, model: Model, tree: Tree, weights: Weights) -> None:
        self.tree = tree
        # With free spaces so many ways lead to a dead end that cutting one of them saves little.
        self.root_only = family(model) == "free spaces" and model.rules.draw > 1
        ladder: tuple[int, ...] = FREE_LADDER if self.root_only else LADDER
        if model.rules.draw == 1:  # no card hides another, so exact cards would prove little more
            ladder = ladder[:1]
        self.rungs = [
            RelaxedSearch(model, exact, weights) for exact in ladder if exact < len(model.root[TALON])
        ]
        self.blame: dict[int, int] = {}  # how often each state was an ancestor of the one being tried
        self.spent: dict[int, int] = {}
        self.attempts: dict[int, Iterator[int]] = {}
        self.settled: set[int] = set()  # states that have been through every rung
        self.credit = 0

    def size(self) -> int:
        """The memory in use, in states of the real search."""
        return sum(rung.size() for rung in self.rungs)

    def close(self) -> None:
        """Drop the unfinished attempts, which refer back to this object and would keep its tables alive."""
        self.attempts.clear()

    def take_turn(self, index: int) -> int:
        """Work on the states that led to this one, and say how many nodes that took."""
        blame, spent = self.blame, self.spent
        lineage = [0] if self.root_only else self.tree.lineage(index)
        suspects = [number for number in lineage if number not in self.settled]
        for number in suspects:
            blame[number] = blame.get(number, 0) + (1 if number else _ROOT_BLAME)
        self.credit = allowed = min(self.credit, 0) + _SHARE * len(self.rungs)
        while self.credit > 0 and suspects and self.tree.states[index]:
            suspect = max(suspects, key=lambda n: (blame[n] << 20) // (spent.get(n, 0) + _BIAS))
            if suspect not in self.attempts:
                self.attempts[suspect] = self._attempt(suspect)
            before = self.credit
            for nodes in self.attempts[suspect]:
                self.credit -= nodes
                if self.credit <= 0:
                    break
            else:
                del self.attempts[suspect]
                self.settled.add(suspect)
                suspects.remove(suspect)
            spent[suspect] = spent.get(suspect, 0) + before - self.credit
        return allowed - self.credit

    def _attempt(self, index: int) -> Iterator[int]:
        state = self.tree.states[index]
        if state is None:
            return
        for rung in self.rungs:
            if (yield from rung.refutes(state)):
                self.tree.cut(index)
                return
