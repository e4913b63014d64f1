"""What fingers and the mouse mean. One gesture does one thing, to what was under it when it began.

This knows nothing of the page or the rules: events go in, and deeds come out.
"""

from math import hypot
from typing import Literal, NamedTuple, TypeAlias

from game.engine import Card

SLACK = {"mouse": 4, "pen": 6, "touch": 9}  # pixels that a pointer may wander before a card lifts
DOUBLE_TAP_MS = 350  # from lifting to landing again; Android's own window is 300
SLOW_DOUBLE_TAP_MS = 600  # where a button has given way to something that nobody has had time to read
DOUBLE_TAP_PIXELS = 28
PULL_PIXELS = 48  # down, to close a sheet by its top
CLICK_MS = 600  # a click this soon after a pointer lifts comes from that pointer


class Spot(NamedTuple):
    """What is at a point. A `control` and `other` are the browser's to work, by its click."""

    kind: Literal["pile", "felt", "backdrop", "control", "other"]
    name: str = ""  # a pile's, or one that tells a control from every other
    card: Card | None = None
    lifts: bool = False  # the card can be dragged
    repeats: bool = False  # it is meant to be tapped again and again, as the stock and Undo are


SHEET_TOP = Spot("other", "sheet-top")


class Touch(NamedTuple):
    """A pointer at a moment."""

    pointer: int
    x: float
    y: float
    time: float  # in milliseconds
    scene: object  # differs whenever the cards or the sheet on show do
    message: object = None  # likewise for the message, which can come at any moment


class Deed(NamedTuple):
    kind: Literal["tap", "lift", "carry", "drop", "put-back"]
    spot: Spot
    shift: tuple[float, float] = (0.0, 0.0)


Deeds: TypeAlias = list[Deed]


class _Press:
    def __init__(self, start: Touch, spot: Spot, device: str, sized: bool) -> None:
        self.start, self.spot, self.device, self.sized = start, spot, device, sized
        self.shift = (0.0, 0.0)
        self.lifted = False
        self.echo = False  # the second half of a double tap
        self.void = False  # something else has been done since it began
        self.crowded = False  # another finger was down too, so the browser will send no click

    def distance(self) -> float:
        """How far it has gone, in slacks."""
        return hypot(*self.shift) / SLACK.get(self.device, SLACK["touch"])


class Gestures:
    def __init__(self) -> None:
        self._presses: dict[int, _Press] = {}
        self._last_tap: tuple[Touch, Spot] | None = None
        self._lifted: tuple[float, _Press | None] | None = None  # when, and the press if its click may act

    def down(self, touch: Touch, spot: Spot, device: str, *, first: bool, sized: bool = True) -> Deeds:
        """`first`: no other pointer is down. A screen reader's press has no size, nor have some fingers."""
        lost = list(self._presses) if first else [touch.pointer]  # their ends never arrived
        deeds = [deed for pointer in lost for deed in self.cancel(pointer)]
        press = _Press(touch, spot, device, sized)
        press.void = any(other.lifted for other in self._presses.values())  # a palm, during a drag
        if self._last_tap and device != "mouse":
            tap, tapped = self._last_tap
            replaced = tapped.kind != "pile" and tapped[:2] != spot[:2] and touch.scene != tap.scene
            soon = touch.time - tap.time < (SLOW_DOUBLE_TAP_MS if replaced else DOUBLE_TAP_MS)
            near = hypot(touch.x - tap.x, touch.y - tap.y) < DOUBLE_TAP_PIXELS
            press.echo = near and soon and not self._repeats(spot)
        self._presses[touch.pointer] = press
        for other in self._presses.values():
            other.crowded = other.crowded or len(self._presses) > 1
        return deeds

    def double_click(self) -> None:
        """The system says that the mouse's press is the second of a pair."""
        for press in self._presses.values():
            if press.device == "mouse" and self._last_tap:
                press.echo = not self._repeats(press.spot)

    def is_echo(self, pointer: int) -> bool:
        return pointer in self._presses and self._presses[pointer].echo

    def move(self, touch: Touch) -> Deeds:
        press = self._presses.get(touch.pointer)
        if press is None or press.void:
            return []
        if touch.scene != press.start.scene and press.spot.kind != "control" and not press.spot.repeats:
            press.void = True  # a key or another tab came first
            return self._put_back(press)
        press.shift = touch.x - press.start.x, touch.y - press.start.y
        deeds = []
        if press.spot.lifts and not press.lifted and press.distance() > (3 if press.echo else 1):
            press.lifted = True
            self._void_all_but(press)
            deeds.append(Deed("lift", press.spot))
        return [*deeds, Deed("carry", press.spot, press.shift)] if press.lifted else deeds

    def up(self, touch: Touch) -> Deeds:
        deeds = self.move(touch)
        press = self._presses.pop(touch.pointer, None)
        self._lifted = touch.time, None
        if press is None or press.void:
            return deeds
        if press.lifted and press.distance() > 2:  # a tap that slid a little is still a tap
            self._last_tap = None
            return [*deeds, Deed("drop", press.spot, press.shift)]
        return deeds + self._put_back(press) + self._tap(press, touch)

    def cancel(self, pointer: int) -> Deeds:
        press = self._presses.pop(pointer, None)
        return self._put_back(press) if press else []

    def click(self, touch: Touch, spot: Spot, *, by_pointer: bool) -> bool:
        """Whether a click may act. One with no press behind it is from a key, a screen reader or a script."""
        if not by_pointer or self._lifted is None or touch.time - self._lifted[0] > CLICK_MS:
            return True
        press, self._lifted = self._lifted[1], None
        if press is None:
            return False
        if spot[:2] == press.spot[:2]:
            return True
        if (touch.scene, touch.message) != (press.start.scene, press.start.message):
            return False
        near_miss = press.spot.kind in ("felt", "other") and spot.kind == "control"
        if near_miss:
            self._last_tap = touch, spot
        return near_miss or not press.sized

    def _tap(self, press: _Press, end: Touch) -> Deeds:
        spot = press.spot
        if press.echo:
            if self._last_tap and self._last_tap[1].kind != "pile":
                self._last_tap = end, self._last_tap[1]  # a third tap is no more meant than the second
            return []
        if spot == SHEET_TOP and press.shift[1] > PULL_PIXELS:
            return [Deed("tap", Spot("backdrop"))]
        if spot.kind in ("felt", "other") and press.sized:
            self._lifted = end.time, press  # the browser may take it as a near miss of a button
            return [Deed("tap", spot)] if spot.kind == "felt" and not press.crowded else []
        by_click = (spot.kind == "control" or not press.sized) and not press.crowded
        if press.distance() > 3 and not (by_click or spot.name == "stock" or spot.kind == "backdrop"):
            return []
        self._last_tap = end, spot
        self._void_all_but(press)
        if by_click:
            self._lifted = end.time, press
        return [] if by_click else [Deed("tap", spot)]

    def _repeats(self, spot: Spot) -> bool:
        return spot.repeats and self._last_tap is not None and self._last_tap[1][:2] == spot[:2]

    def _void_all_but(self, press: _Press) -> None:
        for other in self._presses.values():
            also_on_it = other.spot.repeats and other.spot == press.spot  # two thumbs on the stock
            other.void = other.void or not (other is press or also_on_it)

    def _put_back(self, press: _Press) -> Deeds:
        lifted, press.lifted = press.lifted, False
        return [Deed("put-back", press.spot, press.shift)] if lifted else []
