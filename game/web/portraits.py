"""The ladder's demons, each cut from the one picture of them all."""

from game.learn.ladder import DEMONS, Demon
from game.web.dom import Element, el


def portrait_place(demon: Demon, beaten: bool) -> str:
    """Where a demon is in the picture of them all, as a `background-position`."""
    return f"{DEMONS.index(demon) / (len(DEMONS) - 1):.3%} {beaten:.0%}"


def portrait(demon: Demon, beaten: bool) -> Element:
    picture = el("span.portrait", aria_hidden="true")
    picture.style.setProperty("--portrait", portrait_place(demon, beaten))
    return picture
