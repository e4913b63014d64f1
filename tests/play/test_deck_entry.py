"""Nothing that was entered is lost by a slip, and no card changes place unasked."""

import pytest

from game.decks.tokens import GAP
from game.engine import DEMON, PRESETS, card_code, card_label, numbered_deal, start
from game.play.screens.deck_entry import DeckEntry
from game.play.settings import Settings
from tests.play.fakes import Visit

CARDS = list(numbered_deal(1).cards)


def opened(visit):
    return DeckEntry(visit.reloaded().context.settings)


def save(entry, visit):
    visit.send(*entry.unsaved(visit.context.settings))


def tapped(cards, visit=None, rules=DEMON):
    entry = opened(visit) if visit else DeckEntry(Settings({"rules": str(rules)}))
    for card in cards:
        entry.tap(card)
    if visit:
        save(entry, visit)
    return entry


def written(cards):
    return " ".join(map(card_label, cards))


def test_tapped_cards_survive_a_reload_and_make_the_deal():
    visit = Visit()
    tapped(CARDS[:40], visit)
    assert list(tapped(CARDS[40:], visit).understood().deal.cards) == CARDS


def test_clear_can_be_undone_even_after_a_reload_and_more_taps():
    visit = Visit()
    entry = tapped(CARDS[:40], visit)
    entry.replace("")
    entry.replace("")
    entry.undo()
    assert entry.text == written(CARDS[:40])
    entry.replace("")
    entry.tap(CARDS[50])
    save(entry, visit)
    entry = opened(visit)
    entry.undo()
    assert entry.text == written(CARDS[:40])
    entry.undo()
    assert entry.text == written(CARDS[50:51])


def test_a_card_taken_back_leaves_a_gap_for_the_next():
    entry = tapped([*CARDS[:40], CARDS[3]])
    assert entry.understood().cards == [*CARDS[:3], GAP, *CARDS[4:40], *[GAP] * 12]
    entry.tap(CARDS[45])
    assert entry.understood().cards[:41] == [*CARDS[:3], CARDS[45], *CARDS[4:40], GAP]


def typed(text):
    entry = tapped([])
    entry.type(text)
    return entry


@pytest.mark.parametrize("wrong", [4, 40], ids=["before its double", "after it"])
def test_the_player_picks_which_copy_of_a_doubled_card_is_wrong(wrong):
    text = written([*CARDS[:wrong], CARDS[30], *CARDS[wrong + 1 :]])
    for card in (CARDS[wrong], CARDS[30]):
        entry = typed(text)
        entry.tap(card)
        assert (entry.text, entry.choice.places) == (text, sorted([wrong, 30]))
        entry.choose(wrong)
        if card == CARDS[30]:
            entry.tap(CARDS[wrong])
        assert (list(entry.deal().cards), entry.choice) == (CARDS, None)


@pytest.mark.parametrize("extra", [2, 20])
def test_a_card_too_many_leaves_no_gap_but_any_other_does(extra):
    entry = typed(written([*CARDS[:extra], CARDS[9], *CARDS[extra:]]))
    for card in (CARDS[40], CARDS[40], CARDS[9]):
        entry.tap(card)
    entry.choose(extra)
    assert list(entry.deal().cards) == CARDS


@pytest.mark.parametrize("left_out", [[0], [4], [51], [4, 30], [13, 14]], ids=str)
@pytest.mark.parametrize("piles", [False, True], ids=["list", "named piles"])
def test_the_player_picks_the_place_of_a_card_that_a_written_deck_left_out(left_out, piles):
    names = {0: "Reserve:", 13: "Base:", 14: "Columns:", 18: "Stock:"} if piles else {}
    cards = ("" if at in left_out else card_code(card) for at, card in enumerate(CARDS))
    visit = Visit()
    save(typed(" ".join(f"{names.get(at, '')} {card}" for at, card in enumerate(cards))), visit)
    entry = opened(visit)
    for place in left_out:
        entry.tap(CARDS[place])
        assert (entry.understood().deal, entry.choice.kind) == (None, "insert")
        entry.choose(place)
    assert list(entry.deal().cards) == CARDS


def test_a_place_that_is_marked_or_comes_next_needs_no_choice():
    visit = Visit()
    tapped(CARDS[:50], visit)
    marked = typed(f"{written(CARDS[:50])} ?? ??")
    for entry in (opened(visit), marked):
        entry.tap(CARDS[50])
        entry.tap(CARDS[51])
        assert list(entry.deal().cards) == CARDS


def test_a_change_to_the_text_calls_a_choice_off():
    entry = typed(written(CARDS[1:]))
    for change in (lambda: entry.type(written(CARDS[2:])), entry.undo):
        entry.tap(CARDS[0])
        assert entry.choice
        change()
        assert entry.choice is None


def test_a_tap_never_rewrites_text_that_cannot_be_read_and_typing_is_one_step():
    entry = tapped(CARDS[:1])
    entry.type("7♦ 9")
    entry.type("7♦ 9X 1X")
    entry.tap(CARDS[2])
    assert (entry.text, entry.understood().error.fact.typed) == ("7♦ 9X 1X 4♦", "9X")
    entry.undo()
    entry.undo()
    assert entry.text == "7♦"


def test_one_tap_mends_a_lone_slip():
    entry = typed(f"{written(CARDS[:5])} 7X {written(CARDS[6:])}")
    assert (entry.understood().cards[6:], bool(entry.understood().error)) == (CARDS[6:], True)
    entry.tap(CARDS[5])
    assert list(entry.deal().cards) == CARDS


def test_storehouse_asks_for_no_base_card_and_no_twos():
    rules = PRESETS["storehouse"]
    entry = tapped([card for card in CARDS if card % 13 != 1], rules=rules)
    assert entry.places == ["reserve"] * 13 + ["columns"] * 4 + ["stock"] * 31
    assert start(entry.understood().deal, rules) == start(numbered_deal(1), rules)


def test_a_deal_number_gives_no_card_away():
    entry = tapped([])
    entry.type("42")
    assert entry.understood() == ([GAP] * 52, numbered_deal(42), None)
