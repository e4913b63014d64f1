"""Draws the message, the outlook and the stock memory, beside the cards."""

from math import sqrt
from typing import TYPE_CHECKING

from js import document

from game.engine import Card
from game.play.messages import Message
from game.play.view import Outlook, View
from game.text import table as words
from game.web.dom import Element, by_id, el, icon, icon_button, with_cards

if TYPE_CHECKING:
    from game.coach.memory import Packets
    from game.web.memory import Strip

_OUTLOOK_ICONS = {"winnable": "tick", "unwinnable": "close"}
_FULL_WIDTH = "\u3000"  # Japanese letters, from here on, are twice as wide


class Panels:
    def __init__(self) -> None:
        self._message: Message | None = None
        self._way_back: Element = None
        self._way_back_name = ""
        self._outlook: Outlook | None = None
        self._memory: tuple[Packets | None, tuple[Card, ...]] = None, ()
        self._strip: Strip | None = None
        self._switch: bool | None = None

    def show(self, view: View) -> None:
        if view.message != self._message:
            self._show_message(view.message)
        if view.way_back != self._way_back_name:
            self._show_way_back(view.way_back)
        if view.outlook != self._outlook:
            self._show_outlook(view.outlook)
        if (view.memory, view.marked) != self._memory:
            self._show_memory(view.memory, view.marked)
        if (switch := view.memory is not None if view.can_remember else None) != self._switch:
            self._show_switch(switch)

    def _show_message(self, message: Message | None) -> None:
        before, self._message = self._message, message
        panel = by_id("message")
        if before and message and before._replace(progress=message.progress) == message:
            panel.querySelector("progress").value = message.progress
            return
        had_focus = panel.contains(document.activeElement)
        panel.hidden = message is None
        panel.replaceChildren(*(_parts(message) if message else ()))
        if message:
            panel.dataset.kind, panel.dataset.buttons = message.kind, len(message.actions)
            panel.classList.toggle("closable", message.closable)
            panel.style.setProperty("--lines", _lines(message))
        if message and message.kind == "won":
            panel.focus()  # not a button, which a key still held from the last move would press
        elif had_focus:
            (panel.querySelector("button") or by_id("stock")).focus()

    def _show_way_back(self, name: str) -> None:
        self._way_back_name = name
        if self._way_back is not None:
            if self._way_back == document.activeElement:
                by_id("stock").focus()
            self._way_back.remove()
            self._way_back = None
        if name:
            self._way_back = el(
                "button.button", icon("undo"), name, id="back-to-game", data_do="back-to-game"
            )
            by_id("message").before(self._way_back)

    def _show_outlook(self, outlook: Outlook | None) -> None:
        self._outlook, line = outlook, by_id("outlook")
        line.hidden = outlook is None
        if isinstance(outlook, float):
            line.dataset.verdict = "chance"
            line.replaceChildren(words.outlook_chance(outlook))
        elif outlook:
            line.dataset.verdict = outlook
            sign = [icon(_OUTLOOK_ICONS[outlook])] if outlook in _OUTLOOK_ICONS else []
            line.replaceChildren(*sign, words.OUTLOOKS[outlook]())

    def _show_memory(self, memory: "Packets | None", marked: tuple[Card, ...]) -> None:
        self._memory = memory, marked
        by_id("memory").hidden = not memory
        if memory:
            from game.web.memory import Strip

            self._strip = self._strip or Strip(by_id("memory"))
            self._strip.show(memory, marked)

    def _show_switch(self, switch: bool | None) -> None:
        self._switch, button = switch, by_id("memory-switch")
        button.hidden = switch is None
        button.setAttribute("aria-expanded", str(bool(switch)).lower())


def _lines(message: Message) -> float:
    """The height that a message needs on a phone, in ems. Smaller text also fits more to a line."""
    text = "".join(filter(None, (message.refusal, message.title, message.text, message.footnote)))
    width = len(text) + sum(letter >= _FULL_WIDTH for letter in text)
    return round(2 + 0.65 * sqrt(width) + bool(message.title) + min(len(message.actions), 3), 1)


def _parts(message: Message) -> list[Element]:
    parts = [
        el(
            "div.words",
            el("p.refusal", *with_cards(message.refusal)) if message.refusal else None,
            el("h2", *with_cards(message.title)) if message.title else None,
            el("p", *with_cards(message.text)),
            el("p.footnote", *with_cards(message.footnote)) if message.footnote else None,
        )
    ]
    if message.progress is not None:
        parts.append(el("progress", max=1, value=message.progress, aria_label=words.PROGRESS()))
    if message.actions:
        buttons = [
            el("button.button" + ".primary" * (index == 0), action.label, data_do=action.command)
            for index, action in enumerate(message.actions)
        ]
        parts.append(el("div.buttons", *buttons))
    if message.closable:
        parts.append(icon_button("close", words.DISMISS(), data_do="dismiss"))
    return parts
