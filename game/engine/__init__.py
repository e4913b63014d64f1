"""The rules of Demon, in plain Python. The same code runs natively and in the browser."""

from game.engine.cards import Card, card_code, card_label, parse_card
from game.engine.deals import LAST_DEAL, Deal, numbered_deal
from game.engine.errors import IllegalMoveError, NotationError
from game.engine.legal import legal_moves
from game.engine.moves import DRAW, FOUNDATION, Move, format_moves, parse_move, parse_moves
from game.engine.outcome import Outcome, outcome
from game.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from game.engine.rules import DEMON, OPTIONS, PRESETS, Rules, parse_rules
from game.engine.summary import position_json
from game.engine.turns import Step, Turn, play, replay, start, take_turn

__all__ = [
    "COLUMNS", "DEMON", "DRAW", "FOUNDATION", "FOUNDATIONS", "LAST_DEAL", "OPTIONS", "PRESETS",
    "Card", "Deal", "IllegalMoveError", "Move", "NotationError", "Outcome", "Pile", "Position", "Rules",
    "Step", "Turn",
    "card_code", "card_label", "format_moves", "legal_moves", "numbered_deal", "outcome",
    "parse_card", "parse_move", "parse_moves", "parse_rules", "play", "position_json",
    "replay", "start", "take_turn",
]  # fmt: skip
