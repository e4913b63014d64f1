"""The compiled search in place of the Python's: the same answers, some twenty times sooner."""

import ctypes
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from game import data
from game.coach.no_peek import planner
from game.coach.no_peek.judge import UNITS, Judge, file_name, network_for, weights_in
from game.coach.no_peek.knowledge import SURFACE, State, Steps, View
from game.coach.no_peek.planner import JUDGEMENT_WORK, Node
from game.coach.work import Work
from game.engine import FOUNDATION
from tools.self_play import compiled, use_rules, use_weights

Cards, Byte, Int = ctypes.c_uint64, ctypes.c_uint8, ctypes.c_int


def struct(**fields: Any) -> Any:
    return type("Struct", (ctypes.Structure,), {"_fields_": list(fields.items())})


CState = struct(
    columns=Cards * 4, up=Cards, loose=Cards, demon=Cards, talon=Byte * 36, size=Byte, cursor=Byte,
    redeals=Byte, left=Byte,
)  # fmt: skip
CView = struct(root=CState, demons=Cards * 14, unseen_stock=Int)
CNode = struct(
    state=CState, value=Int, steps=Int, parent=Int, move=Int, drawing=ctypes.c_bool, first=Int, last=Int
)


def state_in_c(state: State) -> Any:
    columns, up, talon, cursor, redeals, left, demon = state
    slots = tuple([card.bit_length() - 1 for card in talon])
    return CState(columns, up, sum(talon), demon, slots, len(talon), cursor, redeals, left)


def view_in_c(view: View) -> Any:
    return CView(state_in_c(view.root), tuple(view.demons), view.unseen_stock)


def state_in_python(state: Any, width: int) -> State:
    talon = tuple([1 << slot for slot in state.talon[: state.size]])
    return tuple(state.columns[:width]), state.up, talon, state.cursor, state.redeals, state.left, state.demon


@cache
def shipped(network: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        helper = compiled(network, Path(folder))
    use_weights(helper, weights_in(data.read(file_name(network)), UNITS[network]))
    return helper


class StandIn:
    """`endings` and `chance_after` as in the planner, except that only the finalists are listed."""

    def __init__(self, helper_for: Callable[[str], ctypes.CDLL] = shipped) -> None:
        self._helper_for = helper_for

    def install(self) -> None:
        vars(planner).update(endings=self.endings, chance_after=self.chance_after)

    def endings(self, view: View, _judge: Judge, budget: int) -> Work[tuple[list[Node], Node]]:
        helper = self._helper(view)
        helper.endings.restype = ctypes.c_bool
        goes_on = helper.endings(ctypes.byref(view_in_c(view)), budget)
        best = CNode.in_dll(helper, "best")
        won = best.value == planner.WON
        if not (goes_on or won or Int.in_dll(helper, "waiting")):
            best = CNode.in_dll(helper, "furthest")
        listed = 0 if won else min(Int.in_dll(helper, "found_count").value, planner.FINALISTS)
        found = [_node(helper, view, node) for node in (CNode * listed).in_dll(helper, "found")]
        answer = found, found[0] if found else _node(helper, view, best)
        yield Int.in_dll(helper, "used").value * JUDGEMENT_WORK
        return answer

    def chance_after(self, view: View, _judge: Judge, ending: Node, budget: int) -> Work[float]:
        helper = self._helper(view)
        helper.chance_after.restype = ctypes.c_double
        node = CNode(state_in_c(ending.state), steps=len(ending.steps))
        answer: float = helper.chance_after(ctypes.byref(view_in_c(view)), ctypes.byref(node), budget)
        yield Int.in_dll(helper, "used").value * JUDGEMENT_WORK
        return answer

    def _helper(self, view: View) -> ctypes.CDLL:
        helper = self._helper_for(network_for(view.rules))
        use_rules(helper, view.rules)
        return helper


def _node(helper: ctypes.CDLL, view: View, node: Any) -> Node:
    nodes = ctypes.pointer(CNode.in_dll(helper, "nodes"))
    return Node(node.value, state_in_python(node.state, len(view.root[0])), _steps(nodes, node), node.drawing)


def _steps(nodes: Any, node: Any) -> Steps:
    """Read back from the moves that `put` and `slide` in knowledge.c number."""
    if node.parent < 0:
        return ()
    parent, (slot, to) = nodes[node.parent], divmod(abs(node.move), 8)
    if node.move >= 0:
        return (*_steps(nodes, parent), (1 << slot, to + SURFACE))
    under = next(column for column in parent.state.columns if column >> slot & 1) >> slot + 1 << slot + 1
    return (*_steps(nodes, parent), (1 << slot, to), (under & -under, FOUNDATION))
