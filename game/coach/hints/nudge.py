"""Tells a player who has gone round the stock without playing where to look. It never peeks."""

from typing import Literal, TypeAlias

from game.engine import DRAW, FOUNDATION, Position, legal_moves, outcome
from game.engine.game import Game
from game.engine.legal import moves_of_top_card
from game.engine.outcome import within_reach

# Where to look: a card of the reserve, a column or the stock can be played, or a run must slide first.
Nudge: TypeAlias = Literal["reserve", "column", "stock", "slide"]


def nudge(game: Game) -> Nudge | None:
    """Where a play can be found, if a whole pass has gone by since a card last moved. Otherwise None."""
    now = game.position
    if not _drew_a_whole_pass(game) or outcome(now) != "playing":
        return None
    return _where_to_look(now)


def _drew_a_whole_pass(game: Game) -> bool:
    """Whether the latest moves are all draws, and cover a whole pass in which no card was taken."""
    now, reached_the_end = game.position, False
    for cursor in range(game.cursor, -1, -1):
        then = game.position_at(cursor)
        if (then.columns, then.foundations) != (now.columns, now.foundations):
            return False
        reached_the_end = reached_the_end or not then.stock
        if reached_the_end and then.stock and not then.waste:
            return True
        if cursor and game.moves[cursor - 1] != DRAW:
            return False
    return False


def _where_to_look(position: Position) -> Nudge:
    plays = [move for move in legal_moves(position) if move != DRAW and move.card not in position.waste]
    if any(move.card in position.reserve for move in plays):
        return "reserve"
    if any(move.to == FOUNDATION for move in plays):
        return "column"
    if any(moves_of_top_card(position, card, "waste") for card in within_reach(position)):
        return "stock"
    return "slide"
