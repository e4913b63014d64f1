"""Cards and their notation. A card is `suit * 13 + rank`, with the ace as rank 0."""

from typing import TypeAlias

from game.engine.errors import Fault, NotationError

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")  # for style sheets and files; players get game.text
RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

CODES = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARD_OF_CODE = {code: card for card, code in enumerate(CODES)}

# Outlined and filled suit symbols become letters; emoji and text selectors go.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


def rank_of(card: Card) -> int:
    return card % 13


def suit_of(card: Card) -> int:
    return card // 13


def is_red(card: Card) -> bool:
    return 13 <= card < 39


def card_code(card: Card) -> str:
    """A card as notation, links and stored games write it: `TH`."""
    return CODES[card]


def card_label(card: Card) -> str:
    """A card as the command line shows it: `10♥`."""
    return RANK_LABELS[card % 13] + SUIT_SYMBOLS[card // 13]


def parse_card(text: str) -> Card:
    """Read `TH`, `10h` or `10♥`."""
    card = CARD_OF_CODE.get(text.translate(_PLAIN_SUITS).upper().replace("10", "T"))
    if card is None:
        raise NotationError(Fault("not-a-card", text))
    return card
