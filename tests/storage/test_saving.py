import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import DEMON, DRAW, LAST_DEAL, OPTIONS, Deal, Rules, legal_moves, numbered_deal
from game.engine.game import ORIGINS, Game
from game.storage.prepared import PreparedDeal
from tests.storage.rig import (
    CASINO,
    FIXTURES,
    TWINS,
    WIN,
    Device,
    facts,
    gamble,
    leave,
    play,
    play_history,
    restore,
    win,
)


@st.composite
def games(draw):
    rules = Rules(stakes=draw(st.booleans()))
    for name, values in OPTIONS.items():
        rules = rules.with_option(name, draw(st.sampled_from(values)))
    numbered = st.integers(1, LAST_DEAL).filter(lambda number: number not in TWINS).map(numbered_deal)
    deal = draw(numbered | st.permutations(range(52)).map(lambda cards: Deal(tuple(cards))))
    started = draw(st.floats(0, 4e9))
    game = Game(draw(st.text(min_size=1, max_size=12)), deal, rules, started, draw(st.sampled_from(ORIGINS)))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 150))):
        if legal := legal_moves(game.position):
            game.play(chance.choice(legal))
    game.go_to(draw(st.integers(0, game.cursor)))
    game.seconds, game.hints = draw(st.floats(0, 1e7)), draw(st.integers(0, 999))
    game.practice, game.day = draw(st.booleans()), draw(st.none() | st.dates().map(str))
    game.winnable = game.winnable or draw(st.sampled_from([None, False, True]))
    return game


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(games())
def test_any_game_comes_back_as_it_was_saved(game):
    device = Device()
    device.tab().save(game)
    resumed = device.tab().resume()
    assert facts(resumed) == facts(game)
    assert resumed.position == game.position
    assert device.notices == []


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.dictionaries(st.text(), st.text() | st.booleans() | st.integers()))
def test_any_settings_come_back_as_they_were_saved(chosen):
    device = Device()
    for name, value in chosen.items():
        device.tab().save_setting(name, value)
    loaded = device.tab().load_settings()
    assert repr(sorted(loaded.items())) == repr(sorted(chosen.items()))


def test_a_first_visit_finds_nothing_and_writes_nothing(device, tab):
    assert (tab.resume(), tab.load_settings(), tab.unfinished(), tab.recent(5)) == (None, {}, [], [])
    assert tab.statistics(DEMON).win_rate == 0
    assert device.items == {}


def test_a_move_is_one_small_write(device, tab):
    game = play(tab, device.deal(), [DRAW] * 2000)
    writes = device.storage.writes
    play(tab, game, [DRAW])
    assert device.storage.writes == writes + 1
    assert device.storage.size < 2700


def test_a_finished_game_is_resumed_too(device, tab):
    leave(tab, device.deal())
    game = win(tab, device.deal())
    assert facts(device.tab().resume()) == facts(game) | {"winnable": True}


def test_reloading_after_every_move_leaves_one_save(device, tab):
    tab.save(device.deal())
    for move in WIN[:80]:
        tab = device.tab()
        game = play(tab, tab.resume(), [move])
    assert game.moves == WIN[:80]
    assert tab.unfinished(game) == []
    assert len(device.keys("game:")) == 2


def test_the_last_game_is_the_last_even_if_the_clock_went_back(device, tab):
    leave(tab, device.deal())
    device.time = 5.0
    game = play(device.tab(), device.deal(), [DRAW])
    assert device.tab().resume().id == game.id


def test_starting_reads_no_results_even_in_the_casino(device, tab, cramped):
    play_history(device, tab, 40)
    game = gamble(tab, device.deal(CASINO), moves=5)
    tab.balance(game)
    tab.flush()
    device.storage.read.clear()
    tab = device.tab()
    tab.load_settings()
    game = gamble(tab, tab.resume(), moves=15)
    balance = tab.balance(game)
    tab.deal_record(game.deal, game.rules)
    others = sorted({key for key in device.storage.read if not key.startswith("demon:game:")})
    assert [key.split(":")[1] for key in others] == ["bank", "deals", "last"]
    assert balance == tab.bankroll()[0]


def test_starting_imports_no_statistics_or_backups():
    script = "import sys, game.storage.store; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=FIXTURES.parents[1])
    loaded = {name.rpartition(".")[2] for name in output.split() if name.startswith("game.storage.")}
    assert "games" in loaded
    assert not loaded & {"statistics", "results", "backup", "merging", "learning", "reviews_and_scores"}


def test_other_keys_are_left_alone_and_out_of_backups(cramped):
    foreign = {"other:game:1": "theirs", "demon": "{}", "demon:paint": '{"format":7,"html":"<div>"}'}
    device = Device(foreign)
    tab = device.tab()
    play_history(device, tab, 30)
    backup = tab.export()
    tab.reset_statistics()
    assert foreign.items() <= device.items.items()
    assert "theirs" not in backup
    assert "paint" not in backup
    assert device.notices == []


def test_each_prepared_deal_is_handed_out_once_whatever_the_search_found(device, tab):
    found = [PreparedDeal(numbered_deal(7), "hard"), PreparedDeal(Deal(numbered_deal(8).cards), "easy")]
    for each in (*found, found[0]):
        tab.add_prepared(DEMON, "hard", each)
    other = device.tab()
    assert (other.prepared(DEMON, "hard"), other.prepared(DEMON, "easy")) == (found, [])
    assert [each.take_prepared(DEMON, "hard") for each in (other, tab, other)] == [*found, None]


@pytest.mark.parametrize("get_help", [Game.take_hint, lambda game: game.go_to(0)])
def test_the_moves_before_the_first_help_outlive_being_replaced(device, tab, get_help):
    game = play(tab, device.deal(), [DRAW] * 5)
    assert device.tab().resume().unaided is None
    get_help(game)
    game.go_to(0)
    win(tab, game).take_hint()
    assert device.tab().reopen(game.id).unaided == (DRAW,) * 5


def test_where_finish_took_over_is_kept_until_another_move_replaces_it(device, tab):
    game = play(tab, device.deal(), WIN[:-9])
    game.finish(WIN[-9:])
    game.go_to(len(WIN) - 9)
    tab.save(game)
    assert device.tab().resume().finished_from == len(WIN) - 9
    play(tab, game, WIN[-9:-8])
    assert device.tab().resume().finished_from is None


@pytest.mark.parametrize("practice", [False, True])
def test_a_won_game_is_not_unfinished_after_an_undo(device, tab, practice):
    game = win(tab, device.deal(practice=practice))
    game.go_to(game.cursor - 1)
    tab.save(game)
    assert (device.tab().unfinished(), tab.waiting(game.deal, DEMON)) == ([], None)


def test_every_game_that_is_set_aside_goes_on_waiting(device, tab, cramped):
    games = [play(tab, device.deal(practice=index % 2 == 0), [DRAW]) for index in range(59)]
    play_history(device, tab, 40)
    other = Device(seed=1).tab()
    restore(other, tab)
    for store in (device.tab(), other):
        assert [game.id for game in store.unfinished()] == [game.id for game in reversed(games)]


def test_a_deals_first_attempt_waits_before_its_practice(device, tab):
    first = play(tab, device.deal(number=5), [DRAW])
    practice = play(tab, device.deal(number=5, practice=True), [DRAW])
    assert (tab.waiting(first.deal, DEMON).id, tab.waiting(first.deal, CASINO)) == (first.id, None)
    tab.abandon(first)
    assert tab.waiting(first.deal, DEMON).id == practice.id
