"""What is remembered about each deal, and that no deal counts twice."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import DEMON, DRAW, Deal, numbered_deal
from game.storage import deal_records
from game.storage.deal_records import DEALS, BegunGame, DealRecord, DealRow
from tests.games import seeded
from tests.storage.rig import (
    CASINO,
    DEAL,
    WIN,
    Device,
    counts,
    dead_end,
    gamble,
    leave,
    play,
    play_history,
    played,
    restore,
    win,
)


def record(store, rules=DEMON, number=DEAL):
    return store.deal_record(numbered_deal(number), rules)


def other_device():
    device = Device(seed=1)
    device.time += 10_000
    return device


def go_back(store, game, device):
    """Choose New, and then Back to your game. Returns the game, and a backup made in between."""
    way = store.way_back_to(game, device.deal())
    store.abandon(game)
    backup = store.export().encode()
    return store.take_back(way), backup


def test_the_record_follows_a_game_from_its_deal_to_its_result(device, tab):
    game = device.deal(number=DEAL)
    assert record(tab) == DealRecord()
    tab.save(game)
    assert record(tab) == DealRecord(dealt=True)
    play(tab, game, WIN[:1]).take_hint()
    assert record(tab) == DealRecord(True, game.id)
    win(tab, game)
    win(tab, device.deal(number=DEAL, practice=True))
    assert record(device.tab()) == DealRecord(True, game.id, game.id, hinted=True)
    assert record(tab, CASINO) == DealRecord(helped_elsewhere=True)


def test_a_stake_begins_a_game_and_a_friends_moves_do_not(device, tab):
    staked = play(tab, device.deal(CASINO, DEAL), [])
    play(tab, device.deal(number=DEAL, origin="theirs", practice=True), WIN)
    assert (record(tab, CASINO).first_game, record(tab).first_game) == (staked.id, None)


def test_a_deck_with_no_number_has_a_record_too(device, tab):
    game = device.deal()
    game.deal = Deal(game.deal.cards)
    leave(tab, game)
    assert device.tab().deal_record(game.deal, DEMON).result_game == game.id


def test_the_record_outlives_the_moves_a_reset_and_a_move_to_another_device(device, tab):
    first = leave(tab, device.deal(number=DEAL))
    for _ in range(310):
        leave(tab, device.deal())
    assert tab.reopen(first.id) is None
    tab.reset_statistics()
    other = other_device().tab()
    restore(other, tab)
    assert record(device.tab()) == record(other) == DealRecord(True, first.id, first.id)


def test_random_deals_crowd_out_only_each_other_whatever_the_clock_does(device, tab, monkeypatch):
    monkeypatch.setattr(deal_records, "LONG_RECORDS", 1)
    monkeypatch.setattr(deal_records, "MOST_ROWS", 4)
    daily = leave(tab, device.deal(number=2_005_728))
    games = [leave(tab, device.deal()) for _ in range(5)]
    device.time = 1000.0
    games.append(leave(device.tab(), device.deal()))
    remembered = [tab.deal_record(game.deal, DEMON).dealt for game in (daily, *games)]
    assert remembered == [True, False, False, True, True, True, True]


def test_watching_is_no_game_but_shows_a_waiting_game_its_cards(device, tab):
    game = play(tab, device.deal(number=DEAL), WIN[:9])
    saves = device.keys("game:")
    tab.note_watched(game.deal, CASINO, unseen=game.unseen)
    assert not tab.was_shown_more(game)
    tab.note_watched(game.deal, CASINO)
    assert tab.was_shown_more(game)
    assert (record(tab, CASINO), device.keys("game:")) == (DealRecord(True, watched=True), saves)
    assert record(tab) == DealRecord(True, game.id, helped_elsewhere=True)


def test_a_deal_won_on_two_devices_counts_once_as_the_first_attempt(device, tab):
    elsewhere = other_device()
    other = elsewhere.tab()
    first = win(tab, device.deal(number=DEAL, seconds=500))
    second = win(other, elsewhere.deal(number=DEAL, seconds=100))
    assert "already here" in restore(tab, other)
    restore(other, tab)
    for store in (tab, other):
        statistics = store.statistics(DEMON)
        assert (statistics.played, statistics.best_seconds) == (1, 500)
        assert [result.id for result in store.recent(1)] == [first.id]
        assert store.result_for(second).id == record(store).result_game == first.id


def test_a_casino_deal_played_on_two_devices_is_staked_and_paid_once(device, tab):
    elsewhere = other_device()
    other = elsewhere.tab()
    tab.abandon(gamble(tab, device.deal(CASINO, 5), moves=2))
    other.abandon(gamble(other, elsewhere.deal(CASINO, 5)))
    first = counts(tab)
    assert counts(other) != first
    restore(tab, other)
    restore(other, tab)
    assert counts(tab) == counts(other) == first


def test_a_repeat_stays_uncounted_when_the_games_around_it_fold(device, tab, cramped):
    elsewhere = other_device()
    other = elsewhere.tab()
    leave(tab, device.deal(number=DEAL))
    win(other, elsewhere.deal(number=DEAL))
    restore(tab, other)
    for _ in range(60):
        leave(tab, device.deal())
    assert device.keys("totals:")
    restore(other, tab)
    assert [(played(store), store.statistics(DEMON).won) for store in (tab, other)] == [(61, 0)] * 2


@pytest.mark.parametrize("later_games", [0, 60])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_withdrawn_loss_stays_withdrawn_on_both_devices(device, tab, cramped, moves, later_games):
    game, backup = go_back(tab, play(tab, device.deal(number=DEAL), [DRAW]), device)
    play(tab, game, [DRAW] * moves)
    play_history(device, tab, later_games)
    before, other = counts(tab), other_device().tab()
    tab.import_backup(backup)
    other.import_backup(backup)
    assert played(other) == 1
    restore(other, tab)
    for store in (tab, other):
        assert (counts(store), record(store)) == (before, DealRecord(True, game.id))
        assert [each.moves for each in store.unfinished()] == [game.moves]


@pytest.mark.parametrize("outcome", ["left", "stuck", "won"])
def test_a_game_that_was_taken_back_can_still_get_any_result(device, tab, outcome):
    game, backup = go_back(tab, play(tab, device.deal(number=DEAL), WIN[:30]), device)
    game.go_to(0)
    tab.abandon(play(tab, game, {"left": [DRAW], "stuck": dead_end(), "won": WIN}[outcome]))
    tab.import_backup(backup)
    assert [(result.outcome, result.moves) for result in tab.recent(9)] == [(outcome, game.cursor)]
    assert record(tab).result_game == game.id


small = st.integers(0, 2)
begun_games = st.builds(
    lambda name, *rest: (BegunGame(ord(name), name, *rest),), st.sampled_from("xyz"), small, small
)
rows = st.builds(DealRow, small, st.booleans(), st.just(()) | begun_games, st.integers(1, 2), small)
records = st.dictionaries(st.sampled_from(["1 demon", "1 casino", "2 demon"]), rows)


@seeded
@given(records, records, records)
def test_merging_records_ignores_order_grouping_and_repetition(one, two, three):
    join = DEALS.join
    everything = join(join(one, two), three)
    assert everything == join(one, join(three, two)) == join(everything, two) == join(everything, everything)
    assert DEALS.decode(DEALS.encode(everything)) == everything
