"""Reads a table with a header, such as a spreadsheet's, and hands it on as plain lines."""

import csv
import re

from game.decks.lines import TokenLine, cards_in
from game.decks.piles import check_numbers_can_sort
from game.decks.tokens import Token, fold, nearest_word, tokens_of
from game.decks.words import DEALING_ORDER, HEADINGS, Heading
from game.engine.errors import Fault, NotationError

_HEADINGS = {fold(word): heading for word, heading in HEADINGS.items()}
_LONG_NUMBER_HEADINGS = ("POSITION", "NUMBER", "ORDER", "INDEX")
_SPREAD = (DEALING_ORDER.index("foundations"), DEALING_ORDER.index("columns"))
_TITLE_LINES = 20
_LARGEST = 200  # rows or columns; no table of 52 cards needs more, and the work grows with their product

Row = tuple[int, list[str]]  # the line's number, and a cell for each of the header's


def table_in(texts: list[str], lines: list[TokenLine]) -> list[TokenLine] | None:
    """The lines that a table stands for, or None if there is no table."""
    for at, line in enumerate(lines[:_TITLE_LINES] if len(lines) <= _LARGEST else ()):
        if cards_in(lines[:at]) > 4:
            break
        below = lines[at + 1 :]
        table = _table(texts[line.number - 1], [(row.number, texts[row.number - 1]) for row in below])
        # Otherwise it was a title that looks like a header.
        if cards_in(table) >= max(1, min(cards_in(below), 52)):
            return table
        if not cards_in(lines) and sum(bool(row.tokens) for row in table) > _TITLE_LINES:
            return table  # its cards cannot be read, and the first of them will be named
    return None


def _table(first: str, others: list[tuple[int, str]]) -> list[TokenLine]:
    """The rows as plain lines, or none if the first line is not a header to the others."""
    top = fold(first)
    header = _cells(top, top)[:_LARGEST]
    headings = [_heading(cell) for cell in header]
    labels = [_label(cell) for cell in header]
    if "suit" in headings and "rank" not in headings and "card" not in headings and "number" in headings:
        headings[headings.index("number")] = "rank"
    lists_cards = "card" in headings or ("rank" in headings and "suit" in headings)
    lists_piles = len({label[0].value for label in labels if label}) > 2
    # With only spaces between its words, a header must be nothing but headings, over rows parted likewise.
    known = all(headings) or all(
        label or heading == "number" for label, heading in zip(labels, headings, strict=True)
    )
    aligned = known and not any(_delimiter(text) for _, text in others)
    if not (_delimiter(top) or aligned) or sum(map(bool, header)) < 2 or not (lists_cards or lists_piles):
        return []
    below = [(number, cells) for number, text in others if (cells := _cells(text, top)) != header]
    if overlong := [(number, cells[len(header) :]) for number, cells in below if any(cells[len(header) :])]:
        number, extra = overlong[0]
        if len(overlong) < len(below) / 8 and cards_in([TokenLine(number, tokens_of(" ".join(extra)))]):
            raise NotationError(Fault("long-row", numbers=(number,)))
        return []  # not a header, but a title with commas in it
    rows = _in_order([(number, cells + [""] * len(header)) for number, cells in below], headings)
    return _card_to_a_row(rows, headings) if lists_cards else _pile_to_a_column(rows, header, labels)


def _delimiter(top: str) -> str:
    return max(filter(top.count, "\t|;,"), key=top.count, default="")


def _cells(text: str, top: str) -> list[str]:
    """Split a row as the header is split: by its delimiter, or else by the heading above each cell."""
    if delimiter := _delimiter(top):
        marked = re.sub("[，；、]", lambda wide: fold(wide[0]), text)
        return [
            cell.strip() for cell in next(csv.reader([marked], delimiter=delimiter, skipinitialspace=True))
        ]
    field = r"\S+(?: \S+)*" if "  " in top.strip() else r"\S+(?: [1-4]\b(?=\s|$))?"
    spans, found = [match.span() for match in re.finditer(field, top)], list(re.finditer(field, text))
    if len(found) >= min(len(spans), _LARGEST):
        return [match[0] for match in found]
    cells = [""] * len(spans)
    for match in found:
        gaps = [max(left - match.end(), match.start() - right) for left, right in spans]
        cells[gaps.index(min(gaps))] += f" {match[0]}"
    return cells


def _heading(cell: str) -> Heading | None:
    """What a header's cell names. Its last word decides: `Card number` is a number, `Card suit` a suit."""
    named = [_HEADINGS.get(word) for word in re.findall(r"[^\W\d_]+", cell.upper())]
    if named and all(named):
        return named[-1]
    # Ignoring a misspelt `Position` would leave the rows in another order.
    return "number" if cell in ("#", "№") or nearest_word(cell, _LONG_NUMBER_HEADINGS) else None


def _label(cell: str) -> list[Token]:
    tokens = [token for token in tokens_of(cell) if token.kind != "filler"]
    named = tokens and tokens[0].kind in ("pile", "remark")
    return tokens if named and all(token.kind in ("digits", "number") for token in tokens[1:]) else []


def _under(wanted: Heading, cells: list[str], headings: list[Heading | None]) -> list[str]:
    return [cell for cell, heading in zip(cells, headings, strict=False) if heading == wanted]


def _in_order(rows: list[Row], headings: list[Heading | None]) -> list[Row]:
    """Sort the rows by their numbers, if a column gives them. A row with none follows the row above."""
    places: list[list[int]] = []
    piles: dict[tuple[str, ...], list[tuple[int, int | None]]] = {}
    seen = set()
    for line, cells in rows:
        numbers = " ".join(_under("number", cells, headings))
        place = [int(digits) for digits in re.findall(r"\b\d{1,9}\b(?![♠-♧❤])", numbers)]
        pile = tuple(cell.upper() for cell in _under("pile", cells, headings))
        if place and (pile, *place) in seen:
            raise NotationError(Fault("misnumbered", numbers=(line,)))
        seen.add((pile, *place))
        places.append(place or (places[-1] if places else []))
        if cards_in([TokenLine(line, tokens_of(" ".join(cells)))]) or place:
            piles.setdefault(pile, []).append((line, place[0] if place else None))
    for numbered in piles.values():
        check_numbers_can_sort(numbered)
    return [row for _, row in sorted(zip(places, rows, strict=True))]


def _card_to_a_row(rows: list[Row], headings: list[Heading | None]) -> list[TokenLine]:
    """The lines of a table that has one card in each row."""
    split = "rank" in headings and "suit" in headings
    wanted: tuple[Heading, ...] = ("rank", "suit") if split else ("card",)
    lines = []
    for number, cells in rows:
        cards = " ".join(cell for cell, heading in zip(cells, headings, strict=False) if heading in wanted)
        lines.append(
            TokenLine(number, tokens_of(" ".join(_under("pile", cells, headings))) + tokens_of(cards))
        )
    return lines


def _pile_to_a_column(rows: list[Row], header: list[str], labels: list[list[Token]]) -> list[TokenLine]:
    """The lines of a table that has one pile in each column."""
    lines = []
    label: list[Token] = []
    for at, heading in enumerate(header):
        # One heading may stand over the four columns, or the four foundations.
        label = label if not heading and label and label[0].value in _SPREAD else labels[at]
        column = [TokenLine(number, label + tokens_of(cells[at])) for number, cells in rows if cells[at]]
        if label:
            lines += column
        elif column and cards_in(column) >= len(column):
            raise NotationError(Fault("unknown-word", heading, numbers=(rows[0][0] - 1,)))
    return lines if len({line.tokens[0].value for line in lines}) > 1 else []  # else the header was a title
