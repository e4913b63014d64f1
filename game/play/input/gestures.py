"""Makes taps and drags of the events of fingers and the mouse. It knows nothing of the page or the rules.

Each contact does at most one thing. Those that overlap act in the order in which they landed, each on the
table as the one before left it.
"""

from math import inf

from game.play.input.contacts import SHEET_TOP, Contact, Deed, DeedKind, Spot, Surface, Touch
from game.play.input.double_taps import DoubleTaps

REST_MS = 500  # a finger that stays down this long while another plays is only resting
PULL_PIXELS = 48  # down, to close a sheet by its top
LATE_CLICK_MS = 3000  # a click this soon after a pointer lifts comes from a pointer, on a page that stalled

_TABLE = ("pile", "felt")


class Gestures:
    def __init__(self, surface: Surface, double_taps: DoubleTaps) -> None:
        self._surface, self._double_taps = surface, double_taps
        self._down: dict[int, Contact] = {}
        self._waiting: list[Contact] = []  # lifted, but behind one that is still down
        self._unclicked: list[Contact] = []  # lifted, and left to the browser's click
        self._landed_at = self._lifted_at = -inf

    @property
    def is_waiting(self) -> bool:
        """Whether `catch_up` should be called in `REST_MS`, in case no other event comes."""
        return bool(self._waiting)

    def is_down(self, pointer: int) -> bool:
        return pointer in self._down

    def may_be_second_tap(self, pointer: int) -> bool:
        return self._double_taps.first_half(self._down[pointer]) is not None

    # Events

    def down(self, touch: Touch, spot: Spot, device: str, *, first: bool, sized: bool = True) -> None:
        """`first`: no other pointer is down. A screen reader's press has no size, nor have some fingers."""
        for pointer in list(self._down) if first else [touch.pointer]:  # their ends never arrived
            self.cancel(pointer)
        contact = self._down[touch.pointer] = Contact(touch, spot, device, sized, self._surface)
        contact.interval, self._landed_at = touch.time - self._landed_at, touch.time
        for other in self._down.values():
            other.crowded = other.crowded or len(self._down) > 1
        self._unclicked = [other for other in self._unclicked if _may_yet_click(other, touch.time)]
        if not any(other.dragging for other in self._down.values()):
            self._act_before(contact)

    def double_click(self) -> None:
        """The system says that the mouse's press follows another."""
        for contact in self._down.values():
            contact.double_click = True

    def move(self, touch: Touch) -> None:
        if contact := self._down.get(touch.pointer):
            contact.latest = touch
            self.catch_up(touch.time)
            if not self._must_wait(contact, touch.time):
                self._follow(contact, touch.time)

    def up(self, touch: Touch) -> None:
        self._lifted_at = touch.time
        if contact := self._down.pop(touch.pointer, None):
            contact.latest = touch
            self._waiting.append(contact)
            self._waiting.sort(key=lambda other: (not other.dragging, other.start.time))
            self.catch_up(touch.time)

    def cancel(self, pointer: int) -> None:
        if contact := self._down.pop(pointer, None):
            self._put_back(contact)
            self.catch_up(max(contact.latest.time, self._lifted_at))

    def catch_up(self, now: float) -> None:
        """Carry out the gestures that have ended and need wait no longer."""
        while self._waiting and not self._must_wait(self._waiting[0], now):
            self._finish(self._waiting.pop(0), now)

    def click(self, time: float, spot: Spot) -> bool:
        """Whether a click should act. One that comes long after any pointer lifted is a screen reader's."""
        if time - self._lifted_at > LATE_CLICK_MS:
            return True
        for contact in self._unclicked:
            if spot.is_same_place(contact.spot):
                self._unclicked.remove(contact)
                return True
        is_latest = bool(self._unclicked) and self._unclicked[-1].latest.time == self._lifted_at
        return is_latest and self._click_elsewhere(self._unclicked[-1], spot)

    # Order

    def _must_wait(self, contact: Contact, now: float) -> bool:
        """Whether a card is being dragged, or a finger that landed sooner may yet tap."""
        return not contact.dragging and any(
            other.dragging
            or (
                other.spot.kind in ("pile", "control")
                and not other.void
                and now - REST_MS < other.start.time < contact.start.time
            )
            for other in self._down.values()
        )

    def _landed_after(self, contact: Contact) -> list[Contact]:
        others = *self._waiting, *self._down.values()
        return [other for other in others if other.start.time > contact.start.time]

    def _act_before(self, contact: Contact) -> None:
        """Carry out the earlier taps that must come before a pointer that has just landed."""
        now = contact.start.time
        if tap := self._double_taps.second_thoughts(contact):
            self._double_taps.note(tap)
            self._act("tap", tap, now)
        if contact.spot.kind == "pile" and not self._double_taps.first_half(contact):
            unclicked, self._unclicked = self._unclicked, []
            for tap in unclicked:  # after a stall, their clicks would come after this pointer's move
                if tap.spot.kind == "control" and tap.duration < REST_MS:
                    self._act("tap", tap, now)

    def _act(self, kind: DeedKind, contact: Contact, now: float) -> None:
        """Do something that may change the table, and look again at what is under each other finger."""
        self._do(kind, contact)
        for other in (*self._waiting, *self._down.values()):
            if other is contact or other.void:
                continue
            spot = self._surface.spot_at(other.start.x, other.start.y)
            is_there = spot.kind in _TABLE if other.spot.kind in _TABLE else spot == other.spot
            if other in self._waiting:  # long before the drop, it was the palm of the hand that dragged
                is_stale = kind == "drop" and now - other.latest.time >= REST_MS
            else:
                is_stale = now - other.start.time >= REST_MS
            other.void, other.overtaken = is_stale or not is_there, True
            if not other.void:
                other.spot, other.scene = spot, self._surface.scene()

    # One contact

    def _follow(self, contact: Contact, now: float) -> None:
        """Lift the card under a pointer that has moved far enough, and carry it."""
        spot = contact.spot
        if spot.kind != "control" and not spot.repeats and contact.scene != self._surface.scene():
            contact.void = True  # a key or another tab came first
        if contact.void:
            self._put_back(contact)
            return
        if spot.lifts and not contact.dragging:
            contact.dragging = contact.distance > (3 if self._double_taps.first_half(contact) else 1)
            if contact.dragging:
                self._act("lift", contact, now)
        if contact.dragging:
            self._do("carry", contact)

    def _finish(self, contact: Contact, now: float) -> None:
        self._follow(contact, now)
        if contact.dragging and contact.distance > 2:  # a tap that slid a little is still a tap
            self._double_taps.note(contact)
            self._act("drop", contact, now)
            return
        self._put_back(contact)
        if contact.void or (contact.overtaken and contact.duration >= REST_MS):
            if contact.spot.kind in ("pile", "control"):
                self._do("ignore", contact)
        elif self._double_taps.is_meant(contact, self._landed_after(contact)):
            self._tap(contact, now)
        else:
            self._do("ignore", contact)

    def _tap(self, contact: Contact, now: float) -> None:
        spot = contact.spot
        by_click = (spot.kind == "control" or not contact.sized) and not contact.crowded
        if spot == SHEET_TOP and contact.shift[1] > PULL_PIXELS:
            contact.spot = Spot("backdrop")
            self._act("tap", contact, now)
        elif spot.kind in ("felt", "other") and contact.sized:
            self._unclicked.append(contact)  # the browser may take it as a near miss of a button
            if spot.kind == "felt" and not contact.crowded:
                self._do("tap", contact)
        elif by_click:
            self._double_taps.note(contact)
            self._unclicked.append(contact)
        elif contact.distance <= 3 or spot.name == "stock" or spot.kind == "backdrop":
            self._double_taps.note(contact)
            self._act("tap", contact, now)
        else:
            self._do("ignore", contact)

    def _click_elsewhere(self, contact: Contact, spot: Spot) -> bool:
        """Whether a click should act on something that its pointer did not land on."""
        if (contact.scene, contact.message) != (self._surface.scene(), self._surface.message()):
            self._unclicked.remove(contact)
            if "control" in (contact.spot.kind, spot.kind):
                self._do("ignore", contact)
            return False
        if contact.spot.kind in ("felt", "other") and spot.kind == "control":  # a near miss
            contact.spot = spot
            self._double_taps.note(contact)
        elif contact.sized:
            return False  # the late click of an earlier tap
        self._unclicked.remove(contact)
        return True

    def _put_back(self, contact: Contact) -> None:
        if contact.dragging:
            contact.dragging = False
            self._do("put-back", contact)

    def _do(self, kind: DeedKind, contact: Contact) -> None:
        self._surface.do(Deed(kind, contact.spot, (contact.latest.x, contact.latest.y), contact.shift))


def _may_yet_click(contact: Contact, now: float) -> bool:
    """A mouse's click comes at once, and a finger that slid has none."""
    return contact.device != "mouse" and contact.distance <= 2 and now - contact.latest.time < LATE_CLICK_MS
