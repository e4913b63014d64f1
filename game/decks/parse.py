"""Reads a deal from text. Numbers and plain lists of cards are read here, and the rest by `reader.py`."""

from game.decks import MAX_DECK_LENGTH
from game.engine import Deal, NotationError, Rules, numbered_deal
from game.engine.cards import CARD_OF_CODE
from game.engine.errors import Fault


def parse_deal(text: str, rules: Rules | None = None) -> Deal:
    """Read a deal number, a deck as people write it, or a Solvitaire deal file.

    Text that names its piles is checked against the layout of `rules` when they are given.
    """
    # Links and saved games hold what `str(deal)` wrote, and start-up should not load a reader for that.
    number = text.strip("\ufeff").strip().removeprefix("#")
    if len(text) <= MAX_DECK_LENGTH and number[number.startswith(("+", "-")) :].isdecimal():
        if len(number) > 30:
            raise NotationError(Fault("no-such-deal", number))
        return numbered_deal(int(number))
    if len(text) == 104:
        cards = tuple([CARD_OF_CODE.get(text[at : at + 2], -1) for at in range(0, 104, 2)])
        if sorted(cards) == list(range(52)):
            return Deal(cards)
    from game.decks.reader import read_whole_deal

    return read_whole_deal(text, rules)
