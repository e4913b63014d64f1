"""Puts a deck's cards in dealing order, by the piles and numbers that its lines give."""

from collections import Counter
from itertools import dropwhile, pairwise
from typing import NamedTuple

from game.decks.lines import TokenLine, cards_in
from game.decks.tokens import GAP, LABELS, Token, is_rank_or_suit
from game.decks.words import DEALING_ORDER, PileName
from game.engine.cards import Card, rank_of
from game.engine.errors import Fault, NotationError
from game.engine.rules import LAYOUTS, Rules

TWOS = [1, 14, 27, 40]
_NO_PILE = -1
_STOCK = DEALING_ORDER.index("stock")
_STOCK_SIZES = {52 - sum(layout) for layout in LAYOUTS.values()}


class _WrittenCard(NamedTuple):
    token: Token
    line: int
    pile: int  # its place in the dealing order
    firm: bool  # its pile is named by more than a remark
    part: int  # the 3 of `Column 3`
    number: int | None  # the 3 of `3. 7H`


def dealing_order(lines: list[TokenLine], rules: Rules | None) -> list[Card]:
    """The cards of these lines in dealing order. Raises `NotationError` if they could mean two decks."""
    entries = _entries(lines)
    _check_letters([entry.token for entry in entries])
    if not _names_piles(lines, entries):
        _check_not_a_table(lines)
        return _numbered_cards(entries)
    if stray := next((entry for entry in entries if entry.pile == _NO_PILE), None):
        raise NotationError(Fault("no-pile", stray.token.typed, numbers=(stray.line,)))
    for pile in range(len(DEALING_ORDER)):
        check_numbers_can_sort([(entry.line, entry.part) for entry in entries if entry.pile == pile])
    entries.sort(key=lambda entry: entry.part)
    piles = {
        name: _numbered_cards([entry for entry in entries if entry.pile == at])
        for at, name in enumerate(DEALING_ORDER)
    }
    if piles["waste"]:
        raise NotationError(Fault("a-position"))
    return check_layout(piles, rules)


def check_layout(piles: dict[PileName, list[Card]], rules: Rules | None) -> list[Card]:
    """The piles' cards, if they make the layout of the rules. Piles still being written get gaps."""
    reserve, up, columns, stock = (piles[name] for name in DEALING_ORDER if name != "waste")
    if not up and rules and rules.layout == "twos":
        up = TWOS
    dealt = (reserve, up, columns)
    sizes = (len(reserve), len(up), len(columns))
    layout = next((name for name, known in LAYOUTS.items() if known == sizes), None)
    if layout and (layout != "twos" or sorted(up) == TWOS):
        if rules and rules.layout != layout:
            raise NotationError(Fault("other-layout", rules.layout, layout))
        return reserve + up + columns + stock
    wanted = LAYOUTS[rules.layout if rules else "standard"]
    if layout or sum(sizes) + len(stock) >= 52 or any(map(int.__gt__, sizes, wanted)):
        raise NotationError(Fault("not-an-opening", numbers=(*sizes, *wanted)))
    padded = (pile + [GAP] * (size - len(pile)) for pile, size in zip(dealt, wanted, strict=True))
    return [card for pile in (*padded, stock) for card in pile]


def check_numbers_can_sort(numbered: list[tuple[int, int | None]]) -> None:
    """Refuse numbers that would move cards, unless none is missing or skipped: a slip would move one too.

    Each item is a line of the text and the number that it gives, if any.
    """
    given = [number for _, number in numbered if number is not None]
    if given == sorted(given):
        return
    run = sorted(set(given))
    if run[0] == 0 and given.count(0) > 1:  # a pile's name without a number, and one with
        run[0] = -1
    step = 10 if not any(number % 10 for number in run) else 1
    strays = [after for before, after in pairwise(run) if after - before != step]
    for line, number in numbered:
        if number is None or number in strays[-1:]:
            raise NotationError(Fault("misnumbered", numbers=(line,)))


