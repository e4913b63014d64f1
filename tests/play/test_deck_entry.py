"""Nothing that was entered is lost by a slip, and no card changes place unasked."""

from game.decks.tokens import GAP
from game.engine import DEMON, PRESETS, card_label, numbered_deal, start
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


def test_a_doubled_card_loses_only_its_last_copy():
    entry = tapped([])
    entry.type(written([*CARDS[:20], CARDS[3], *CARDS[21:]]))
    assert entry.understood().error.fact.kind == "not-a-deck"
    entry.tap(CARDS[3])
    assert entry.understood().cards == [*CARDS[:20], GAP, *CARDS[21:]]
    entry.tap(CARDS[20])
    assert list(entry.deal().cards) == CARDS


def test_a_card_too_many_leaves_no_gap():
    entry = tapped([])
    entry.type(written([*CARDS[:20], CARDS[3], *CARDS[20:]]))
    entry.tap(CARDS[3])
    assert list(entry.deal().cards) == CARDS


def test_a_tap_never_rewrites_text_that_cannot_be_read_and_typing_is_one_step():
    entry = tapped(CARDS[:1])
    entry.type("7♦ 9")
    entry.type("7♦ 9X 1X")
    entry.tap(CARDS[2])
    assert (entry.text, entry.understood().error.fact.typed) == ("7♦ 9X 1X 4♦", "9X")
    entry.undo()
    entry.undo()
    assert entry.text == "7♦"


def test_one_tap_mends_a_lone_slip_or_a_double():
    for wrong in ("7X", card_label(CARDS[3])):
        entry = tapped([])
        entry.type(f"{written(CARDS[:5])} {wrong} {written(CARDS[6:])}")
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
