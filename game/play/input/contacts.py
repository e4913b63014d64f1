"""A pointer's stay on the screen, and what gestures need of the page."""

from math import hypot, inf
from typing import Literal, NamedTuple, Protocol, TypeAlias

from game.engine import Card

SLACK = {"mouse": 4, "pen": 6, "touch": 9}  # pixels that a pointer may wander before a card lifts


class Spot(NamedTuple):
    """What is at a point. A `control` and `other` are the browser's to work, by its click."""

    kind: Literal["pile", "felt", "backdrop", "control", "other"]
    name: str = ""  # a pile's, or one that tells a control from every other
    card: Card | None = None
    lifts: bool = False  # the card can be dragged
    repeats: bool = False  # it is meant to be tapped again and again, as the stock and Undo are

    def is_same_place(self, other: "Spot") -> bool:
        """Whether the other is the same pile or control, whichever card is there."""
        return (self.kind, self.name) == (other.kind, other.name)


SHEET_TOP = Spot("other", "sheet-top")


class Touch(NamedTuple):
    """A pointer at a moment."""

    pointer: int
    x: float
    y: float
    time: float  # in milliseconds: when it happened, however late the page hears of it


DeedKind: TypeAlias = Literal["tap", "ignore", "lift", "carry", "drop", "put-back"]


class Deed(NamedTuple):
    kind: DeedKind
    spot: Spot
    point: tuple[float, float]  # where the pointer is
    shift: tuple[float, float]  # from where it landed


class Surface(Protocol):
    """The page under the fingers."""

    def scene(self) -> object:
        """A value that differs whenever the cards or the sheet on show do."""

    def message(self) -> object:
        """Likewise for the message's buttons, which can come at any moment."""

    def spot_at(self, x: float, y: float) -> Spot: ...

    def would_act(self, spot: Spot) -> bool:
        """Whether a tap on this pile would move a card or pick one up."""

    def do(self, deed: Deed) -> None: ...


class Contact:
    """One pointer, from landing to lifting."""

    def __init__(self, start: Touch, spot: Spot, device: str, sized: bool, surface: Surface) -> None:
        self.start = self.latest = start
        self.spot, self.device, self.sized = spot, device, sized
        self.scene, self.message = surface.scene(), surface.message()
        self.interval = inf  # since the pointer before it landed
        self.double_click = False  # as the system reckons a mouse's
        self.dragging = False
        self.crowded = False  # another finger was down too, so the browser will send no click
        self.overtaken = False  # another finger has done something meanwhile
        self.void = False  # it can no longer do anything

    @property
    def shift(self) -> tuple[float, float]:
        return self.latest.x - self.start.x, self.latest.y - self.start.y

    @property
    def distance(self) -> float:
        """How far it has gone, in slacks."""
        return hypot(*self.shift) / SLACK.get(self.device, SLACK["touch"])

    @property
    def duration(self) -> float:
        return self.latest.time - self.start.time
