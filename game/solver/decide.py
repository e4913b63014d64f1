"""Runs the complete search, and the proofs of loss that prune it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from math import inf

from game.engine import Position
from game.solver.guide import Guide, Weights, family, tuned_weights
from game.solver.last_pass import LastPass
from game.solver.model import REDEALS, Model, SearchState
from game.solver.refute import Refuter
from game.solver.tree import Tree

_TURN = 64  # states of the complete search between the refuter's turns
_SLICE = 100  # nodes between yields
_LEAST_EFFORT, _MOST_EFFORT = 100, 1000  # relaxed states spent on a real one of the last pass


class Decider:
    """The search of one position. After `run` it has a winning `line`, is `lost`, or has met a limit."""

    def __init__(
        self,
        position: Position,
        most_nodes: int | None,
        most_states: int,
        weights: Mapping[str, Weights] | None = None,
    ) -> None:
        weights = weights or tuned_weights()
        self.model = model = Model(position)
        self.tree = Tree(model.root)
        self.guide = Guide(model, weights[family(model)])
        self.refuter = Refuter(model, self.tree, weights["relaxed"])
        self.most_nodes = inf if most_nodes is None else most_nodes
        self.most_states = most_states
        self.nodes = 0
        self.line: list[SearchState] = []
        self.lost = False

    @cached_property
    def last_pass(self) -> LastPass:
        return LastPass(self.model)

    def run(self) -> Iterator[None]:
        """Search until there is a verdict or a limit is reached, yielding every few milliseconds."""
        model, tree, pause = self.model, self.tree, _SLICE
        try:
            for tried, index in enumerate(tree.grow(model.successors, model.is_won, self.guide), 1):
                if self.nodes >= self.most_nodes:
                    return
                self.nodes += 1
                if model.has_last_pass:
                    self._judge(index)
                if tried % _TURN == 0 and not model.on_last_pass:
                    self.nodes += self.refuter.take_turn(index)
                if self.nodes >= pause:
                    if self._size() > self.most_states:
                        return
                    pause = self.nodes + _SLICE
                    yield None
        finally:
            self.refuter.close()
        if tree.goal is not None:
            self.line = tree.path(tree.goal)
        self.lost = not self.line

    def _judge(self, index: int) -> None:
        """Try a state of the last pass in the relaxed game, and cut it if it is lost there."""
        state = self.tree.states[index]
        self.guide.tangles = None
        if state is None or state[REDEALS]:
            return
        # The longer no win is found, the likelier a loss, and the relaxed game is quicker at those.
        won, nodes = self.last_pass.judge(state, min(_LEAST_EFFORT + self.nodes // 50, _MOST_EFFORT))
        self.nodes += nodes
        if won:
            self.guide.tangles, self.guide.winning_keys = self.last_pass.tangles, self.last_pass.winning_keys
        elif won is False:
            self.tree.cut(index)

    def _size(self) -> int:
        """The memory in use, in states of the complete search."""
        relaxed = self.last_pass.size() if self.model.has_last_pass else 0
        return len(self.tree.states) + self.refuter.size() + relaxed
