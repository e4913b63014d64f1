"""The settings."""

from functools import partial

from game.play.settings import CHOICES
from game.play.table import Table
from game.web.dom import Element, el
from game.web.sheets.frame import Action, present
from game.web.sheets.widgets import group, segments, switch


def _preview() -> Element:
    """The sheet hides the table, so the choices are shown here."""
    faces = (el("div.card", data_face=face) for face in ("KS", "7H", "TC", "QD"))
    return el("div.row.preview", el("div.card.back"), *faces, aria_hidden="true")


def show(table: Table, back: Action | None = None) -> None:
    def choice(name: str, title: str, *labels: str) -> Element:
        values = CHOICES[name]
        named = dict(zip(values, labels or map(str.capitalize, values), strict=True))
        if name == "speed":
            named = {speed: named[speed] for speed in ("off", "slow", "normal", "fast")}
        return segments(name, title, named, table.settings[name], partial(table.change_setting, name))

    def toggle(name: str, title: str, detail: str = "") -> Element:
        def change(checked: bool) -> None:
            table.change_setting(name, "on" if checked else "off")

        return switch(name, title, detail, table.settings.is_on(name), change)

    def content() -> list[Element]:
        return [
            group(
                _preview(),
                choice("theme", "Theme"),
                choice("table", "Table"),
                choice("back", "Backs"),
                choice("deck", "Deck", "Classic", "Four colours, large"),
                choice("speed", "Animation"),
                toggle("clock", "Show the clock"),
                title="Look",
            ),
            group(
                choice("tap", "A tap", "Plays the card", "Picks it up"),
                choice("hand", "Hand", "Right", "Left"),
                toggle("autoplay", "Auto-play", "Sends cards up when that cannot cost you the game"),
                toggle("sound", "Sound"),
                toggle("haptics", "Vibration", "Where the device offers it"),
                toggle("shortcuts", "Letter and number keys"),
                title="Play",
            ),
            group(
                toggle("peek", "Hints may peek", "When off, hints use only the cards you have seen"),
                toggle("outlook", "Always show if I can win", "Counts as help, like a hint"),
                toggle(
                    "memory", "Stock memory", "The cards seen so far; white ones come up on the next pass"
                ),
                toggle("tips", "Tips", "Turn off and on to see them again"),
                title="Coach",
            ),
        ]

    present("Settings", content, back)
