"""Demon solitaire. The names exported here are the public Python API; see docs/command-line.md."""

from typing import TYPE_CHECKING, Any

from game.decks.parse import parse_deal
from game.engine import (
    PRESETS,
    Deal,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Rules,
    legal_moves,
    numbered_deal,
    outcome,
    parse_move,
    parse_rules,
    position_json,
    start,
)
from game.engine import play as make_move  # `game.play` is a subpackage
from game.engine.errors import Fault, InputError, Refusal

if TYPE_CHECKING:
    from game.solver.search import Solution, solve

__all__ = [
    "PRESETS", "Deal", "IllegalMoveError", "Move", "NotationError", "Position", "Rules", "Solution",
    "legal_moves", "make_move", "numbered_deal", "outcome", "parse_deal", "parse_move", "parse_rules",
    "position_json", "solve", "start",
]  # fmt: skip


def _describe_in_english(fact: Fault | Refusal) -> str:
    from game.text.faults import in_english  # Loaded by the first error, and not at start-up.

    return in_english(fact)


InputError.describe = _describe_in_english


def __getattr__(name: str) -> Any:
    # The page imports this package on its way to the table, and should not pay for the search.
    if name in ("Solution", "solve"):
        from game.solver import search

        return getattr(search, name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")
