"""The graph of the chance through a game. An unseen slider lies over it, for keys and screen readers."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from pyscript import when

from game.play.effects import Seek
from game.play.panels import Chart, ReviewPanel
from game.play.table import Table
from game.text import review_controls as words
from game.text.review import percent
from game.web.dom import Element, Event, by_id, el, icon_button, svg

Point = tuple[float, float]  # a position, and a chance

_REACH = 10  # pixels from which a moment draws a finger in


def frame() -> Element:
    return el(
        "div.scrubber",
        icon_button("back", words.PREVIOUS_PLAY(), data_do="step-back"),
        el(
            "div",
            el("div", id="review-drawing", aria_hidden="true"),
            el("i", id="review-cursor"),
            el("input", id="review-slider", type="range", aria_label=words.TIMELINE()),
            id="review-graph",
        ),
        icon_button("next", words.NEXT_PLAY(), data_do="step-on"),
    )


def legend() -> Element:
    keys = (el(f"span.{kind}", name()) for kind, name in words.LEGEND.items())
    return el("p.legend", el("span", words.CHANCE()), *keys, aria_hidden="true")


def show(table: Table, panel: ReviewPanel, before: ReviewPanel | None) -> None:
    _listen(table)
    chart, slider = panel.chart, by_id("review-slider")
    if before is None or before.chart != chart:
        by_id("table").dataset.graph = str(chart.rated).lower()
        by_id("review-drawing").replaceChildren(_curve(chart), _band(chart), *_scale(chart), *_pins(chart))
        slider.min, slider.max = chart.first, chart.last
    slider.value = panel.cursor
    slider.setAttribute("aria-valuetext", panel.note.title if panel.note else words.SUMMARY())
    by_id("review-cursor").style.left = _across(chart, panel.cursor)


@cache
def _listen(table: Table) -> None:
    """Have a finger anywhere on the graph move the review. On an iPhone only the slider's thumb would."""

    def scrub(event: Event) -> None:
        panel, graph = table.view.panel, event.target.closest("#review-graph")
        if not (graph and isinstance(panel, ReviewPanel)):
            return
        if event.type == "pointerdown" and not (event.button or event.defaultPrevented):
            graph.setPointerCapture(event.pointerId)
        if graph.hasPointerCapture(event.pointerId):
            box = graph.getBoundingClientRect()
            moves_a_pixel = (panel.chart.last - panel.chart.first) / box.width
            cursor = panel.chart.first + round((event.clientX - box.left) * moves_a_pixel)
            table.send(Seek(cursor, round(_REACH * moves_a_pixel)))

    when("pointerdown", "html")(scrub)  # after pointer.py, which prevents the tail of a double tap
    when("pointermove", "#review")(scrub)

    @when("input", "#review")
    def slide(event: Event) -> None:
        table.send(Seek(int(event.target.value)))


def _across(chart: Chart, at: float) -> str:
    return f"{(at - chart.first) / max(chart.last - chart.first, 1):.2%}"


def _curve(chart: Chart) -> Element:
    """Each move is two strokes: what the player did to the chance, and then what the cards did."""
    faults = {pin.at for pin in chart.pins if pin.tone in ("mistake", "slip")}
    strokes: dict[str, list[tuple[Point, ...]]] = {"chance": [], "luck": [], "mistake": []}
    outline: list[Point] = [(0, chance) for chance in chart.chances[:1]]
    for at, cost in enumerate(chart.costs):
        start, left, end = outline[-1], chart.chances[at] - cost, (at + 1, chart.chances[at + 1])
        lucky = abs(end[1] - left) >= words.NOTICEABLE
        middle = (at + 0.5 * (abs(cost) >= words.NOTICEABLE), left) if lucky else end
        strokes["mistake" if at in faults else "chance"].append((start, middle))
        strokes["luck"] += [(middle, end)] * lucky
        outline += [middle, end]
    area = [((0, 0), *outline, (outline[-1][0], 0))] if outline else []
    return svg(
        "svg",
        svg("path.area", d=_path(area)),
        svg("path.half", d=_path([((0, 0.5), (chart.last, 0.5))])),
        *(svg(f"path.{kind}", d=_path(lines)) for kind, lines in strokes.items()),
        viewBox=f"0 0 {max(chart.last, 1)} 100",
        preserveAspectRatio="none",
    )


def _path(lines: Iterable[tuple[Point, ...]]) -> str:
    return "".join("M" + " ".join(f"{x:g} {100 - 100 * y:.1f}" for x, y in line) for line in lines)


def _band(chart: Chart) -> Element:
    """Under the curve, what was proved after each move."""
    band = el("div.band")
    for verdict, moves in groupby(chart.verdicts[1:] or chart.verdicts):
        band.append(el(f"span.{verdict}"))
        band.lastChild.style.flexGrow = len(list(moves))
    return band


def _scale(chart: Chart) -> list[Element]:
    return [el(f"small.{name}", percent(share)) for name, share in (("top", 1), ("half", 0.5)) if chart.rated]


def _pins(chart: Chart) -> Iterator[Element]:
    for pin in reversed(chart.pins):
        on_curve = pin.at < len(chart.chances) and pin.tone != "losing"
        sign = el(f"i.sign.{pin.tone}")
        height = chart.chances[pin.at] if on_curve else 0
        sign.style.cssText = f"left:{_across(chart, pin.at)};--height:{height:.3f}"
        yield sign
