"""One gesture does one thing, whatever the fingers do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.input.gestures import SHEET_TOP, Gestures, Spot, Touch
from game.play.input.keys import shortcut

STOCK = Spot("pile", "stock", repeats=True)
CARD = Spot("pile", "reserve", 5, lifts=True)
NEXT_CARD = Spot("pile", "reserve", 6, lifts=True)
COLUMN = Spot("pile", "2", 9, lifts=True)
FELT, BACKDROP, PANEL = Spot("felt"), Spot("backdrop"), Spot("other")
UNDO, EASY, NEXT_DEAL = (
    Spot("control", "undo", repeats=True),
    Spot("control", "7"),
    Spot("control", "next-deal"),
)
SPOTS = [STOCK, CARD, NEXT_CARD, COLUMN, FELT, BACKDROP, PANEL, UNDO, EASY, NEXT_DEAL]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


class Fingers:
    """Sends events as a browser does, and notes what acted. Every action changes the scene."""

    def __init__(self):
        self.gestures, self.time, self.scene = Gestures(), 0.0, 0
        self.down, self.acted, self.dragging = {}, [], None

    def touch(self, pointer, x):
        return Touch(pointer, x, 0, self.time, self.scene)

    def note(self, deeds):
        for deed in deeds:
            assert self.dragging == (None if deed.kind in ("lift", "tap") else deed.spot)
            self.dragging = deed.spot if deed.kind in ("lift", "carry") else None
            if deed.kind in ("tap", "drop") and deed.spot != FELT:
                self.act(deed.spot)

    def act(self, spot):
        self.acted.append(spot)
        self.scene += 1

    def press(self, spot, x=0, pointer=0, after=1000, device="touch", sized=True):
        self.time += after
        first = not self.down.keys() - {pointer}
        self.note(self.gestures.down(self.touch(pointer, x), spot, device, first=first, sized=sized))
        self.down[pointer] = x

    def slide(self, by, pointer=0):
        self.down[pointer] += by
        self.note(self.gestures.move(self.touch(pointer, self.down[pointer])))

    def lift(self, pointer=0, click_on=None):
        """The click lands on whatever is there by then."""
        self.time += 50
        x = self.down.pop(pointer)
        self.note(self.gestures.up(self.touch(pointer, x)))
        if click_on:
            self.click(click_on, x)

    def click(self, spot, x=0, by_pointer=True):
        if self.gestures.click(self.touch(0, x), spot, by_pointer=by_pointer) and spot not in (FELT, PANEL):
            self.act(spot)

    def cancel(self, pointer=0):
        del self.down[pointer]
        self.note(self.gestures.cancel(pointer))

    def tap(self, spot, then=None, **how):
        self.press(spot, **how)
        self.lift(click_on=then or spot)


@pytest.fixture
def fingers():
    return Fingers()


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["press", "press", "slide", "lift", "lift", "cancel", "scene"]),
            st.integers(0, 2),
            st.sampled_from(SPOTS),
            st.sampled_from([0, 3, 12, 25, 80, 400]),
        ),
        max_size=40,
    )
)
def test_a_press_does_at_most_one_thing_and_only_to_what_it_began_on(events):
    fingers, began = Fingers(), {}
    for kind, pointer, spot, amount in events:
        before = len(fingers.acted)
        if kind == "press":
            fingers.press(spot, amount, pointer, after=amount)
            began[pointer] = spot, fingers.scene
        elif kind == "scene":
            fingers.scene += 1
        elif pointer not in fingers.down:
            continue
        elif kind == "lift":
            (first, scene), now = began[pointer], fingers.scene
            fingers.lift(pointer, click_on=spot if len(fingers.down) == 1 else None)
            near_miss = first in (FELT, PANEL) and spot.kind == "control" and scene == now
            assert fingers.acted[before:] in ([], [first], [spot] * near_miss)
            assert scene == now or first.repeats or first.kind == "control" or not fingers.acted[before:]
            continue
        else:
            fingers.slide(amount, pointer) if kind == "slide" else fingers.cancel(pointer)
        assert len(fingers.acted) == before
    for pointer in list(fingers.down):
        fingers.cancel(pointer)
    assert fingers.dragging is None


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from([STOCK, CARD, BACKDROP, UNDO, EASY, NEXT_DEAL]),
            st.sampled_from(SPOTS),
            st.integers(0, 17),
            st.none() | st.integers(20, 300),
            st.sampled_from([None, FELT, COLUMN]),
        ),
        max_size=12,
    )
)
def test_a_clumsy_hand_does_exactly_what_it_meant(taps):
    fingers = Fingers()
    for meant, appears, jitter, again_after, resting_on in taps:
        if resting_on:
            fingers.press(resting_on, 300, pointer=1)
        fingers.press(meant)
        fingers.slide(jitter)
        fingers.lift(click_on=None if resting_on else meant if meant.kind == "control" else appears)
        if again_after and not meant.repeats:
            fingers.tap(appears, x=jitter + 9, after=again_after)
        if resting_on:
            fingers.lift(pointer=1)
    assert fingers.acted == [meant for meant, *_ in taps]


@pytest.mark.parametrize("spot", [STOCK, UNDO])
def test_fast_taps_on_the_stock_and_on_undo_each_count(fingers, spot):
    for _ in range(5):
        fingers.tap(spot, after=40)
    assert fingers.acted == [spot] * 5


def test_a_double_click_is_the_systems_to_call(fingers):
    fingers.tap(CARD, device="mouse")
    fingers.tap(NEXT_CARD, device="mouse", after=10)
    fingers.press(CARD, device="mouse", after=450)
    fingers.gestures.double_click()
    fingers.lift(click_on=CARD)
    assert fingers.acted == [CARD, NEXT_CARD]


def test_a_card_can_be_dragged_straight_after_a_tap_and_a_palm_does_not_disturb_it(fingers):
    fingers.tap(CARD)
    fingers.press(NEXT_CARD, after=100)
    fingers.slide(60)
    fingers.press(STOCK, 200, pointer=1)
    fingers.lift(pointer=1)
    fingers.lift()
    assert fingers.acted == [CARD, NEXT_CARD]


def test_a_finger_with_no_size_drags_and_taps(fingers):
    fingers.press(CARD, sized=False)
    fingers.slide(60)
    fingers.lift()
    fingers.tap(COLUMN, sized=False)
    assert fingers.acted == [CARD, COLUMN]


def test_a_screen_readers_press_goes_by_its_click_and_not_its_place(fingers):
    fingers.tap(FELT, then=COLUMN, sized=False)
    assert fingers.acted == [COLUMN]


def test_a_click_with_no_press_acts(fingers):
    fingers.press(CARD)
    fingers.slide(60)
    fingers.lift()
    fingers.click(UNDO, by_pointer=False)
    fingers.time += 5000
    fingers.click(EASY)
    assert fingers.acted == [CARD, UNDO, EASY]


@pytest.mark.parametrize(
    ("key", "code", "meant"),
    [
        ("Z", "KeyZ", "z"),
        ("я", "KeyZ", "z"),  # Russian
        ("Process", "KeyD", "d"),  # a Japanese input method
        ("'", "Digit4", "4"),  # AZERTY
        ("é", "Digit2", "2"),
        ("z", "KeyW", "z"),
        (",", "KeyM", ""),
        ("?", "Digit7", "?"),
        ("d", "KeyH", "d"),  # Dvorak
        (";", "KeyZ", ""),
        ("4", "Numpad4", "4"),
        ("ArrowLeft", "Numpad4", ""),
    ],
)
def test_shortcuts_work_on_any_layout(key, code, meant):
    assert shortcut(key, code) == meant


@pytest.mark.parametrize(("after", "acted"), [(500, [EASY]), (700, [EASY, STOCK])])
def test_even_a_slow_second_tap_misses_what_has_taken_a_buttons_place(after, acted):
    fingers = Fingers()
    fingers.tap(EASY)
    fingers.tap(STOCK, after=after)
    assert fingers.acted == acted


@pytest.mark.parametrize(("pull", "deeds"), [(-80, []), (20, []), (80, [("tap", BACKDROP, (0, 0))])])
def test_a_sheet_is_closed_by_pulling_its_top_down(pull, deeds):
    gestures = Gestures()
    gestures.down(Touch(0, 0, 0, 0, 0), SHEET_TOP, "touch", first=True)
    assert gestures.up(Touch(0, 0, pull, 200, 0)) == deeds
