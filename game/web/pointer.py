"""Feeds the pointer's events to game.play.input.gestures."""

import js
from pyscript import when
from pyscript.ffi import create_proxy

from game.play.input.contacts import Touch
from game.play.input.double_taps import DoubleTaps
from game.play.input.gestures import REST_MS, Gestures
from game.web.browser import later
from game.web.dom import Element, Event
from game.web.habit import load_habit, store_habit
from game.web.surface import PageSurface


def _is_sized(event: Event) -> bool:
    """VoiceOver's press has no width, and TalkBack's is a mouse's with no pressure."""
    talk_back = event.pointerType == "mouse" and not event.pressure and "Android" in js.navigator.userAgent
    return bool(event.width) and not talk_back


def _touch(event: Event) -> Touch:
    return Touch(event.pointerId, event.clientX, event.clientY, event.timeStamp)


class Pointer:
    def __init__(self, surface: PageSurface) -> None:
        self._surface = surface
        self._gestures = Gestures(surface, DoubleTaps(surface, load_habit(), store_habit))
        self._labelled: Element = None  # the control that a label is about to pass its click on to
        for name, handler in {
            "pointerdown": self._down,
            "mousedown": self._count_clicks,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "contextmenu": self._no_menu,
        }.items():
            when(name, "html")(handler)
        # On the way down, so that a click which was not meant reaches no other handler.
        js.document.addEventListener("click", create_proxy(self._click), True)

    def _down(self, event: Event) -> None:
        if event.button:
            return
        touch = _touch(event)
        spot = self._surface.spot_under(event.target, touch.x, touch.y)
        self._gestures.down(touch, spot, event.pointerType, first=event.isPrimary, sized=_is_sized(event))
        if self._gestures.may_be_second_tap(touch.pointer):
            event.preventDefault()  # or it would take the focus, or open a list of choices

    def _count_clicks(self, event: Event) -> None:
        if event.detail > 1:
            self._gestures.double_click()

    def _move(self, event: Event) -> None:
        if not self._gestures.is_down(event.pointerId):
            return
        if event.button > 0:  # another of the mouse's buttons, whose menu would swallow the release
            self._gestures.cancel(event.pointerId)
        else:
            self._gestures.move(_touch(event))

    def _up(self, event: Event) -> None:
        touch = _touch(event)
        self._gestures.up(touch)
        if self._gestures.is_waiting:
            later(REST_MS / 1000, lambda: self._gestures.catch_up(touch.time + REST_MS))

    def _cancel(self, event: Event) -> None:
        self._gestures.cancel(event.pointerId)

    def _click(self, event: Event) -> None:
        target, surface = event.target, self._surface
        spot = surface.spot_of(target)
        by_pointer = event.detail and event.isTrusted and target != self._labelled
        self._labelled = None
        if by_pointer and not self._gestures.click(event.timeStamp, spot):
            event.preventDefault()
            event.stopPropagation()
        elif spot.kind == "pile":
            surface.tap(spot)
        elif spot.kind == "backdrop" and by_pointer:
            surface.tap(surface.spot_under(target, event.clientX, event.clientY))
        elif (label := target.closest("label")) and label.control != target:
            self._labelled = label.control

    def _no_menu(self, event: Event) -> None:
        """Not for a long press before a drag, nor for the right button during one."""
        if event.target.closest("[data-pile]") or (event.buttons & 1 and event.button == 2):
            event.preventDefault()
