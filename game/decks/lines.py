"""Tells the lines of a deck from a title above it and a note below it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.decks.tokens import GAP, LABELS, Token, resembles_rank_or_suit
from game.decks.words import DEALING_ORDER

_WASTE = DEALING_ORDER.index("waste")
_MOST_CARDS_IN_A_TITLE = 25


class TokenLine(NamedTuple):
    """A line of the text: its number, counted from 1, and its tokens."""

    number: int
    tokens: list[Token]


def cards_in(lines: Iterable[TokenLine]) -> int:
    return sum(token.kind in ("card", "gap") for line in lines for token in line.tokens)


def without_footer(lines: list[TokenLine]) -> list[TokenLine]:
    """The lines without those that follow a whole deck and hold no cards."""
    end = len(lines)
    if cards_in(lines) >= 52:
        while not cards_in([lines[end - 1]]):
            end -= 1
    return lines[:end]


def deck_lines(lines: list[TokenLine]) -> list[TokenLine]:
    """The lines that hold the deck. Each token left is a card, a gap, a label, a number or unknown."""
    lines = _classify_digits(_with_misspelt_piles(lines))
    start = _start_of_whole_deck(lines)
    if start is None:
        start = next((at for at, line in enumerate(lines[:-1]) if not _is_prose(line)), len(lines) - 1)
    return [TokenLine(number, [t for t in tokens if t.kind != "filler"]) for number, tokens in lines[start:]]


def _with_misspelt_piles(lines: list[TokenLine]) -> list[TokenLine]:
    """Read a comment such as `# stokc` as its pile's name, if other piles are named and that one is not.

    Its cards would otherwise pass for part of the pile above.
    """
    named = {token.value for line in lines for token in line.tokens if token.kind in LABELS}
    if len(named) < 2:
        return lines

    def mend(token: Token) -> Token:
        is_misspelt = token.kind == "filler" and token.value not in (GAP, _WASTE, *named)
        return token._replace(kind="remark") if is_misspelt else token

    return [TokenLine(number, list(map(mend, tokens))) for number, tokens in lines]


def _classify_digits(lines: list[TokenLine]) -> list[TokenLine]:
    """Read bare digits as a number after a pile's name or where they begin several lines, else as a slip."""
    begun = [next((token.kind for token in line.tokens if token.kind != "filler"), None) for line in lines]
    numbered = sum(kind == "digits" and cards_in([line]) > 0 for kind, line in zip(begun, lines, strict=True))
    settled = []
    for line in lines:
        tokens, expected = [], numbered > 1 and cards_in([line]) > 0
        for token in line.tokens:
            kind = "number" if token.kind == "digits" and expected else token.kind
            tokens.append(token._replace(kind="unknown" if kind in ("digits", "half") else kind))
            expected = expected if kind == "filler" else kind in LABELS
        settled.append(TokenLine(line.number, tokens))
    return settled


def _start_of_whole_deck(lines: list[TokenLine]) -> int | None:
    """The index of the line where the last 52 cards start, or None if what is above them is no title.

    A line above them is a title unless it is written just as they are.
    """
    start, count = len(lines), 0
    while start and count < 52:
        start -= 1
        count += cards_in([lines[start]])
    if count != 52 or cards_in(lines[:start]) > _MOST_CARDS_IN_A_TITLE:
        return None
    styles = {_style(token) for line in lines[start:] for token in line.tokens}
    above = [line for line in lines[:start] if cards_in([line])]
    if any(styles.issuperset(map(_style, line.tokens)) for line in above):
        return None
    while start and is_heading(lines[start - 1].tokens):
        start -= 1
    return start


def _style(token: Token) -> tuple[str, str, bool]:
    return token.kind, token.typed.upper() if token.kind == "filler" else token.rank, token.suit_first


def is_heading(tokens: list[Token]) -> bool:
    """Whether a line only names piles or a table's columns."""
    return all(token.kind in (*LABELS, "number", "filler") for token in tokens)


def _is_prose(line: TokenLine) -> bool:
    """Whether a line is words, and not cards with a slip such as `QQ 5C` or `7 of Dimonds`."""
    unknown = [token.typed for token in line.tokens if token.kind == "unknown"]
    long_words = sum(len(word) > 3 and not resembles_rank_or_suit(word) for word in unknown)
    named = any(token.kind != "filler" for token in line.tokens)
    return long_words > cards_in([line]) or not named
