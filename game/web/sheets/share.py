"""The Share sheet: a result, a deal, a whole game or a puzzle, as a link."""

from functools import partial

import js
from pyscript.ffi import to_js

from game.play import friends
from game.play.effects import SetSetting
from game.play.screens.share import ShareScreen, read_last_reply, read_share
from game.play.table import Table
from game.storage.reviews_and_scores import LONGEST_NAME, Score
from game.text import friends as result_words
from game.text import puzzles
from game.text import share as words
from game.web.dom import Element, by_id, el, icon
from game.web.sheets.frame import on, present
from game.web.sheets.results import scorecard
from game.web.sheets.widgets import button, group, report, row, status_line

# GitHub Pages refuses addresses much over 8,000 characters.
_LONGEST_ADDRESS = 8000


def show(table: Table) -> None:
    """Share the puzzle that is open, or else the game."""
    name, value = next(iter(table.view.address), ("", ""))
    if name == "puzzle":
        _show_puzzle(table, f"{_page()}?{name}={value}")
    else:
        _show_game(table, table.read(read_share))


def show_reply(table: Table) -> None:
    """Show a friend's reply beside the player's result, whatever game is on the table."""
    _show_game(table, table.read(read_last_reply))


def _page() -> str:
    return str(js.location.origin + js.location.pathname)


def _show_puzzle(table: Table, address: str) -> None:
    def content() -> list[Element | None]:
        return [
            group(row("share", puzzles.SHARE_PUZZLE(), partial(_send, address), table.view.title)),
            _copy_row(address),
            status_line(),
        ]

    present(words.TITLE(), content)


def _show_game(table: Table, screen: ShareScreen) -> None:
    heading, played, own, rival = screen
    link = played._replace(moves=[])
    deal, whole = _page() + link.query(), _page() + played.query()

    def result(score: Score, name: str) -> tuple[str, str]:
        text = result_words.shared(heading, score, replying=bool(rival))
        return _page() + friends.query(link, score, name), text

    def keep_name(score: Score, field: Element) -> None:
        if (name := friends.tidy_name(field.value)) != table.view.settings.text("name"):
            table.send(SetSetting("name", name))
        by_id("link").value = _message(*result(score, name))

    def send_result(score: Score, _form: Element) -> None:
        _send(*result(score, by_id("own-name").value))

    def result_form(score: Score) -> Element:
        label = result_words.NAME()
        name = el(
            "input",
            type="text",
            id="own-name",
            value=table.view.settings.text("name"),
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            placeholder=label,
            aria_label=label,
            **on("input", partial(keep_name, score)),
        )
        submit = el(
            "button.button.primary", icon("share"), (result_words.SEND_BACK if rival else result_words.SEND)()
        )
        return el("form.stack", name, submit, **on("submit", partial(send_result, score)))

    def content() -> list[Element | None]:
        moves = words.game_detail(len(played.moves))
        return [
            scorecard(heading, own, rival) if own or rival else None,
            result_form(own) if own else None,
            _copy_row(*result(own, table.view.settings.text("name"))) if own else None,
            status_line() if own else None,
            group(
                row("deck", words.DEAL(), partial(_send, deal), words.DEAL_DETAIL()),
                row("play", words.GAME(), partial(_send, whole), moves) if played.moves else None,
            ),
            None if own else _copy_row(deal),
            None if own else status_line(),
        ]

    present(result_words.RESULTS() if rival else words.TITLE(), content)


def _copy_row(address: str, text: str = "") -> Element:
    """A field with what was last shared, or else would be, and a button that copies all of it."""
    field = el("textarea", _message(address, text), id="link", rows=3, readonly=True, aria_label=words.LINK())
    return el("div.address", field, button(words.COPY(), _copy))


def _message(address: str, text: str) -> str:
    """The text to share, with the address inside it, since some apps keep only one of the two."""
    return f"{text}\n{address}" if text else address


def _send(address: str, text: str = "") -> None:
    """Share through the system's own sheet, or copy where there is none or it fails."""
    if len(address) > _LONGEST_ADDRESS:
        report(words.TOO_LONG(), trouble=True)
        return
    by_id("link").value = message = _message(address, text)

    def not_shared(error: Exception) -> None:
        called_off = getattr(error, "name", "") == "AbortError"  # the player closed the share sheet
        if not called_off and by_id("link"):
            _copy()

    # Both must start inside the tap, or the browser refuses them.
    if hasattr(js.navigator, "share"):
        shared = {"text": message} if text else {"title": words.APP(), "url": address}
        js.navigator.share(to_js(shared)).catch(not_shared)
    else:
        _copy()


def _copy() -> None:
    """Copy the field's text. If the browser will not, select it for the player to copy."""
    field = by_id("link")
    copied = result_words.COPIED() if "\n" in field.value else words.COPIED()

    def select(_error: object = None) -> None:
        field.focus()
        field.select()
        report(words.COPY_IT())

    if hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(field.value).then(lambda _: report(copied), select)
    else:
        select()
