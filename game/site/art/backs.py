"""Draws the card backs: a gilt demon in a sunburst, and for the reserve the demon among flames."""

from game.site.art.demon import GOLD, crimson_head, gilt_head
from game.site.art.svg import document, drawing

# The colour at the middle, at the edge, and behind the demon. The first is the default.
BACKS = {
    "ember": ("#b52a36", "#741421", "#4d0c18"),
    "midnight": ("#2c4c8c", "#152550", "#0c1533"),
    "moss": ("#55722f", "#263d1a", "#142410"),
}


def back(name: str) -> str:
    light, dark, deep = BACKS[name]
    rays = _rays(GOLD, 1.1, 0.6) + f"<g transform='rotate(5)'>{_rays(deep, 4, 0.3)}</g>"
    medallion = (
        f"<circle r='186' fill='{deep}' stroke='{GOLD}' stroke-width='7'/>"
        f"<circle r='172' fill='none' stroke='{GOLD}' stroke-width='2'/>"
        f"<g transform='translate(0 4)scale(.82)'>{gilt_head(deep)}</g>"
    )
    finial = (
        f"<path d='M0-296Q12-262 36-246Q12-230 0-196Q-12-230-36-246Q-12-262 0-296Z' fill='{deep}'"
        f" stroke='{GOLD}' stroke-width='4'/>"
        "<path d='M0-270Q5-254 16-246Q5-238 0-222Q-5-238-16-246Q-5-254 0-270Z'/>"
    )
    return _back(light=light, dark=dark, field=rays, finial=finial, centre=medallion)


def reserve_back() -> str:
    head = f"<g transform='translate(0 -44)scale(1.2)'>{crimson_head()}</g>"
    field = _rays("#d2393c", 4, 0.16) + drawing("flames")
    return _back(light="#42121f", dark="#120a10", field=field, finial="", centre=head)


def _rays(colour: str, degrees: float, opacity: float) -> str:
    """A ray every ten degrees: the dashes of a circle whose stroke reaches its centre."""
    return (
        f"<circle r='200' fill='none' stroke='{colour}' stroke-opacity='{opacity}' stroke-width='398'"
        f" pathLength='360' stroke-dasharray='{degrees} {10 - degrees}' stroke-dashoffset='{degrees / 2}'/>"
    )


def _back(**parts: str) -> str:
    return document("-250 -350 500 700", drawing("back", gold=GOLD, **parts))
