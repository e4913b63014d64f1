"""Reads the cards of a written deck or a deck file, and checks that they make a whole deck."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.decks import MAX_DECK_LENGTH, decode_text
from game.decks.lines import TokenLine, cards_in, deck_lines, without_footer
from game.decks.piles import TWOS, dealing_order
from game.decks.solvitaire import solvitaire_cards
from game.decks.tables import table_in
from game.decks.tokens import GAP, fold, tokens_of
from game.engine.cards import Card
from game.engine.deals import Deal, numbered_deal
from game.engine.errors import Fault, NotationError
from game.engine.rules import LAYOUTS, Rules

_DOCUMENTS = {"{\\rtf": "RTF", "%PDF": "PDF", "PK\x03\x04": "Office", "<!DOCTYPE": "HTML", "<html": "HTML"}
_DEAL_NUMBER = re.compile(r'(?:(?:deal|game) ?(?:number|no\.?)?[\s:=#,;"]*)?([0-9]{1,30})', re.IGNORECASE)
# What is left of letters and suits that were saved, or read, in the wrong encoding.
_LOST_LETTERS = re.compile(r"\0|\ufffd\w\b|\b\w\ufffd|\b[2-9]\?\W+\w+\?|â™")
_SYMPTOMS = ("no-cards", "not-a-deal", "bad-card", "unknown-word", "other-letter", "not-a-deck")


def file_text(data: bytes) -> str:
    """The text of a deck file, of which one byte more than the limit is enough to refuse it."""
    text = decode_text(data)
    _check_plain(text, len(data))
    return text


def read_deal(text: str, rules: Rules | None) -> Deal:
    """The deal that the text stands for, which must be whole."""
    found = read_cards(text, rules)
    with _blame_encoding(text):
        return found if isinstance(found, Deal) else _whole(found, rules)


def read_cards(text: str, rules: Rules | None) -> list[Card] | Deal:
    """The cards in dealing order, however many, with `GAP` for one not given; or a numbered deal."""
    _check_plain(text, len(text))
    text = text.strip("\ufeff")
    if braced := re.search(r'^[^\S\n]*\{\s*"', text, re.MULTILINE):  # a title may come first
        return solvitaire_cards("\n" * text.count("\n", 0, braced.start()) + text[braced.start() :], rules)
    if "\nBase rank " in text and "\nOutcome " in text:  # as `demon show` prints
        raise NotationError(Fault("a-position"))
    with _blame_encoding(text):
        return _written_cards(text.splitlines(), rules)


@contextmanager
def _blame_encoding(text: str) -> Iterator[None]:
    """Report a fault in the cards as a bad encoding, if the text shows signs of one."""
    try:
        yield
    except NotationError as error:
        if isinstance(error.fact, Fault) and error.fact.kind in _SYMPTOMS and _LOST_LETTERS.search(text):
            raise NotationError(Fault("bad-encoding")) from None
        raise


def _check_plain(text: str, size: int) -> None:
    if name := next((name for start, name in _DOCUMENTS.items() if text.startswith(start)), None):
        raise NotationError(Fault("a-document", name=name))
    if size > MAX_DECK_LENGTH:
        raise NotationError(Fault("deck-too-long", numbers=(MAX_DECK_LENGTH,)))


def _whole(cards: list[Card], rules: Rules | None) -> Deal:
    if not cards:
        raise NotationError(Fault("no-cards"))
    # Where the twos start the foundations, they need not be written.
    added = TWOS if rules and rules.layout == "twos" and not set(cards) & set(TWOS) else []
    if GAP in cards and len(cards + added) > 52:
        raise NotationError(Fault("bad-card", "??", numbers=(cards.index(GAP) + 1,)))
    if sorted(cards + added) != list(range(52)):
        raise NotationError(Fault("not-a-deck", cards=tuple(cards + added)))
    reserve = LAYOUTS["twos"].reserve
    return Deal((*cards[:reserve], *added, *cards[reserve:]))


def _written_cards(texts: list[str], rules: Rules | None) -> list[Card] | Deal:
    lines = [TokenLine(number, tokens) for number, text in enumerate(texts, 1) if (tokens := tokens_of(text))]
    lines = without_footer(lines)
    if table := table_in(texts, lines):
        return dealing_order(deck_lines(without_footer(table)), rules)
    if not cards_in(lines):
        if len(hashed := [text[1:] for text in texts if re.match(r"#\d", text)]) == 52:
            return _written_cards(hashed, rules)  # `#1 7D` is a comment only where there are other cards
        alone = (_DEAL_NUMBER.fullmatch(fold(text).strip(' \t",;')) for text in texts)
        numbers = {int(found[1]) for found in alone if found}
        if len(numbers) > 8:  # a table's ranks or row numbers, without the rest
            raise NotationError(Fault("no-cards"))
        if len(numbers) > 1:
            raise NotationError(Fault("several-deals"))
        if numbers and sum(len(line.tokens) for line in lines) < 48:  # too few to be an unreadable deck
            return numbered_deal(numbers.pop())
        if len(lines) == 1 and len(only := texts[lines[0].number - 1].strip()) < 20:
            raise NotationError(Fault("not-a-deal", only))
    return dealing_order(deck_lines(lines), rules)
