"""Sharing a result, a deal or a whole game, as a link."""

from functools import partial

import js
from pyscript.ffi import to_js

from game.engine.game import Game
from game.play import friends
from game.play.links import Link
from game.play.table import Table
from game.storage.reviews_and_scores import LONGEST_NAME, Score
from game.text import friends as result_words
from game.text import names
from game.text import share as words
from game.web.dom import Element, by_id, el, icon
from game.web.sheets.frame import Action, on, present
from game.web.sheets.results import scorecard
from game.web.sheets.widgets import group, report, row, status_line

# GitHub Pages refuses addresses much over 8,000 characters.
_LONGEST_ADDRESS = 8000


def show(table: Table, back: Action | None = None, game: Game | None = None) -> None:
    game = game or table.mode.subject
    link = Link(game.deal, game.rules, table.settings.preset_of(game.rules), [])
    page = js.location.origin + js.location.pathname
    deal, whole = page + link.query(), page + link._replace(moves=game.made).query()
    own, rival = friends.own_score(table, game), friends.rival_of(table, game)
    heading = _heading(game, link.preset)

    def send_result(score: Score, _form: Element) -> None:
        if (name := friends.tidy_name(by_id("own-name").value)) != table.settings.name:
            table.settings.name = name
        send(
            page + friends.query(link, score, name), result_words.shared(heading, score, replying=bool(rival))
        )

    def result_form(score: Score) -> Element:
        label = result_words.NAME()
        name = el(
            "input",
            type="text",
            id="own-name",
            value=table.settings.name,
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
        moves = words.game_detail(game.cursor)
        return [
            scorecard(heading, own, rival) if own or rival else None,
            result_form(own) if own else None,
            status_line() if own else None,
            group(
                row("deck", words.DEAL(), partial(send, deal), words.DEAL_DETAIL()),
                row("play", words.GAME(), partial(send, whole), moves) if game.cursor else None,
            ),
            el("label.address", words.LINK(), el("input", type="text", id="link", value=deal, readonly=True)),
            None if own else status_line(),
        ]

    present(result_words.RESULTS() if rival else words.TITLE(), content, back)


def _heading(game: Game, preset: str) -> str:
    origin = game.origin if game.deal.number else "link"  # a friend cannot be told "Your own deck"
    return names.tags(names.rules_name(game.rules, preset), names.deal_name(game.deal, origin, game.day))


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
