"""Whole games by quick hands and by double taps, from a device that has learned nothing."""

from random import Random

import pytest

from game.engine import COLUMNS, DRAW, FOUNDATIONS, legal_moves, numbered_deal, parse_move, play, start
from game.play.input import hand
from game.play.input.aim import best_move
from game.play.input.contacts import Spot, Touch
from game.play.input.double_taps import HABIT_LIMIT, SINGLE_TAPPER, DoubleTaps
from game.play.input.gestures import Gestures
from tests.games import WINS
from tests.play.fakes import Visit
from tools.hands import PLAYERS, Aim, Event, events_of, with_stalls

PILES = ["stock", "waste", "reserve", *COLUMNS, *FOUNDATIONS]
WIDTH, PITCH = 100, 24


def point_of(pile, depth=0):
    """The piles stand in a row, and a column's cards overlap downwards."""
    return (PILES.index(pile) + 0.5) * WIDTH, (depth + 0.5) * PITCH


def aims_of(position, line):
    for move in line:
        if move == DRAW:
            yield Aim(point_of("stock"), None, True)
        else:
            pile = position.pile_of(move.card)
            source = point_of(pile, position.piles()[pile].index(move.card) if pile in COLUMNS else 0)
            yield Aim(
                source, None if best_move(position, move.card) == move else point_of(move.target), False
            )
        position = play(position, move)


