"""What a link opens, and what it is called."""

from urllib.parse import parse_qsl

import pytest

from game.deals.starters import daily_deal, day_of
from game.engine import PRESETS, numbered_deal, parse_rules
from game.play import dealer
from game.play.links import Link, mend_query, mend_value, read_link
from game.text.rules import full_name
from tests.games import WINS
from tests.play.fakes import Visit

WIN = WINS["demon", 93]


@pytest.fixture
def theirs():
    return Visit(deal=93, moves=",".join(WIN))


def test_a_link_to_a_won_game_is_shown_as_theirs(theirs):
    for visit in (theirs, Visit(theirs)):
        assert (visit.view.state, visit.kind, visit.offered) == ("won", "theirs", ["restart", "watch-theirs"])
        assert ("won" in visit.screen.cues, visit.tally()) == (False, (0, 0, 0))


@pytest.mark.parametrize("by_button", [True, False])
def test_the_deal_of_their_game_can_still_be_played_as_a_first_go(theirs, by_button):
    visit = theirs if by_button else Visit(theirs, deal=93)
    visit.press("restart")
    assert visit.play(WIN).tally() == (1, 1, 1)


def test_watching_their_game_makes_the_deal_practice(theirs):
    theirs.press("watch-theirs")
    assert (theirs.view.mode, theirs.mode.game.cursor) == ("review", 0)
    theirs.world.run_timers()
    assert theirs.view.state == "won"
    assert Visit(theirs, deal=93).game.practice


def test_playing_on_makes_their_game_ones_own_practice():
    visit = Visit(deal=93, moves=",".join(WIN[:5]))
    assert Visit(visit, deal=1).store.unfinished() == []
    visit = Visit(visit, deal=93, moves=",".join(WIN[:5])).play(WIN[5:6])
    assert (visit.kind != "theirs", visit.game.practice) == (True, True)
    visit.deal("random")
    assert Visit(visit, deal=93).game.practice


@pytest.mark.parametrize("link", [{"deal": 42, "rules": "casino"}, {"rules": "casino"}])
def test_a_link_stakes_nothing_unasked(link):
    visit = Visit(agreeing=False, **link)
    assert (visit.game.rules.stakes, visit.store.bankroll()) == (False, (0, [0]))
    visit.screen.yes()
    assert visit.view.bank == 5 * visit.game.position.placed - 52


def test_a_link_to_a_game_already_staked_or_with_moves_asks_nothing():
    staked = Visit(deal=42, rules="casino")
    assert Visit(staked, deal=42, rules="casino").screen.question is None
    assert Visit(deal=42, rules="casino", moves="D").screen.question is None


def test_a_broken_links_notice_shows_over_an_old_win_which_then_returns():
    visit = Visit(Visit(deal=93).play(WIN), deal="x")
    assert visit.kind == "notice"
    visit.dismiss()
    assert visit.kind == "won"


@pytest.mark.parametrize("written", ["canfield,draw=1,passes=3", "rainfall,moves=runs"])
def test_house_rules_keep_the_name_of_the_preset_that_was_changed(written):
    preset, rules = written.partition(",")[0], parse_rules(written)
    by_link, by_sheet = Visit(deal=1, rules=written), Visit()
    by_sheet.choose_rules(rules, preset)
    by_sheet.deal("random")
    for visit in (by_link, by_sheet, Visit(by_sheet)):
        assert visit.view.title == f"{preset.capitalize()} with house rules"
        assert full_name(rules, visit.view.settings.preset_of(rules)).startswith(preset.capitalize())
    assert Link(numbered_deal(1), rules, preset, []).query() == f"?deal=1&rules={written}"
    assert read_link({"rules": written})[1:3] == (rules, preset)
    assert str(rules) == "rainfall,moves=runs"


def test_a_preset_is_never_renamed():
    visit = Visit(deal=1, rules="canfield,spaces=waste-forced,base-from-waste=forced")
    assert (visit.game.rules, visit.view.title) == (PRESETS["demon"], "Demon")


def test_a_link_to_a_daily_deal_is_that_days_deal():
    visit = Visit(deal=daily_deal("2026-12-24"))
    assert (visit.game.day, visit.view.subtitle) == ("2026-12-24", "Daily · 24 December")


@pytest.mark.parametrize(
    ("day", "today", "known"),
    [
        ("2026-01-01", "2026-12-25", True),
        ("2026-12-26", "2026-12-25", True),
        ("2026-12-27", "2026-12-25", False),
        ("2036-03-01", "2036-03-05", True),
    ],
)
def test_a_daily_deal_is_known_by_its_number_once_its_day_has_come(day, today, known):
    assert day_of(numbered_deal(daily_deal(day)), today) == (day if known else None)
    assert day_of(numbered_deal(daily_deal(day) ^ 1), today) is None


def test_a_friends_deck_is_not_called_ones_own():
    deck = numbered_deal(5)._replace(number=None)
    own = Visit()
    own.run(dealer.deal_chosen, deck)
    assert (own.view.subtitle, Visit(deal=deck).view.subtitle) == ("Your own deck", "Shared deck")


def parts_of(query):
    parts = parse_qsl(mend_query(query)[1:])
    return {name: mend_value(name, value) for name, value in parts if not name.startswith("utm")}


@pytest.mark.parametrize(
    "ending",
    ["", ").", "]", "?", "%3E", "%22", "%E2%80%9D", "%C2%BB", "…", "%E2%80%8B", "**", "_", "%20", "。",
     "。どうぞ", "）", "?utm_source=x", "&utm_source=x", ".?utm_source=x&utm_medium=y"],
)  # fmt: skip
@pytest.mark.parametrize("joint", ["&", "&amp;", "&amp;amp;", "&amp%3B"])
def test_a_link_survives_being_sent_in_a_message(joint, ending):
    query = f"?rules=demon,draw=1{joint}deal=42{ending}"
    assert parts_of(query) == {"rules": "demon,draw=1", "deal": "42"}


@pytest.mark.parametrize(
    ("query", "value"),
    [("?deal=1.5", "1.5"), ("?deal=12,345.", "12,345"), ("?deal=7♦+??+7♠.", "7♦ ?? 7♠"), ("?deal=%3E", ">"),
     ("?from=Zo%C3%AB%21).", "Zoë!")],
)  # fmt: skip
def test_mending_a_link_takes_nothing_that_was_meant(query, value):
    assert list(parts_of(query).values()) == [value]


def test_a_link_does_not_rename_rules_that_the_player_has_chosen():
    visit = Visit()
    visit.choose_rules(parse_rules("canfield,draw=1"), "canfield")
    visit = Visit(visit, deal=5, rules="demon,draw=1,spaces=any,base-from-waste=optional")
    assert (visit.game.rules, visit.view.title) == (
        parse_rules("canfield,draw=1"),
        "Canfield with house rules",
    )
