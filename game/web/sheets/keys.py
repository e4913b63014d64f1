"""The sheet of keyboard shortcuts."""

from game.play.table import Table
from game.web.dom import Element, el
from game.web.keyboard import SHORTCUTS
from game.web.sheets.frame import Action, present
from game.web.sheets.widgets import note


def show(table: Table, back: Action | None = None) -> None:
    def line(keys: str, meaning: str) -> Element:
        return el("div", el("dt", *(el("kbd", key) for key in keys.split())), el("dd", meaning))

    def content() -> list[Element | None]:
        off = (
            "" if table.settings.is_on("shortcuts") else "Letter and number keys are turned off in Settings."
        )
        return [note(off), el("dl.keys", *(line(*shortcut) for shortcut in SHORTCUTS))]

    present("Keyboard shortcuts", content, back)
