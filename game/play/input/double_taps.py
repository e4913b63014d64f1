"""Tells the second half of a double tap from a quick second move, and learns which the player makes.

Their timing overlaps, so a second tap on a pile is judged by three things: whether it has a move to make,
the player's habit, and whether the moves before or after it come just as quickly.
"""

from collections.abc import Callable, Sequence
from math import hypot

from game.play.input.contacts import Contact, Surface

# From lifting to landing again
DOUBLE_TAP_MS = 350  # Android's own window is 300
SLOW_DOUBLE_TAP_MS = 600  # where a button has given way to something that nobody has had time to read
DOUBLE_TAP_PIXELS = 28

# From landing to landing
TOGETHER_MS = 50  # two fingers that come down as one
TOO_QUICK_MS = 150  # for two moves with one finger
STRIDE_MS = 380  # the slowest that a run of moves can be
STRIDE_RATIO = 1.5  # how uneven it can be
BRISK_MS = 500

# The habit is a score that starts at 0. Below that the player double-taps, and from `SINGLE_TAPPER` does not.
SINGLE_TAPPER, HABIT_LIMIT = 6, 12
_SINGLE, _BRISK_SINGLE, _LIKELY_DOUBLE, _DOUBLE = 1, 3, -1, -8


class DoubleTaps:
    """`remember` is called with the habit whenever that changes."""

    def __init__(self, surface: Surface, habit: int, remember: Callable[[int], None]) -> None:
        self._surface, self._habit, self._remember = surface, _limited(habit), remember
        self._last: Contact | None = None  # the last tap that acted
        self._last_is_single = False  # it was on a card, and no half of a pair so far
        self._held_back: Contact | None = None

    def first_half(self, contact: Contact) -> Contact | None:
        """The tap that this contact would make a double tap of."""
        last, spot = self._last, contact.spot
        if last is None or (spot.repeats and spot.is_same_place(last.spot)):
            return None
        near = hypot(contact.start.x - last.latest.x, contact.start.y - last.latest.y) < DOUBLE_TAP_PIXELS
        if contact.device == "mouse":
            return last if near and contact.double_click else None
        same_place = spot.is_same_place(last.spot)
        if same_place and 0 <= contact.start.time - last.start.time < TOGETHER_MS:
            return last
        replaced = last.spot.kind != "pile" and not same_place and contact.scene != last.scene
        window = SLOW_DOUBLE_TAP_MS if replaced else DOUBLE_TAP_MS
        return last if near and 0 <= contact.start.time - last.latest.time < window else None

    def is_meant(self, tap: Contact, following: Sequence[Contact]) -> bool:
        """Judge a tap, and learn from it. One that is in doubt is held back until the next pointer lands.

        `following` are the pointers that landed while it was down.
        """
        first = self.first_half(tap)
        if first is None:
            return True
        self._last_is_single = False
        if first.spot.kind != "pile":
            first.latest = tap.latest  # a third tap is no more meant than the second
        elif tap.interval < TOO_QUICK_MS or tap.spot.kind != "pile" or not self._surface.would_act(tap.spot):
            if tap.scene != first.scene:  # anyone may tap again at a card that has stayed put
                self._learn(_DOUBLE)
        elif self._habit >= SINGLE_TAPPER or any(
            self._is_in_stride(tap, other) for other in (first, *following)
        ):
            return True
        else:
            self._held_back = tap
        return False

    def second_thoughts(self, following: Contact) -> Contact | None:
        """The tap that was held back, if the pointer that has just landed shows that it was meant."""
        tap, self._held_back = self._held_back, None
        if tap and tap.scene == following.scene and self._is_in_stride(tap, following):
            return tap
        if tap:
            self._learn(_LIKELY_DOUBLE)
        return None

    def note(self, contact: Contact) -> None:
        """Record a tap or a drag that is about to act."""
        if self._last and self._last_is_single:
            self._learn(_BRISK_SINGLE if 0 <= contact.interval < BRISK_MS else _SINGLE)
        is_tap = not contact.dragging
        self._last_is_single = is_tap and contact.spot.card is not None and not self.first_half(contact)
        self._last = contact if is_tap else None

    def _is_in_stride(self, tap: Contact, neighbour: Contact) -> bool:
        """Whether the move before or after a pair of taps came about as quickly as its second tap did."""
        return self._habit >= 0 and 0 <= neighbour.interval <= min(STRIDE_MS, tap.interval * STRIDE_RATIO)

    def _learn(self, evidence: int) -> None:
        if (habit := _limited(self._habit + evidence)) != self._habit:
            self._habit = habit
            self._remember(habit)


def _limited(habit: int) -> int:
    return max(-HABIT_LIMIT, min(habit, HABIT_LIMIT))
