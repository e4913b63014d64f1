"""Cards and ranks, as they are read and as they are spoken."""

from game.engine import Card
from game.engine.cards import RANK_LABELS, SUIT_SYMBOLS, rank_of, suit_of
from game.text import formats
from game.text.catalogue import Phrase, Text, say

_RANK_NAMES = {0: Phrase("ace"), 10: Phrase("jack"), 11: Phrase("queen"), 12: Phrase("king")}
_OF_SUIT = (
    Phrase("{rank} of clubs"),
    Phrase("{rank} of diamonds"),
    Phrase("{rank} of hearts"),
    Phrase("{rank} of spades"),
)
_A_RANK = {
    0: Phrase("an ace"),
    7: Phrase("an 8"),
    10: Phrase("a jack"),
    11: Phrase("a queen"),
    12: Phrase("a king"),
}


def rank_label(rank: int) -> str:
    """A rank as the cards print it: `7`, or the court letter of the player's language."""
    return RANK_LABELS[rank] if 0 < rank < 10 else formats.in_use.courts[(rank - 10) % 13]


def label(card: Card) -> Text:
    """A card as it is shown, `10♥`. The page gives it the suit's colour."""
    return Text.of([(rank_label(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)], card)])


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]() if rank in _RANK_NAMES else RANK_LABELS[rank]


def spoken(card: Card) -> Text:
    """A card as it is read out: `10 of hearts`."""
    return _OF_SUIT[suit_of(card)](rank=rank_name(rank_of(card)))


def a_rank(rank: int) -> Text:
    """A rank with its article: `an ace`, `a 7`."""
    # Translators: a card of that rank, from 2 to 10, as in "Foundations start with a 7".
    return _A_RANK[rank]() if rank in _A_RANK else say("a {number}", number=RANK_LABELS[rank])