def _entries(lines: list[TokenLine]) -> list[_WrittenCard]:
    entries: list[_WrittenCard] = []
    pile, firm, part = _NO_PILE, False, 0
    for line in lines:
        number, before = None, ""
        for token in _label_first(line.tokens):
            if token.kind in LABELS:
                pile, firm, part = token.value, token.kind == "pile", 0
            elif token.kind == "number" and before in LABELS:
                part = token.value
            elif token.kind == "number":
                number = token.value
            elif token.kind == "unknown":
                raise NotationError(_not_understood(token, line, len(entries) + 1))
            else:
                entries.append(_WrittenCard(token, line.number, pile, firm, part, number))
            before = token.kind
    return entries


def _label_first(tokens: list[Token]) -> list[Token]:
    """Move a line's only label to its front, since it names the whole line even from its end."""
    labels = [at for at, token in enumerate(tokens) if token.kind in LABELS]
    if len(labels) != 1 or any(token.kind != "number" for token in tokens[labels[0] + 1 :]):
        return tokens
    label, rest = tokens[labels[0] :], tokens[: labels[0]]
    return [*label, Token("number", "", 0), *rest] if len(label) == 1 else label + rest


def _not_understood(token: Token, line: TokenLine, place: int) -> Fault:
    """The fault in a token that is no card. In `7 of Dimonds` it is not the 7's, but the next word's."""
    after = next((second for first, second in pairwise(line.tokens) if first is token), token)
    if is_rank_or_suit(token.typed) and after.kind == "unknown" and not is_rank_or_suit(after.typed):
        token = after
    if token.typed.isalpha() and len(token.typed) > 2:
        return Fault("unknown-word", token.typed, numbers=(line.number,))
    return Fault("bad-card", token.typed, numbers=(place,))


def _check_letters(cards: list[Token]) -> None:
    """Refuse a rank that is written two ways: a lone B among three Js is more likely a slip than a jack."""
    letters = Counter((rank_of(card.value), card.rank) for card in cards if card.rank)
    usual = {rank: letter for (rank, letter), _ in reversed(letters.most_common())}
    for place, card in enumerate(cards, 1):
        if card.rank and card.rank != (letter := usual[rank_of(card.value)]):
            raise NotationError(Fault("other-letter", card.typed, letter, (place,)))


def _names_piles(lines: list[TokenLine], entries: list[_WrittenCard]) -> bool:
    """Whether the labels say where cards lie, or only remark on a deck that is in dealing order."""
    if len({entry.pile for entry in entries}) == 1 and len(entries) > max(_STOCK_SIZES):
        for line in lines:
            named = [token.value for token in line.tokens if token.kind == "pile"]
            if len(set(named)) > 2 and named != sorted(named):
                raise NotationError(Fault("piles-run-together"))
        return False
    places = [(entry.pile, entry.part) for entry in entries]
    # The title `Deck` seems to name the stock, but has too few cards below it to be one.
    later = list(dropwhile(lambda place: place[0] == _STOCK, places))
    if len(places) - len(later) <= sum(LAYOUTS["standard"]):
        places = later
    return any(entry.firm for entry in entries) or places != sorted(places)


def _check_not_a_table(lines: list[TokenLine]) -> None:
    """Refuse lines that shorten like a stock and a reserve side by side: they read across or down."""
    lengths = [cards_in([line]) for line in lines]
    tallest, second = (sum(length > column for length in lengths) for column in (0, 1))
    dwindling = lengths == sorted(lengths, key=lambda length: length == 1)
    if dwindling and tallest in _STOCK_SIZES and second in {layout.reserve for layout in LAYOUTS.values()}:
        raise NotationError(Fault("no-header"))


def _numbered_cards(entries: list[_WrittenCard]) -> list[Card]:
    numbered = [(entry.part, entry.number, entry.line) for entry in entries if entry.number is not None]
    for before, after in pairwise(numbered):
        if after < before:
            raise NotationError(Fault("misnumbered", numbers=(after[2],)))
    return [entry.token.value for entry in entries]
