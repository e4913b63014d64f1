"""Reads and writes a game as an address: `?deal=42&rules=canfield&moves=3C-4,D`."""

from collections.abc import Mapping
from typing import NamedTuple

from game.decks.parse import parse_deal
from game.engine import (
    DEMON,
    PRESETS,
    Deal,
    Move,
    NotationError,
    Rules,
    format_moves,
    parse_moves,
    parse_rules,
)
from game.engine.errors import Fault


class Link(NamedTuple):
    deal: Deal | None  # None: any deal under these rules
    rules: Rules
    preset: str  # the one that the rules are written as a change to
    moves: list[Move]

    def query(self) -> str:
        """No character of the notation needs escaping in an address."""
        changes = [
            f"{name}={self.rules.option(name)}" for name in self.rules.changes_from(PRESETS[self.preset])
        ]
        rules = f"&rules={','.join([self.preset, *changes])}" if self.rules != DEMON else ""
        moves = f"&moves={format_moves(self.moves, ',')}" if self.moves else ""
        return f"?deal={self.deal}{rules}{moves}"


def mended(query: str) -> str:
    """A query as it was before a message ran it into the end of a sentence, or escaped it for HTML."""
    return query.replace("&amp;", "&").rstrip(".,;:!)")


def read_link(parameters: Mapping[str, str]) -> Link | None:
    """The game that an address asks for, if any. Each part has its own limit on size."""
    if not parameters.keys() & {"deal", "rules", "moves"}:
        return None
    rules = parse_rules(parameters.get("rules", ""))
    first = parameters.get("rules", "").lower().partition(",")[0].strip()
    preset = first if first in PRESETS else "demon"
    moves = parse_moves(parameters.get("moves", ""))
    if "deal" in parameters:
        return Link(parse_deal(parameters["deal"], rules), rules, preset, moves)
    if moves:
        raise NotationError(Fault("no-deal"))
    return Link(None, rules, preset, moves)
