"""Draws the faces of the decks, on a card of 500 by 700."""

from dataclasses import dataclass

from game.site.art.courts import Court
from game.site.art.demon import GOLD, gilt_head
from game.site.art.pips import define_pip, pip
from game.site.art.svg import document, drawing


@dataclass(frozen=True)
class Inks:
    suit: str
    wash: str
    robe: str
    trim: str


# A court is dressed in its suit's colour, so that red and black alternate at a glance.
_RED = Inks("#bb1e2d", "#f0a05a", "#b82533", "#2b4468")
_BLACK = Inks("#1d1a22", "#b5a884", "#27406b", "#5f8fa3")
CLASSIC_INKS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
# Warm against cool, and no green: that keeps the two sides apart for red-green colour blindness too.
FOUR_INKS = {
    "C": Inks("#134da3", "#5b93e0", "#1d55a8", "#1c2c4d"),
    "D": Inks("#cf5400", "#ffa31f", "#d9600f", "#6b3a22"),
    "H": Inks("#c0122f", "#f5697d", "#c01c36", "#5a2238"),
    "S": Inks("#17151c", "#84848f", "#34323f", "#7b8496"),
}

_FRAME = "#c29a45"
_PANEL = "x='22' y='180' width='456' height='498' rx='18'"
_MIDDLE = 429
# What centres each ace in its ring by eye.
_ACE_DROP = {"C": -8, "D": 0, "H": 20, "S": -6}


def _sides(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (-140, 140)]


# The pips' size, and their places from the middle of the panel. Two and three run corner to corner,
# which keeps a pip in the left strip.
_LAYOUTS = {
    "2": (136, [(-136, -152), (136, 152)]),
    "3": (136, [(-136, -152), (0, 0), (136, 152)]),
    "4": (132, _sides(-154, 154)),
    "5": (132, [*_sides(-154, 154), (0, 0)]),
    "6": (124, _sides(-160, 0, 160)),
    "7": (120, [*_sides(-162, 0, 162), (0, -81)]),
    "8": (120, [*_sides(-162, 0, 162), (0, -81), (0, 81)]),
    "9": (102, [*_sides(-176, -59, 59, 176), (0, 0)]),
    "T": (102, [*_sides(-176, -59, 59, 176), (0, -118), (0, 118)]),
}


def classic_face(face: str, inks: Inks, index: str, court: Court | None) -> str:
    rank, suit = face[0], face[1]
    if court:
        body = _portrait(court, inks)
    elif rank == "A":
        body = _panel(inks) + _ace(suit, inks) + pip(80, 244, 88)
    else:
        size, places = _LAYOUTS[rank]
        body = _panel(inks) + "".join(pip(250 + x, _MIDDLE + y, size, inverted=y > 0) for x, y in places)
    return _card(suit, inks, f"{index}{pip(412, 75, 110)}{body}")


def large_face(face: str, inks: Inks, index: str, court: Court | None) -> str:
    body = _portrait(court, inks) if court else _panel(inks) + pip(90, 254, 112) + pip(262, 484, 300)
    return _card(face[1], inks, f"{index}{pip(402, 87, 140)}{body}")


def letter(inks: Inks, index: str) -> str:
    """A rank alone, to lay over the square corner of a face that was drawn without one."""
    return document("0 0 180 180", f"<g fill='{inks.suit}'>{index}</g>")


def _card(suit: str, inks: Inks, body: str) -> str:
    return document("0 0 500 700", f"{define_pip(suit)}<g fill='{inks.suit}'>{body}</g>")


def _panel(inks: Inks) -> str:
    return f"<rect {_PANEL} fill='{inks.wash}' fill-opacity='.1' stroke='{_FRAME}' stroke-width='3'/>"


def _ace(suit: str, inks: Inks) -> str:
    # By custom the ace of spades bears the maker's mark.
    if suit == "S":
        ornament = f"<g transform='translate(0 2)scale(.36)'>{gilt_head(inks.suit)}</g>"
    else:
        ornament = f"<path d='M0-48Q6-6 40 0Q6 6 0 48Q-6 6-40 0Q-6-6 0-48Z' fill='{GOLD}'/>"
    return drawing("ace", gold=_FRAME, drop=str(_ACE_DROP[suit]), ornament=ornament)


def _portrait(court: Court, inks: Inks) -> str:
    figure = f"<g transform='translate(14 180)scale(.363)'>{court.paint(inks.robe, inks.trim)}</g>"
    return (
        f"<clipPath id='k'><rect {_PANEL}/></clipPath><g clip-path='url(#k)'>{figure}</g>"
        f"<rect {_PANEL} fill='none' stroke='{_FRAME}' stroke-width='4'/>{pip(80, 244, 88)}"
    )
