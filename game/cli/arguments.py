"""The arguments that commands share, and how a bad one is refused."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.decks import MAX_DECK_LENGTH
from game.decks.parse import parse_deal
from game.decks.reader import file_text
from game.engine import (
    Deal,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Rules,
    numbered_deal,
    parse_moves,
    parse_rules,
    replay,
    start,
)
from game.text.faults import excerpt

MAX_DEALS = 1_000_000

DealArgument = Annotated[
    str, typer.Argument(metavar="DEAL", help="A deal number, 52 cards in dealing order, or a deck file.")
]
DealsArgument = Annotated[
    list[str],
    typer.Argument(metavar="DEALS", help="Deal numbers, ranges such as 1-500, decks or deck files."),
]
RulesOption = Annotated[
    str, typer.Option("--rules", help="A preset and any changes to it, such as demon,draw=1.")
]
MovesOption = Annotated[str, typer.Option("--moves", help="Moves already made, such as 3C-4,D,7H-F.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@contextmanager
def exit_on_bad_input() -> Iterator[None]:
    """Turn bad input into one line on standard error and exit status 2."""
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        print(f"demon: {error}", file=sys.stderr)
        raise typer.Exit(2) from None


def read_deal_argument(text: str, rules: Rules) -> Deal:
    """Read a DEAL argument. A number is a deal number; anything else is a file if there is one so named."""
    if text.strip().isdigit() or not _exists(text):
        if re.search(r"[/\\]|\.[A-Za-z]\w*$", text) and "\n" not in text and len(text) < 1000:
            raise NotationError(f"There is no file called {text}.")
        return parse_deal(text, rules)
    try:
        with Path(text).open("rb") as file:
            return parse_deal(file_text(file.read(MAX_DECK_LENGTH + 1)), rules)
    except OSError as error:
        raise NotationError(f"{text} cannot be read: {error.strerror}.") from None
    except NotationError as error:
        raise NotationError(f"{text}: {error}") from None


def read_deals(texts: list[str], rules: Rules) -> list[Deal | int]:
    """Read DEALS arguments. A range's deals stay numbers, costing nothing until `as_deal` shuffles them."""
    deals: list[Deal | int] = []
    if all(len(text) <= 4 for text in texts) and len(texts) > 40 and not texts[0][-1:].isdigit():
        raise NotationError("A deck is one argument: put quotation marks round its cards.")
    for text in texts:
        if span := re.fullmatch(r"([0-9]{1,30})-([0-9]{1,30})", text.strip()):
            first, last = int(span[1]), int(span[2])
            numbered_deal(first), numbered_deal(last)  # both ends must exist
            if first > last:
                raise NotationError(f"The range “{excerpt(text)}” runs backwards.")
            if len(deals) + last - first >= MAX_DEALS:
                raise NotationError(
                    f"The range “{excerpt(text)}” passes the limit of {MAX_DEALS:,} deals a run."
                )
            deals += range(first, last + 1)
        elif re.fullmatch(r"[0-9-]+([, ]+[0-9-]+)+", text):
            raise NotationError(f"Give the deals “{excerpt(text)}” as separate arguments, without commas.")
        else:
            deals.append(read_deal_argument(text, rules))
    return deals


def as_deal(deal: Deal | int) -> Deal:
    """A deal, shuffled now if `read_deals` left it as a number."""
    return numbered_deal(deal) if isinstance(deal, int) else deal


def read_game(deal: str, rules: str, moves: str) -> tuple[Deal, list[Move], list[Position]]:
    """The deal, its moves and every position from the first to the last, or exit status 2."""
    with exit_on_bad_input():
        chosen = parse_rules(rules)
        dealt, made = read_deal_argument(deal, chosen), parse_moves(moves)
        return dealt, made, replay(start(dealt, chosen), made)


def _exists(text: str) -> bool:
    try:
        return bool(text) and Path(text).exists()
    except (OSError, ValueError):  # a whole deck can be too long for a file name
        return False
