"""Reads the cards of a written deck or a deck file, and checks that they make a whole deck."""

import json
import re

from game.decks import MAX_DECK_LENGTH
from game.decks.lines import TokenLine, cards_in, deck_lines, is_heading, without_footer
from game.decks.other_games import is_another_game
from game.decks.piles import TWOS, dealing_order
from game.decks.solvitaire import solvitaire_cards
from game.decks.tables import table_in
from game.decks.tokens import GAP, Token, fold, tokens_of
from game.engine.cards import Card
from game.engine.deals import Deal, numbered_deal
from game.engine.errors import Fault, NotationError
from game.engine.rules import LAYOUTS, Rules

_DOCUMENTS = {"{\\rtf": "RTF", "%PDF": "PDF", "PK\x03\x04": "Office", "<!DOCTYPE": "HTML", "<html": "HTML"}
_DEAL_NUMBER = re.compile(r'(?:(?:deal|game) ?(?:number|no\.?)?[\s:=#,;"]*)?([0-9]{1,30})', re.IGNORECASE)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
_MOST_STRAY_TOKENS = 8  # numbers, ranks or suits that the notes round a deal number may hold


def file_text(data: bytes) -> str:
    """Decode a deck file, refusing one that is not plain text or is longer than the limit."""
    text = data.decode(json.detect_encoding(data), "replace")
    _check_plain(text, len(data))
    return text


def read_whole_deal(text: str, rules: Rules | None) -> Deal:
    """The deal that the text stands for, which must be whole."""
    found = read_cards(text, rules)
    return found if isinstance(found, Deal) else _whole(found, rules)


def read_cards(text: str, rules: Rules | None) -> list[Card] | Deal:
    """The cards in dealing order, however many, with `GAP` for one not given; or a numbered deal."""
    _check_plain(text, len(text))
    text = text.strip("\ufeff")
    if braced := re.search(r'^[^\S\n]*\{\s*"', text, re.MULTILINE):  # a title may come first
        return solvitaire_cards("\n" * text.count("\n", 0, braced.start()) + text[braced.start() :], rules)
    if "\nBase rank " in text and "\nOutcome " in text:  # as `demon show` prints
        raise NotationError(Fault("a-position"))
    texts = text.splitlines()
    try:
        return _written_cards(texts, rules)
    except NotationError as error:
        typed = getattr(error.fact, "typed", "")
        if typed and any(typed in line and _UNREADABLE in line for line in texts):
            raise NotationError(Fault("bad-encoding")) from None
        raise


def _check_plain(text: str, size: int) -> None:
    if name := next((name for start, name in _DOCUMENTS.items() if text.startswith(start)), None):
        raise NotationError(Fault("a-document", name=name))
    controls = len(_CONTROL_CHARACTER.findall(text))
    if controls > 2 and controls + text.count(_UNREADABLE) > len(text) / 4:
        raise NotationError(Fault("not-text"))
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
    if is_another_game(lines):
        raise NotationError(Fault("another-game"))
    if not cards_in(lines):
        if len(hashed := [text[1:] for text in texts if re.match(r"#\d", text)]) == 52:
            return _written_cards(hashed, rules)  # `#1 7D` is a comment only where there are other cards
        if sum(len(re.findall(r"\w\?", text)) for text in texts) >= 48:
            raise NotationError(Fault("bad-encoding"))  # a spreadsheet has saved each suit's symbol as `?`
        if deal := _deal_by_number(texts, lines):
            return deal
        if len(lines) == 1:
            _refuse_lone_line(texts[lines[0].number - 1].strip(), lines[0].tokens)
    return dealing_order(deck_lines(lines), rules)


def _deal_by_number(texts: list[str], lines: list[TokenLine]) -> Deal | None:
    """The deal whose number stands alone on a line, in a text that has no cards."""
    tokens = [token for line in lines for token in line.tokens]
    if sum(token.kind == "half" for token in tokens) > _MOST_STRAY_TOKENS:  # ranks without their suits
        return None
    alone = (_DEAL_NUMBER.fullmatch(fold(text).strip(' \t",;')) for text in texts)
    numbers = {int(found[1]) for found in alone if found}
    if len(numbers) > _MOST_STRAY_TOKENS:  # a table's row numbers, without the rest
        raise NotationError(Fault("no-cards"))
    if len(numbers) > 1:
        raise NotationError(Fault("several-deals"))
    unreadable_deck = len(tokens) >= 48
    return numbered_deal(numbers.pop()) if numbers and not unreadable_deck else None


def _refuse_lone_line(typed: str, tokens: list[Token]) -> None:
    """Refuse a header with no rows, or a few characters that are neither a number nor cards."""
    if any(map(str.isalpha, typed)) and is_heading(tokens):
        raise NotationError(Fault("only-a-header", typed))
    if len(typed) < 20:
        raise NotationError(Fault("not-a-deal", typed))
