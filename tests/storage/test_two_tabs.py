import random

import pytest

from game.engine import DEMON, DRAW, legal_moves
from game.storage.learning import Learning
from game.storage.reviews_and_scores import Notes, Par
from tests.storage.rig import CASINO, WIN, Device, facts, figures, leave, play, play_history, played, win
from tools.memory_storage import MemoryStorage


class LaggingView(MemoryStorage):
    """A tab's own copy of localStorage: browsers pass writes between tabs a moment late."""

    def __init__(self, shared):
        super().__init__(dict(shared))
        self._shared, self._before = shared, dict(shared)

    def deliver(self):
        for key in self._before.keys() - self.items.keys():
            self._shared.pop(key, None)
        self._shared.update(self.items.items() - self._before.items())


@pytest.fixture
def shared_game(device, tab):
    game = play(tab, device.deal(), WIN[:3])
    other = device.tab()
    return game, other, other.resume()


def test_a_tab_follows_moves_and_undos_made_in_the_other(tab, shared_game):
    game, other, copy = shared_game
    assert other.newer(copy) is None
    play(tab, game, WIN[3:6])
    copy = other.newer(copy)
    assert facts(copy) == facts(game)
    assert other.newer(copy) is None
    copy.go_to(1)
    other.save(copy)
    assert facts(tab.newer(game)) == facts(copy)


def test_taking_turns_for_a_whole_game_never_parts_the_tabs(device, tab, shared_game):
    game, other, copy = shared_game
    for move in WIN[3:]:
        play(tab, game, [move])
        tab, other, game, copy = other, tab, other.newer(copy), game
    assert (game.outcome, tab.unfinished(), played(tab)) == ("won", [], 1)
    assert len(device.keys("game:")) == 2


def test_hiding_a_stale_tab_changes_nothing(device, tab, shared_game):
    game, other, copy = shared_game
    play(tab, game, WIN[3:9])
    copy.seconds += 60
    other.save(copy)
    assert (tab.newer(game), tab.unfinished(game)) == (None, [])
    assert device.tab().resume().moves == WIN[:9]


def test_tabs_that_part_keep_both_saves_and_count_once(device, tab, shared_game):
    game, other, copy = shared_game
    play(tab, game, WIN[3:5])
    play(other, copy, [DRAW, DRAW])
    assert (tab.newer(game), other.newer(copy)) == (None, None)
    assert device.tab().resume().moves == copy.moves
    assert [save.moves for save in tab.unfinished(game)] == [copy.moves]
    win(tab, game)
    other.abandon(copy)
    assert [result.outcome for result in other.recent(9)] == ["won"]
    assert other.reopen(game.id).moves == WIN


def test_a_new_game_in_one_tab_leaves_the_other_to_win(device, tab, shared_game, cramped):
    game, other, copy = shared_game
    other.abandon(copy)
    for _ in range(10):
        leave(other, device.deal())
    assert tab.newer(game) is None
    win(tab, game)
    statistics = device.tab().statistics(DEMON)
    assert (statistics.played, statistics.won) == (11, 1)


def test_a_game_left_open_in_a_closed_tab_can_be_taken_up(device, tab, cramped):
    game = play(device.tab(), device.deal(), WIN[:9])
    play_history(device, tab, 60)
    before = tab.statistics(DEMON).won
    assert device.keys("totals:")
    (found,) = tab.unfinished()
    assert facts(found) == facts(game)
    tab.save(found)
    assert device.tab().resume().id == game.id
    win(tab, found)
    assert tab.statistics(DEMON).won == before + 1
    for _ in range(30):
        leave(tab, device.deal())
    assert tab.statistics(DEMON).won == before + 1


def test_settings_changed_at_the_same_moment_are_both_kept(device):
    views = [LaggingView(device.items), LaggingView(device.items)]
    device.tab(views[0]).save_setting("sound", False)
    device.tab(views[1]).save_setting("felt", "blue")
    for view in views:
        view.deliver()
    assert device.tab().load_settings() == {"sound": False, "felt": "blue"}


def test_moves_made_at_the_same_moment_are_both_kept(device, tab):
    play(tab, device.deal(), WIN[:3])
    views = [LaggingView(device.items), LaggingView(device.items)]
    for view, move in zip(views, (DRAW, WIN[3]), strict=True):
        store = device.tab(view)
        play(store, store.resume(), [move])
    for view in views:
        view.deliver()
    assert {game.moves[-1] for game in tab.unfinished()} == {DRAW, WIN[3]}


def test_tabs_filing_and_folding_at_the_same_moment_lose_nothing(device, cramped):
    for turn in range(15):
        views = [LaggingView(device.items), LaggingView(device.items)]
        for view in views:
            leave(device.tab(view), device.deal())
            leave(device.tab(view), device.deal())
        for view in views:
            view.deliver()
        assert played(device.tab()) == 4 * (turn + 1)
    assert device.keys("totals:")


@pytest.mark.parametrize("seed", range(8))
def test_any_interleaving_counts_each_game_once(seed, cramped):
    chance = random.Random(seed)
    device = Device()
    tabs = [device.tab(), device.tab()]
    games = [device.deal(), device.deal()]
    ended = set()
    for _ in range(400):
        index = chance.randrange(2)
        tab, game = tabs[index], games[index]
        action = chance.choice(["move", "move", "move", "undo", "hide", "follow", "reload", "new"])
        if action == "move":
            play(tab, game, [chance.choice(legal_moves(game.position))])
            if game.outcome == "playing":
                assert facts(game) in [facts(each) for each in device.tab().unfinished()]
            else:
                ended.add(game.id)
        elif action == "undo" and game.cursor:
            game.go_to(game.cursor - 1)
            tab.save(game)
        elif action == "hide":
            tab.save(game)
        elif action == "follow":
            games[index] = tab.newer(game) or game
        elif action == "reload":
            tabs[index] = device.tab()
            games[index] = tabs[index].resume() or game
        elif action == "new":
            tab.abandon(game)
            ended |= {game.id} if game.moves else set()
            games[index] = play(tab, device.deal(), [])
        assert played(tab) == len(ended)
    assert figures(tabs[0]) == figures(tabs[1])
    assert device.notices == []


def test_a_tab_that_catches_up_after_a_full_storage_keeps_what_the_other_added_meanwhile(device, tab):
    deal = device.deal().deal

    def add(store, name, rules):
        store.add_learning(Learning(marks=frozenset({name})))
        store.add_notes(Notes(pars={name: Par(1, "easy", 52, 100)}))
        store.note_watched(deal, rules)
        store.save_setting("felt", name)

    device.storage.quota = 0
    add(tab, "early", DEMON)
    device.storage.quota = None
    add(device.tab(), "late", CASINO)
    assert tab.learning().marks == {"early", "late"}
    tab.flush()
    store = device.tab()
    assert store.learning().marks == store.notes().pars.keys() == {"early", "late"}
    assert [store.deal_record(deal, rules).watched for rules in (DEMON, CASINO)] == [True, True]
    assert store.load_settings() == {"felt": "late"}
