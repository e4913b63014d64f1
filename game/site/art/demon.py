"""Draws the demon in the colours and moods that the game needs."""

from game.site.art.svg import document, drawing

GOLD = "#e6bd6a"
_IN_COLOUR = {
    "skin": "#d2393c",
    "skin_shade": "#b32733",
    "horn": "#f0cd82",
    "horn_shade": "#d3a04a",
    "eye": "#faf5e9",
    "ink": "#2a0d16",
}
_SQUARE = "-204 -202 408 408"


def head(colours: dict[str, str], *, beaten: bool = False) -> str:
    horn = "" if beaten else "<use href='#horn'/>"
    return drawing("head", right_horn=horn, **colours) + drawing("daze" if beaten else "grin", **colours)


def _rim(colour: str) -> str:
    """A light edge round the hair and the beard, which would be lost on a dark ground."""
    return drawing("rim", colour=colour)


def crimson_head() -> str:
    return _rim(GOLD) + head(_IN_COLOUR)


def gilt_head(ink: str) -> str:
    gilt = {"skin": "#edc877", "skin_shade": "#d3a04a", "eye": "#fbe9b9", "ink": ink}
    return _rim(GOLD) + head(_IN_COLOUR | gilt)


def grinning() -> str:
    return document(_SQUARE, crimson_head(), stretch=False)


def beaten() -> str:
    dazed = _rim(GOLD) + head(_IN_COLOUR, beaten=True)
    return document(
        _SQUARE, f"<g transform='translate(-10 0)rotate(-9)scale(.96)'>{dazed}</g>", stretch=False
    )


def mark() -> str:
    """The demon in one colour with its lines cut out, for use as a CSS mask."""
    stencil = _rim("#fff") + head(dict.fromkeys(_IN_COLOUR, "#fff") | {"ink": "#000"})
    body = f"<mask id='m'>{stencil}</mask><rect x='-204' y='-202' width='408' height='408' mask='url(#m)'/>"
    return document(_SQUARE, body, stretch=False)


def icon(*, corner: int, scale: float) -> str:
    """The app icon, in flat colours so that its PNGs stay small."""
    ground = f"<rect x='-256' y='-256' width='512' height='512' rx='{corner}' fill='#0f4734'/>"
    disc = "<circle r='178' fill='#faf5e9'/>"
    body = f"{ground}<g transform='scale({scale})'>{disc}{crimson_head()}</g>"
    return document("-256 -256 512 512", body, stretch=False)
