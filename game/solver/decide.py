"""The complete search, and the proofs of loss that prune it."""

from collections.abc import Generator, Iterator
from math import inf

from game.engine import Position
from game.solver.guide import Guide, LastPassGuide
from game.solver.last_pass import LastPass
from game.solver.model import Model, State
from game.solver.refute import Refuter
from game.solver.tree import Tree

_TURN = 64  # nodes of the complete search between the refuter's turns
_SLICE = 120  # nodes between yields on the last pass
_LEAST_EFFORT, _MOST_EFFORT = 100, 600  # relaxed states spent on a real one


class Decision:
    """Once `run` has ended there is a winning `line`, or the position is `lost`, or a limit was reached."""

    def __init__(self, position: Position, most_nodes: int | None, most_states: int) -> None:
        self.model = Model(position)
        self.most_nodes = inf if most_nodes is None else most_nodes
        self.most_states = most_states
        self.nodes = 0
        self.line: list[State] = []
        self.lost = False

    def run(self) -> Iterator[None]:
        """Yields every few milliseconds."""
        tree = Tree(self.model.root)
        finished = yield from (self._judging_each if self.model.last_pass else self._taking_turns)(tree)
        if tree.goal is not None:
            self.line = tree.path(tree.goal)
        self.lost = finished and not self.line

    def _taking_turns(self, tree: Tree) -> Generator[None, None, bool]:
        growth = tree.grow(self.model.successors, self.model.is_won, Guide(self.model))
        refuter = None
        try:
            for tried, index in enumerate(growth, 1):
                if self.nodes >= self.most_nodes:
                    return False
                self.nodes += 1
                if tried % _TURN == 0:
                    refuter = refuter or Refuter(self.model, tree)
                    self.nodes += refuter.take_turn(index)
                    if len(tree.states) + refuter.size() > self.most_states:
                        return False
                    yield None
        finally:
            if refuter:
                refuter.close()
        return True

    def _judging_each(self, tree: Tree) -> Generator[None, None, bool]:
        """The last pass is eased so cheaply that every state can be tried there first."""
        relaxed, guide, pause = LastPass(self.model), LastPassGuide(self.model), _SLICE
        for index in tree.grow(self.model.successors, self.model.is_won, guide):
            if self.nodes >= self.most_nodes:
                return False
            state = tree.states[index]
            assert state
            # The longer no win is found, the likelier a loss, and the relaxed game is quicker at those.
            won, nodes = relaxed.judge(state, min(_LEAST_EFFORT + self.nodes // 100, _MOST_EFFORT))
            self.nodes += 1 + nodes
            guide.hopeful = won is True
            if won is False:
                tree.cut(index)
            if self.nodes >= pause:
                if len(tree.states) + relaxed.size() > self.most_states:
                    return False
                pause = self.nodes + _SLICE
                yield None
        return True
