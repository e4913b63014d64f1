"""Small helpers for the DOM. Text only ever becomes text nodes, never markup."""

from functools import cache
from typing import Any, TypeAlias

from js import document

from game.engine.cards import SUIT_NAMES, suit_of
from game.text.catalogue import parts_of

Element: TypeAlias = Any
Event: TypeAlias = Any

_SVG = "http://www.w3.org/2000/svg"


def by_id(name: str) -> Element:
    return document.getElementById(name)


def el(kind: str, *children: Element | str | None, **attributes: object) -> Element:
    """Make an element, as in `el("p.note", "Hello", aria_live="off")`.

    An attribute that is None or False is left out.
    """
    tag, *classes = kind.split(".")
    return _filled(document.createElement(tag), classes, children, attributes)


def svg(kind: str, *children: Element | str | None, **attributes: object) -> Element:
    tag, *classes = kind.split(".")
    return _filled(document.createElementNS(_SVG, tag), classes, children, attributes)


def _filled(
    node: Element, classes: list[str], children: tuple[Any, ...], attributes: dict[str, object]
) -> Element:
    if classes:
        node.setAttribute("class", " ".join(classes))
    for name, value in attributes.items():
        if value is not None and value is not False:
            node.setAttribute(name.rstrip("_").replace("_", "-"), "" if value is True else str(value))
    if children:
        node.append(*(child for child in children if child is not None))
    return node


def icon(name: str) -> Element:
    return svg("svg.icon", svg("use", href=f"#i-{name}"), aria_hidden="true")


def icon_button(name: str, label: str, **attributes: object) -> Element:
    return el("button.round", icon(name), type="button", aria_label=label, title=label, **attributes)


def with_cards(text: str) -> list[Element | str]:
    """The text, with each card that it names in its colour, and kept from a browser's translator."""
    return [
        words if card is None else el(f"b.{SUIT_NAMES[suit_of(card)]}", words, translate="no")
        for words, card in parts_of(text)
    ]


class Patch:
    """Writes text and attributes only when they change, since most do not from one move to the next."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._attributes: dict[tuple[str, str], str] = {}
        self._by_id = cache(by_id)

    def text(self, name: str, text: str) -> None:
        if self.texts.get(name) != text:
            self.texts[name] = self._by_id(name).textContent = text

    def attribute(self, selector: str, name: str, value: str | bool) -> None:
        value = str(value).lower() if isinstance(value, bool) else value
        if self._attributes.get((selector, name)) != value:
            self._attributes[selector, name] = value
            document.querySelector(selector).setAttribute(name, value)
