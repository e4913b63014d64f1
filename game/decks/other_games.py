"""Recognises the layout of another solitaire, whose 52 cards would otherwise be read as a deck."""

from itertools import pairwise

from game.decks.lines import TokenLine, cards_in
from game.decks.words import DEALING_ORDER, OTHER_GAMES

# The cards in each of a run of lines. Lines of one length are left out, as any deck may be wrapped so.
_SHAPES = (
    [7, 7, 7, 7, 6, 6, 6, 6],  # FreeCell, a column to a line
    [1, 2, 3, 4, 5, 6, 7],  # Klondike and Pyramid
    [7, 6, 5, 4, 3, 2, 1],  # Klondike, a row to a line
    [1, 6, 7, 8, 9, 10, 11],  # Yukon
)
_FOUNDATIONS, _COLUMNS = DEALING_ORDER.index("foundations"), DEALING_ORDER.index("columns")
_COLUMNS_OF_OTHER_GAMES = range(5, 14)


def is_another_game(lines: list[TokenLine]) -> bool:
    """Whether a whole deck's lines have the shape, the piles or the heading of another game."""
    if cards_in(lines) < 52:
        return False
    lengths = [length for line in lines if (length := cards_in([line]))]
    return (
        any(lengths[at : at + len(shape)] == shape for shape in _SHAPES for at in range(len(lengths)))
        or any(map(_names_another_game, lines))
        or any(map(_names_a_fifth_column, lines))
        or _has_only_foundations(lines)
    )


def _names_another_game(line: TokenLine) -> bool:
    """Whether the line is a heading such as `FreeCell 617`, and not a sentence that mentions the game."""
    words = {token.typed.upper() for token in line.tokens if token.kind == "unknown"}
    return bool(words) and words <= OTHER_GAMES


def _names_a_fifth_column(line: TokenLine) -> bool:
    return any(
        (label.kind, label.value) == ("pile", _COLUMNS)
        and number.kind in ("number", "digits")
        and number.value in _COLUMNS_OF_OTHER_GAMES
        for label, number in pairwise(line.tokens)
    )


def _has_only_foundations(lines: list[TokenLine]) -> bool:
    """Whether the foundations are the one pile that is named, and hold cards that no other line has."""
    piles = [token.value for line in lines for token in line.tokens if token.kind == "pile"]
    first = next(line for line in lines if cards_in([line]))
    named_first = any(token.kind == "pile" for token in first.tokens)
    return piles == [_FOUNDATIONS] and named_first and cards_in(lines) == 52
