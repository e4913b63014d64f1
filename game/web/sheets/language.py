"""The choice of language, and of the letters on the court cards."""

from functools import partial

import js

from game.play.effects import SetSetting
from game.play.table import Table
from game.text import language as words
from game.text.formats import Formats
from game.web import language
from game.web.dom import Element, el, icon
from game.web.sheets.frame import close, present, pressed
from game.web.sheets.widgets import group, labelled, note, row, segments


def language_row(table: Table) -> Element:
    entry = row("globe", words.TITLE(), partial(_show, table), language.names()[language.in_use()])
    entry.querySelector("small").translate = False
    return entry


def _show(table: Table) -> None:
    def change(setting: str, value: str) -> None:
        table.send(SetSetting(setting, value))
        if not table.may_reload():
            close()  # the table says why
            return
        if setting == "language":
            address = js.URL.new(js.location.href)
            address.searchParams.delete("lang")  # which would overrule the setting
            js.history.replaceState(js.history.state, "", address.href)
        js.location.reload()

    def choice(tag: str, name: str) -> Element:
        current = tag == language.in_use()
        return el(
            "button.row",
            labelled(name, ""),
            icon("tick") if current else None,
            lang=tag,
            translate="no",
            aria_current=current and "true",
            **pressed(partial(change, "language", tag)),
        )

    def courts() -> Element | None:
        sets = {"own": " ".join(language.own_courts()), "english": " ".join(Formats.courts)}
        if sets["own"] == sets["english"]:
            return None
        control = segments(
            "courts", words.COURTS(), sets, table.view.settings["courts"], partial(change, "courts")
        )
        control.lastChild.translate = False
        return group(control)

    def content() -> list[Element | None]:
        return [
            courts(),
            note(words.BY_A_MODEL()),
            group(*(choice(*named) for named in language.names().items())),
        ]

    present(words.TITLE(), content)
