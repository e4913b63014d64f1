"""What people call ranks, suits and piles, in capitals. No word has two meanings, except D and AS."""

from typing import Literal, TypeAlias

PileName: TypeAlias = Literal["reserve", "foundations", "columns", "waste", "stock"]
Heading: TypeAlias = Literal["card", "rank", "suit", "pile", "number"]


def _numbered(*spellings: str) -> dict[str, int]:
    return {word: index for index, words in enumerate(spellings) for word in words.split()}


# English, German (B D K), French (V D R), Polish (W D K) and Russian. The ace's T here is the Cyrillic one;
# the other Russian letters that look Latin are folded into Latin ones before they are looked up.
RANK_LETTERS = _numbered("A 1 Т", *"23456789", "10 T", "J 11 B V W", "Q 12 D Д", "K 13 R")
SUIT_LETTERS = _numbered("C ♣ ♧", "D ♦ ♢", "H ♥ ♡ ❤", "S ♠ ♤")

RANK_WORDS = _numbered(
    "ACE AS ASS ТУЗ", "TWO DEUCE", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN",
    "JACK KNAVE BUBE VALET ВАЛЕТ", "QUEEN DAME ДАМА", "KING KÖNIG ROI КОРОЛЬ",
)  # fmt: skip
SUIT_WORDS = _numbered(
    "CLUB CLUBS KREUZ TRÈFLE ТРЕФ ТРЕФЫ",
    "DIAMOND DIAMONDS KARO CARREAU БУБЕН БУБНЫ БУБИ",
    "HEART HEARTS HERZ CŒUR COEUR ЧЕРВЕЙ ЧЕРВЫ ЧЕРВИ",
    "SPADE SPADES PIK PIQUE ПИК ПИКИ",
)

DEALING_ORDER: tuple[PileName, ...] = ("reserve", "foundations", "columns", "waste", "stock")
PILES = _numbered(
    "RESERVE DEMON", "BASE FOUNDATION FOUNDATIONS", "COL COLUMN COLUMNS TABLEAU", "WASTE",
    "STOCK TALON HAND DECK",
)  # fmt: skip
ALSO_TITLES = {"DEMON", "DECK"}
OTHER_GAMES = {"FREECELL", "FREECELLS", "KLONDIKE", "YUKON"}

_HEADINGS: dict[Heading, str] = {
    "card": "CARD CARDS CODE KARTE CARTE КАРТА",
    "rank": "RANK VALUE FACE WERT VALEUR",
    "suit": "SUIT FARBE COULEUR МАСТЬ",
    "pile": "PILE PILES",
    "number": "NO NR N NUM NUMBER POS POSITION ORDER INDEX ROW LINE",
}
HEADINGS = {word: heading for heading, words in _HEADINGS.items() for word in words.split()}
FILLERS = {"OF", "DE", "THE", "AND", "DEAL", "GAME", *HEADINGS}
