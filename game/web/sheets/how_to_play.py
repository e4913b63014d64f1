"""The sheet that tells how to play the game on the table."""

from game.engine import Card, card_code
from game.play.screens.manual import read_manual
from game.play.table import Table
from game.text import manual
from game.web.dom import Element, el
from game.web.sheets.frame import present


def show(table: Table) -> None:
    sections = table.read(read_manual)
    present(manual.TITLE(game=table.view.title), lambda: [_section(*section) for section in sections])


def _section(heading: str, text: str, example: list[Card]) -> Element:
    cards = [el("div.card", data_face=card_code(card)) for card in example]
    picture = el("div.example", *cards, aria_hidden="true") if cards else None
    return el("section.rule", picture, el("h3", heading), el("p", text))
