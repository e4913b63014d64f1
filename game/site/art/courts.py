"""Reads Adrian Kennard's court figures out of the React components that package them."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.site.art.svg import round_path

# The figure is 1300 by 2000. These leave their free corner on the right, and our pip needs it on the left.
_MIRRORED = {"QC", "QD", "QS", "JC", "JD", "JH"}
_GOLD, _INK = "#e4b655", "#221d2b"


@dataclass(frozen=True)
class Court:
    """Half a figure as printing plates. The other half is the same, turned round."""

    plates: tuple[str, ...]  # gold, robe, trim, black, lines, fine lines
    emblems: tuple[str, ...]  # transforms that put small pips on the robes
    mirrored: bool

    def paint(self, robe: str, trim: str) -> str:
        line = f"fill='none' stroke='{_INK}' stroke-linecap='round' stroke-linejoin='round' stroke-width="
        inks = [f"fill='{colour}'" for colour in (_GOLD, robe, trim, _INK)] + [line + "'7'", line + "'3'"]
        layers = [f"<path {ink} d='{plate}'/>" for ink, plate in zip(inks, self.plates, strict=True)]
        layers += [f"<use href='#p' transform='{emblem}'/>" for emblem in self.emblems]
        figure = "".join(
            f"<g id='c{number}'>{layer}</g><use href='#c{number}' transform='rotate(180 650 1000)'/>"
            for number, layer in enumerate(layers)
        )
        return f"<g transform='matrix(-1 0 0 1 1300 0)'>{figure}</g>" if self.mirrored else figure


def read_courts(bundle: Path) -> dict[str, Court]:
    """The twelve figures by face, such as "QH"."""
    source = bundle.read_text(encoding="utf-8")
    courts = {}
    for suit, rank, component in re.findall(r"const Svg([CDHS])([JQK]) =(.*?)\n};", source, re.DOTALL):
        # After the index and the pip come the plates, the last printed first.
        plates = re.findall(r'\bd: "([^"]+)"', component)[2:8]
        emblems = re.findall(
            r'_a",\s+height: ([\d.]+),\s+width: [\d.]+,\s+transform: "([^"]+)"\s+}', component
        )
        courts[rank + suit] = Court(
            plates=tuple(round_path(plate) for plate in reversed(plates)),
            emblems=tuple(_emblem(float(size), transform) for size, transform in emblems),
            mirrored=rank + suit in _MIRRORED,
        )
    return courts


def _emblem(size: float, transform: str) -> str:
    """A pip beside a figure. The source places it by the corner of a box, where ours is centred."""
    return f"{transform}translate({size / 2:g} {size / 2:g})scale({size / 120:.2f})"
