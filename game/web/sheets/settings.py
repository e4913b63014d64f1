"""The Settings sheet."""

from game.play.screens.settings import change_setting
from game.play.table import Table
from game.text import settings as words
from game.web.dom import Element, el
from game.web.sheets.frame import present
from game.web.sheets.language import language_row
from game.web.sheets.widgets import group, segments, switch

_LOOK = ("size", "deck", "theme", "table", "back", "speed", "clock")
_PLAY = ("tap", "hand", "autoplay", "sound", "haptics", "shortcuts")
_COACH = ("peek", "clues", "outlook", "memory", "tips")


def _preview() -> Element:
    """Some cards in the chosen look, since the sheet hides the table."""
    faces = (el("div.card", data_face=face) for face in ("KS", "7H", "TC", "QD"))
    return el("div.row.preview", el("div.card.back"), *faces, aria_hidden="true")


def show(table: Table) -> None:
    def control(name: str) -> Element:
        def change(value: str) -> None:
            table.run(change_setting, name, value)

        if name in words.CHOICES:
            title, labels = words.CHOICES[name]
            named: dict[str, str] = {value: label() for value, label in labels.items()}
            return segments(name, title(), named, table.view.settings[name], change)
        title, *more = words.SWITCHES[name]
        detail = more[0]() if more else ""
        return switch(
            name, title(), detail, table.view.settings.is_on(name), lambda on: change("on" if on else "off")
        )

    def content() -> list[Element]:
        return [
            group(language_row(table)),
            group(_preview(), *map(control, _LOOK), title=words.LOOK()),
            group(*map(control, _PLAY), title=words.PLAY()),
            group(*map(control, _COACH), title=words.COACH()),
        ]

    present(words.TITLE(), content)
