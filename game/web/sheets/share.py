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
from game.web.sheets.widgets import group, report, row, status_line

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
            group(row("share", puzzles.SHARE_PUZZLE(), partial(send, address), table.view.title)),
            el("input", type="text", id="link", value=address, readonly=True, aria_label=words.LINK()),
            status_line(),
        ]

    present(words.TITLE(), content)


def _show_game(table: Table, screen: ShareScreen) -> None:
    heading, played, own, rival = screen
    link = played._replace(moves=[])
    deal, whole = _page() + link.query(), _page() + played.query()

    def send_result(score: Score, _form: Element) -> None:
        if (name := friends.tidy_name(by_id("own-name").value)) != table.view.settings.text("name"):
            table.send(SetSetting("name", name))
        text = result_words.shared(heading, score, replying=bool(rival))
        send(_page() + friends.query(link, score, name), text)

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
            status_line() if own else None,
            group(
                row("deck", words.DEAL(), partial(send, deal), words.DEAL_DETAIL()),
                row("play", words.GAME(), partial(send, whole), moves) if played.moves else None,
            ),
            el("label.address", words.LINK(), el("input", type="text", id="link", value=deal, readonly=True)),
            None if own else status_line(),
        ]

    present(result_words.RESULTS() if rival else words.TITLE(), content)


def send(address: str, text: str = "") -> None:
    if len(address) > _LONGEST_ADDRESS:
        report(words.TOO_LONG(), trouble=True)
        return
    by_id("link").value = address
    # Some apps keep only one of a share's text and its address, so a text has the address inside it.
    shared = {"text": f"{text}\n{address}"} if text else {"title": words.APP(), "url": address}
    copied = result_words.COPIED() if text else words.COPIED()
    # Both must start inside the tap, or the browser refuses them.
    if hasattr(js.navigator, "share"):
        js.navigator.share(to_js(shared)).catch(_leave_to_player)
    elif hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(shared.get("text", address)).then(
            lambda _: report(copied), _leave_to_player
        )
    else:
        _leave_to_player(None)


def _leave_to_player(error: Exception | None) -> None:
    called_off = getattr(error, "name", "") == "AbortError"  # the player closed the share sheet
    if not called_off and (link := by_id("link")):
        link.select()
        report(words.COPY_IT())
