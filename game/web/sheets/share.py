"""Sharing a deal, or a whole game, as a link."""

from functools import partial

import js
from pyscript.ffi import to_js

from game.play.links import Link
from game.play.speech import counted
from game.play.table import Table
from game.web.dom import Element, by_id, el
from game.web.sheets.frame import Action, present
from game.web.sheets.widgets import group, report, row, status_line

# GitHub Pages refuses addresses much over 8,000 characters.
_LONGEST_ADDRESS = 8000


def show(table: Table, back: Action | None = None) -> None:
    game = table.presenter.game
    page = js.location.origin + js.location.pathname
    deal, whole = (page + Link(game.deal, game.rules, moves).query() for moves in ([], game.made))

    def content() -> list[Element | None]:
        moves = f"With your {counted(game.cursor, 'move')}"
        return [
            group(
                row("share", "Share this deal", partial(_share, deal), "The same cards, from the start"),
                row("share", "Share the whole game", partial(_share, whole), moves) if game.cursor else None,
            ),
            el("input", type="text", id="link", value=deal, readonly=True, aria_label="Link"),
            status_line(),
        ]

    present("Share", content, back)


def _share(address: str) -> None:
    if len(address) > _LONGEST_ADDRESS:
        report("This game has too many moves to fit in a link. Share the deal instead.", trouble=True)
        return
    by_id("link").value = address
    # Both must start inside the tap, or the browser refuses them.
    if hasattr(js.navigator, "share"):
        js.navigator.share(to_js({"title": "Demon solitaire", "url": address})).catch(_leave_to_player)
    elif hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(address).then(lambda _: report("Link copied."), _leave_to_player)
    else:
        _leave_to_player(None)


def _leave_to_player(error: Exception | None) -> None:
    called_off = getattr(error, "name", "") == "AbortError"  # the player closed the share sheet
    if not called_off and (link := by_id("link")):
        link.select()
        report("Copy the link above.")