class Device:
    """A table under gestures, fed as a browser would feed it."""

    def __init__(self, visit, habit=0):
        self.visit, self.habit, self.ignored = visit, habit, 0
        self.gestures = Gestures(self, DoubleTaps(self, habit, lambda habit: setattr(self, "habit", habit)))
        self.fingers, self.crowded = set(), False

    def scene(self):
        return self.visit.view.piles

    def message(self):
        return None

    def spot_at(self, x, y):
        pile = PILES[int(x // WIDTH)]
        cards = self.visit.game.position.piles()[pile]
        if pile == "stock" or not cards:
            return Spot("pile", pile, repeats=pile == "stock")
        return Spot(
            "pile", pile, cards[min(int(y // PITCH), len(cards) - 1) if pile in COLUMNS else -1], True
        )

    def would_act(self, spot):
        return self.visit.read(hand.would_act, spot.name, spot.card)

    def do(self, deed):
        self.ignored += deed.kind == "ignore"
        if deed.kind == "tap":
            self.visit.tap(deed.spot.name, deed.spot.card)
        elif deed.kind == "drop":
            self.visit.drop(deed.spot.card, self.spot_at(*deed.point).name)

    def hear(self, events, device="touch"):
        """Hear these events at once, and only then their clicks."""
        clicks = []
        for time, kind, finger, point, count in events:
            touch = Touch(finger, *point, time)
            if kind == "down":
                self.crowded = bool(self.fingers)
                self.fingers.add(finger)
                self.gestures.down(touch, self.spot_at(*point), device, first=not self.crowded)
                if count > 1:
                    self.gestures.double_click()
            elif kind == "move":
                self.gestures.move(touch)
            else:
                self.fingers.remove(finger)
                self.gestures.up(touch)
                clicks += [] if self.crowded else [touch]
        assert not any(self.gestures.click(click.time, self.spot_at(click.x, click.y)) for click in clicks)

    def play(self, player, line, seed):
        chance = Random(seed)
        events = events_of(player, list(aims_of(self.visit.game.position, line)), chance)
        for _, batch in with_stalls(events, chance):
            self.hear(batch, "mouse" if player == "mouse" else "touch")
        return self

    def tap(self, pile, *times):
        for time in times:
            self.hear([Event(time, "down", 0, point_of(pile)), Event(time + 60, "up", 0, point_of(pile))])
        return len(self.visit.game.made)


def greedy_line(deal, length):
    """Plays whatever a tap can play from the waste or the reserve, which often taps one pile twice."""
    position, line = start(numbered_deal(deal)), []
    while len(line) < length and legal_moves(position):
        tops = (*position.reserve[-1:], *position.waste[-1:])
        line.append(next(filter(None, (best_move(position, card) for card in tops)), DRAW))
        position = play(position, line[-1])
    return line


def opens_on_one_pile(deal):
    """Whether the first two cards that are played come straight after each other from one pile."""
    aims = list(aims_of(start(numbered_deal(deal)), greedy_line(deal, 8)))
    first = next((at for at, aim in enumerate(aims[:-1]) if not aim.is_draw), None)
    return first is not None and aims[first] == aims[first + 1]


DOUBTFUL_DEALS = [deal for deal in range(1, 250) if opens_on_one_pile(deal)]
TWO_FROM_THE_RESERVE = next(
    deal
    for deal in DOUBTFUL_DEALS
    if [move.card for move in greedy_line(deal, 2)] == list(start(numbered_deal(deal)).reserve[:-3:-1])
)


@pytest.mark.parametrize("player", PLAYERS)
def test_whole_games_end_on_exactly_the_moves_meant(player):
    for (rules, deal), moves in WINS.items():
        line = list(map(parse_move, moves))
        device = Device(Visit(deal=deal, rules=rules)).play(player, line, seed=deal)
        assert device.visit.game.made == line, (rules, deal)
        assert device.habit < 0 if player == "double-tapper" else device.habit >= SINGLE_TAPPER


@pytest.mark.parametrize("player", PLAYERS)
def test_the_very_first_taps_are_understood_when_both_have_a_move(player):
    assert len(DOUBTFUL_DEALS) > 30
    for deal in DOUBTFUL_DEALS:
        line = greedy_line(deal, 12)
        assert Device(Visit(deal=deal)).play(player, line, seed=deal).visit.game.made == line, deal


@pytest.mark.parametrize(
    ("habit", "again_after", "moves"),
    [
        (0, 250, 1),
        (-HABIT_LIMIT, 250, 1),
        (SINGLE_TAPPER, 250, 2),
        (HABIT_LIMIT, 130, 1),
        (-HABIT_LIMIT, 450, 2),
    ],
)
def test_a_lone_pair_of_taps_goes_by_the_habit_and_an_ignored_one_shows(habit, again_after, moves):
    device = Device(Visit(deal=TWO_FROM_THE_RESERVE), habit)
    assert device.tap("reserve", 0, again_after) == moves
    assert device.ignored == 2 - moves
    assert device.tap("stock", 2000) == moves + 1


def test_a_second_tap_is_meant_if_the_other_thumb_lands_before_it_lifts():
    device, reserve, stock = Device(Visit(deal=TWO_FROM_THE_RESERVE)), point_of("reserve"), point_of("stock")
    device.tap("reserve", 0)
    device.hear([Event(250, "down", 0, reserve), Event(340, "down", 1, stock)])
    device.hear([Event(360, "up", 0, reserve), Event(450, "up", 1, stock)])
    assert (len(device.visit.game.made), device.ignored) == (3, 0)


def test_a_held_back_tap_is_forgotten_if_the_cards_change():
    device = Device(Visit(deal=TWO_FROM_THE_RESERVE))
    device.tap("reserve", 0, 250)
    device.visit.press("undo")
    assert device.tap("stock", 500) == 1


def test_a_device_that_changes_hands_learns_the_new_habit():
    device = Device(Visit(deal=1), HABIT_LIMIT)
    assert device.tap("reserve", 0, 250) == 1  # the next card has no move
    assert device.habit < SINGLE_TAPPER
    device = Device(device.visit, -HABIT_LIMIT)
    for number in range(8):
        device.tap("12"[number % 2], 250 * number)
    assert device.habit >= SINGLE_TAPPER


def test_tapping_again_at_a_card_that_cannot_move_teaches_nothing():
    device = Device(Visit(deal=1), HABIT_LIMIT)
    assert (device.tap("1", 0, 200, 400), device.habit) == (0, HABIT_LIMIT)


def test_a_covered_card_of_the_waste_picks_up_the_top_one():
    visit = Visit(deal=1).play("D")
    visit.change_setting("tap", "select")
    waste = visit.game.position.waste
    visit.tap("waste", waste[0])
    assert visit.view.held == waste[-1]
