"""One gesture does one thing, whatever the fingers do."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.input.contacts import SHEET_TOP, Spot, Touch
from game.play.input.double_taps import DoubleTaps
from game.play.input.gestures import REST_MS, Gestures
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
    """Sends events as a browser does, and notes what acted. Every action changes the scene.

    What a finger lands on stays there, and no second tap on a pile has a move to make.
    """

    def __init__(self):
        self.gestures, self.time, self.changes = Gestures(self, DoubleTaps(self, 0, lambda _: None)), 0.0, 0
        self.down, self.spots, self.acted, self.ignored, self.dragging = {}, {}, [], [], None

    def scene(self):
        return self.changes

    def message(self):
        return None

    def spot_at(self, _x, y):
        return self.spots[y]

    def would_act(self, _spot):
        return False

    def do(self, deed):
        if deed.kind == "ignore":
            self.ignored.append(deed.spot)
            return
        assert self.dragging == (None if deed.kind in ("lift", "tap") else deed.spot)
        self.dragging = deed.spot if deed.kind in ("lift", "carry") else None
        if deed.kind in ("tap", "drop") and deed.spot != FELT:
            self.act(deed.spot)

    def act(self, spot):
        self.acted.append(spot)
        self.changes += 1

    def touch(self, pointer):
        return Touch(pointer, *self.down[pointer], self.time)

    def press(self, spot, x=0, pointer=0, after=1000, device="touch", sized=True):
        self.time += after
        first, y = not self.down.keys() - {pointer}, len(self.spots) / 1000  # y only tells presses apart
        self.down[pointer], self.spots[y] = (x, y), spot
        self.gestures.down(self.touch(pointer), spot, device, first=first, sized=sized)

    def slide(self, by, pointer=0):
        x, y = self.down[pointer]
        self.down[pointer] = x + by, y
        self.gestures.move(self.touch(pointer))

    def lift(self, pointer=0, click_on=None, after=50):
        """The click lands on whatever is there by then."""
        self.time += after
        self.gestures.up(self.touch(pointer))
        del self.down[pointer]
        if click_on:
            self.click(click_on)

    def click(self, spot):
        if self.gestures.click(self.time, spot) and spot not in (FELT, PANEL):
            self.act(spot)

    def cancel(self, pointer=0):
        del self.down[pointer]
        self.gestures.cancel(pointer)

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
    fingers, lifted = Fingers(), Counter()
    for kind, pointer, spot, amount in events:
        if kind == "press":
            fingers.press(spot, amount, pointer, after=amount)
        elif kind == "scene":
            fingers.changes += 1
        elif pointer not in fingers.down:
            continue
        elif kind == "lift":
            began_on = fingers.spot_at(*fingers.down[pointer])
            near_miss = began_on in (FELT, PANEL) and spot.kind == "control"
            lifted[spot if near_miss else began_on] += 1
            fingers.lift(pointer, click_on=spot if len(fingers.down) == 1 else None)
        else:
            fingers.slide(amount, pointer) if kind == "slide" else fingers.cancel(pointer)
        assert Counter(fingers.acted) <= lifted
    for pointer in list(fingers.down):
        fingers.cancel(pointer)
    assert fingers.dragging is None
    assert not fingers.gestures.is_waiting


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
    fingers.lift(after=REST_MS)
    assert (fingers.acted, fingers.ignored) == ([CARD, NEXT_CARD], [STOCK])


@pytest.mark.parametrize("lifting", [(0, 1), (1, 0)])
@pytest.mark.parametrize("slide", [0, 60])
@pytest.mark.parametrize("second", [STOCK, COLUMN, UNDO])
def test_overlapping_thumbs_both_act_in_the_order_that_they_landed(fingers, second, slide, lifting):
    fingers.press(CARD)
    fingers.slide(slide)
    fingers.press(second, 200, pointer=1, after=90)
    for pointer in lifting:
        fingers.lift(pointer, after=20)
    assert fingers.acted == [CARD, second]


def test_a_tap_waits_only_so_long_for_a_thumb_that_has_just_come_to_rest(fingers):
    fingers.press(CARD)
    fingers.press(STOCK, 200, pointer=1, after=90)
    fingers.lift(pointer=1)
    assert fingers.gestures.is_waiting
    fingers.gestures.catch_up(fingers.time + REST_MS)
    assert fingers.acted == [STOCK]
    fingers.lift(after=2000)
    assert (fingers.acted, fingers.ignored) == ([STOCK], [CARD])


def test_two_fingers_that_land_on_a_card_together_are_one_tap(fingers):
    fingers.press(CARD)
    fingers.press(CARD, 20, pointer=1, after=10)
    fingers.lift()
    fingers.lift(pointer=1)
    assert fingers.acted == [CARD]


def test_a_key_that_moves_the_cards_ends_a_drag(fingers):
    fingers.press(CARD)
    fingers.slide(60)
    fingers.changes += 1
    fingers.lift()
    assert (fingers.acted, fingers.ignored, fingers.dragging) == ([], [CARD], None)


@pytest.mark.parametrize("spots", [(STOCK, CARD), (UNDO, CARD), (CARD, UNDO), (UNDO, UNDO), (UNDO, EASY)])
def test_taps_whose_clicks_come_late_act_once_each_and_in_order(fingers, spots):
    for place, spot in enumerate(spots):
        fingers.press(spot, 200 * place, after=150)
        fingers.lift()
    fingers.time += 1000
    for spot in spots:
        fingers.click(spot)
    assert fingers.acted == list(spots)


def test_a_button_that_goes_from_under_a_finger_is_not_pressed_later(fingers):
    fingers.press(EASY)
    fingers.changes += 1
    fingers.lift(click_on=NEXT_DEAL)
    fingers.tap(CARD, x=200)
    assert (fingers.acted, fingers.ignored) == ([CARD], [EASY])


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
    fingers.time += 5000
    fingers.click(EASY)
    assert fingers.acted == [CARD, EASY]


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


@pytest.mark.parametrize(("pull", "acted"), [(-80, []), (20, []), (80, [BACKDROP])])
def test_a_sheet_is_closed_by_pulling_its_top_down(fingers, pull, acted):
    fingers.press(SHEET_TOP)
    fingers.gestures.up(Touch(0, 0, pull, fingers.time + 200))
    assert fingers.acted == acted
