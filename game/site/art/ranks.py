"""The ranks as outlines, so that a card needs no font in the browser."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

_TEN_GAP = 7


class Corner(NamedTuple):
    """Where a rank goes on a card of 500 by 700."""

    left: int
    right: int
    top: int
    bottom: int


def rank_shapes(font_file: Path, ranks: Iterable[str], corner: Corner) -> dict[str, str]:
    """SVG for each rank as it is printed, such as "10" or "Д", centred in the corner."""
    with TTFont(font_file) as font:
        return {rank: _queen(font, corner) if rank == "Q" else _outline(font, rank, corner) for rank in ranks}


def _outline(font: TTFont, rank: str, corner: Corner) -> str:
    """A rank's outline. A wide one is narrowed to fit, and one that hangs below the line is shortened."""
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    shapes, bounds = [glyphs[names[ord(letter)]] for letter in rank], []
    for shape in shapes:
        ruler = BoundsPen(glyphs)
        shape.draw(ruler)
        bounds.append(ruler.bounds)

    foot, head = min(box[1] for box in bounds), max(box[3] for box in bounds)
    tall = (corner.bottom - corner.top) / (head - foot)
    gaps = _TEN_GAP * (len(rank) - 1)
    width = sum(end - start for start, _, end, _ in bounds)
    wide = min((corner.bottom - corner.top) / head, (corner.right - corner.left - gaps) / width)
    x = (corner.left + corner.right - gaps - width * wide) / 2
    pen = SVGPathPen(glyphs, ntos=lambda value: f"{round(value, 1):g}")
    for shape, (start, _, end, _) in zip(shapes, bounds, strict=True):
        shape.draw(TransformPen(pen, (wide, 0, 0, -tall, x - start * wide, corner.bottom + foot * tall)))
        x += (end - start) * wide + _TEN_GAP
    return f"<path d='{pen.getCommands()}'/>"


def _queen(font: TTFont, corner: Corner) -> str:
    """The outline of a Q whose tail crosses its bowl.

    A font's tail hangs where the next card hides it, and the letter then reads as O.
    """
    height = corner.bottom - corner.top
    bowl = corner._replace(right=corner.right - height // 6, bottom=corner.bottom - height // 14)
    place = f"translate({(bowl.left + bowl.right) / 2:g} {corner.bottom})scale(1.15 {height / 100:g})"
    tail = "M-16-40C4-54 20-44 32-30S52-14 66-20L68-7C52 5 32 1 20-14S2-36-11-30Z"
    return f"{_outline(font, 'O', bowl)}<path transform='{place}' d='{tail}'/>"
