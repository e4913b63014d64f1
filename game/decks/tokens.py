"""Splits one line of a written deck into tokens: cards, names of piles, numbers and everything else."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.decks import words

TokenKind: TypeAlias = Literal[
    "card",
    "gap",  # `??`, a card that is not known yet
    "pile",
    "remark",  # a pile's name that may be no more than a title or a comment
    "number",  # `7.`, which is never a rank
    "digits",  # `7`, which may be one
    "half",  # a rank or a suit by itself
    "filler",
    "unknown",
]
LABELS = ("pile", "remark")
GAP = -1


class Token(NamedTuple):
    kind: TokenKind
    typed: str
    # The card, the number, or the pile's place in the dealing order. A filler has the pile whose name its
    # comment is a slip away from, if there is one.
    value: int = GAP
    rank: str = ""  # the letter or digits that a card's rank is written with
    suit_first: bool = False


# One character for one, so that a place in the folded line is the same place in the line as typed.
_FOLD = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("АВКавк、", "ABKABK,")
_RANK = "|".join(sorted(words.RANK_LETTERS, key=len, reverse=True))
_SUIT = "|".join(words.SUIT_LETTERS)
_LETTER = r"(?:[^\W_]|[♠-♧❤?])"
_PIECES = re.compile(
    rf"""(?P<character>[\U0001f0a0-\U0001f0df])
    |(?P<number>[0-9]{{1,9}})(?=[.):](?![0-9]+\b))
    |(?P<move>(?:{_RANK})(?:{_SUIT})-[F1-4](?!{_LETTER}))
    |(?P<ace>as(?=\ de\ ))  # French, and anywhere else the ace of spades
    |(?P<word>[^\W\d_]{{3,}}(?=[0-9]\b)|{_LETTER}+)
    |(?P<mark>[^\s,;|"'“”\[\].\u200b\ufeff\ufe0e\ufe0f])""",
    re.VERBOSE | re.IGNORECASE,
)
_ORDERS = [re.compile(f"(?i)((?:{one})(?:{other}))") for one, other in ((_RANK, _SUIT), (_SUIT, _RANK))]
_COMMENT = re.compile(r"^\s*#(?![,;\t])|(?<=.)#(?![0-9])|//")


def fold(text: str) -> str:
    """Full-width characters, and Russian letters that look Latin, as plain Latin ones."""
    return text.translate(_FOLD)


_RANKS = words.RANK_LETTERS | {fold(word): rank for word, rank in words.RANK_WORDS.items()}
_SUITS = words.SUIT_LETTERS | {fold(word): suit for word, suit in words.SUIT_WORDS.items()}
_FILLERS = set(map(fold, words.FILLERS))


def tokens_of(line: str) -> list[Token]:
    """The tokens of a line. A comment is left out, unless all that it does is to name piles."""
    comment = _COMMENT.search(fold(line))
    tokens = _tokens(line[: comment.start()] if comment else line)
    said = _tokens(line[comment.end() :]) if comment else []
    if comment and tokens:
        tokens.append(Token("filler", comment[0]))  # it can tell a title from the cards below
    if all(token.kind in ("pile", "remark", "number", "digits", "filler") for token in said):
        for before, token in pairwise(
            [Token("filler", ""), *(token for token in said if token.kind != "filler")]
        ):
            if token.kind in LABELS:
                tokens.append(token._replace(kind="remark"))
            elif before.kind in LABELS:
                tokens.append(token)
    elif meant := nearest_word("".join(token.typed for token in said if token.kind != "filler"), words.PILES):
        tokens.append(Token("filler", "#", words.PILES[meant]))
    return tokens


def card_of(typed: str) -> Token | None:
    """Read one card, with its rank and suit in either order.

    D is the queen or diamonds, and the other half always settles which.
    """
    code = _key(typed)
    return _card(typed, code[:-1], code[-1:], False) or _card(typed, code[1:], code[:1], True)


def is_rank_or_suit(typed: str) -> bool:
    return _key(typed) in _RANKS or _key(typed) in _SUITS


def resembles_rank_or_suit(typed: str) -> bool:
    """Whether a word is the name of a rank or a suit, or a slip away from one."""
    return bool(nearest_word(typed, [*_RANKS, *_SUITS]))


def nearest_word(typed: str, known: Iterable[str]) -> str:
    """The known word that is at most a slip away from what was typed, or "" if there is none."""
    return next(iter(get_close_matches(_key(typed), known, n=1, cutoff=0.75)), "")


def _key(typed: str) -> str:
    return fold(typed).upper()


def _card(typed: str, rank: str, suit: str, suit_first: bool) -> Token | None:
    if rank not in _RANKS or suit not in _SUITS:
        return None
    in_words = rank not in words.RANK_LETTERS or suit not in words.SUIT_LETTERS
    spelling = "" if in_words else rank.replace("T", "10")
    return Token("card", typed, _SUITS[suit] * 13 + _RANKS[rank], spelling, suit_first)


def _tokens(line: str) -> list[Token]:
    found: list[Token] = []
    for piece in _PIECES.finditer(fold(line)):
        typed = line[piece.start() : piece.end()]
        if piece["word"]:
            found += _word(typed)
        elif piece["number"]:
            found.append(Token("number", typed, int(typed)))
        elif piece["ace"]:
            found.append(Token("half", typed))
        elif piece["character"]:
            found.append(_character(typed))
        else:
            found.append(Token("filler" if piece["mark"] else "unknown", typed))
    tokens = [token for token in found if token.kind == "filler"]
    meant = (token for token in found if token.kind != "filler")
    for loose, run in groupby(meant, lambda token: token.kind in ("half", "digits")):
        alike = list(run)
        tokens += _pair_halves(alike) if loose else alike
    return tokens


def _word(typed: str) -> list[Token]:
    key = _key(typed)
    if key in words.PILES:
        return [Token("remark" if key in words.ALSO_TITLES else "pile", typed, words.PILES[key])]
    if key.isdecimal() and len(key) < 10:
        return [Token("digits", typed, int(key))]
    if key in _SUITS or (key in _RANKS and key != "AS"):
        return [Token("half", typed)]
    if key in _FILLERS:
        return [Token("filler", typed)]
    return _run_of_cards(typed) if key.strip("?") else [Token("gap", typed)]


def _run_of_cards(typed: str) -> list[Token]:
    """Read one card or several run together. A long run is split, so that a slip is named by itself."""
    parts = max((order.split(fold(typed)) for order in _ORDERS), key=len)
    if (slips := len("".join(parts[::2]))) and len(parts[1::2]) <= max(2, slips):
        return [Token("unknown", typed)]
    tokens = []
    for part in filter(None, parts):
        piece, typed = typed[: len(part)], typed[len(part) :]
        tokens.append(card_of(piece) or Token("unknown", piece))
    return tokens


def _character(typed: str) -> Token:
    """Read a playing-card character. Unicode has 16 places a suit, with a knight before the queen."""
    row, place = divmod(ord(typed) - 0x1F0A0, 16)
    if place in (0, 12, 15):
        return Token("unknown", typed)
    return Token("card", typed, (3 - row) * 13 + place - (1 if place < 12 else 2))


def _pair_halves(halves: list[Token]) -> list[Token]:
    """Join ranks and suits that are written apart, as in `7 D` and `seven of diamonds`.

    Where one is left over, as in `2 D 7`, the first numbers the line.
    """
    numbered = len(halves) % 2 and halves[0].kind == "digits" and all(map(_pair, halves[1::2], halves[2::2]))
    tokens, at = halves[:numbered], int(numbered)
    while at < len(halves):
        card = _pair(*halves[at : at + 2]) if at + 1 < len(halves) else None
        tokens.append(card or halves[at])
        at += 2 if card else 1
    return tokens


def _pair(first: Token, second: Token) -> Token | None:
    typed, one, other = f"{first.typed} {second.typed}", _key(first.typed), _key(second.typed)
    return _card(typed, one, other, False) or _card(typed, other, one, True)
