"""A position as plain data, for `demon show --json`."""

from game.engine.cards import CODES, RANKS, SUITS
from game.engine.legal import legal_moves
from game.engine.outcome import outcome
from game.engine.position import Pile, Position


def position_json(position: Position) -> dict[str, object]:
    """Every pile with its top card last, the legal moves and the outcome."""

    def codes(pile: Pile) -> list[str]:
        return [CODES[card] for card in pile]

    return {
        "base": RANKS[position.base],
        "reserve": codes(position.reserve),
        "foundations": {letter: codes(position.foundation(suit)) for suit, letter in enumerate(SUITS)},
        "columns": [codes(column) for column in position.columns],
        "stock": codes(position.stock),
        "waste": codes(position.waste),
        "pass": position.pass_number,
        "legal": sorted(map(str, legal_moves(position))),
        "outcome": outcome(position),
    }
