"""The pieces that sheets are made of."""

from collections.abc import Callable, Iterable

from game.web.dom import Element, by_id, el, icon
from game.web.sheets.frame import Action, on, pressed


def button(label: str, action: Action, kind: str = "", **attributes: object) -> Element:
    return el(f"button.button{kind and '.'}{kind}", label, type="button", **attributes, **pressed(action))


def labelled(title: str, detail: str) -> Element:
    return el("span.labelled", el("span", title), " ", el("small", detail) if detail else None)


def row(symbol: str, title: str, action: Action, detail: str = "") -> Element:
    return el("button.row", icon(symbol), labelled(title, detail), icon("next"), **pressed(action))


def group(*rows: Element | None, title: str = "") -> Element:
    return el("section", el("h3", title) if title else None, el("div.group", *rows))


def note(text: str) -> Element | None:
    return el("p.note", text) if text else None


def switch(name: str, title: str, detail: str, checked: bool, change: Callable[[bool], None]) -> Element:
    handler = on("change", lambda control: change(control.checked))
    control = el("input", type="checkbox", role="switch", id=f"switch-{name}", checked=checked, **handler)
    return el("label.row", labelled(title, detail), control)


def radio(name: str, value: str, chosen: str, change: Callable[[str], None]) -> Element:
    handler = on("change", lambda _: change(value))
    return el("input", type="radio", name=name, id=f"{name}-{value}", checked=value == chosen, **handler)


def segments(
    name: str, title: str, labels: dict[str, str], chosen: str, change: Callable[[str], None]
) -> Element:
    options = (el("label", radio(name, value, chosen, change), label) for value, label in labels.items())
    return el(
        "div.row.choice",
        el("span", title, id=f"{name}-title"),
        el("div.segments", *options, role="radiogroup", aria_labelledby=f"{name}-title"),
    )


def select(
    name: str, title: str, labels: dict[str, str], chosen: str, change: Callable[[str], None]
) -> Element:
    options = (el("option", label, value=value, selected=value == chosen) for value, label in labels.items())
    control = el(
        "select", *options, id=f"select-{name}", **on("change", lambda control: change(control.value))
    )
    return el("div.row.choice", el("label", title, for_=f"select-{name}"), control)


def figures(pairs: Iterable[tuple[str, object]]) -> Element:
    return el("dl.figures", *(el("div", el("dt", name), el("dd", str(value))) for name, value in pairs))


def status_line() -> Element:
    """Where a sheet reports how something went."""
    return el("p.report", id="sheet-report", role="status")


def report(text: str, trouble: bool = False) -> None:
    if line := by_id("sheet-report"):
        line.textContent = text
        line.classList.toggle("trouble", trouble)
