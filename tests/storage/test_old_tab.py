"""A tab of the format 1 release that stays open after an update damages nothing, and its play counts.

format-1-old-tab.json holds the last write that such a tab really made to each key. It was opened on the
storage of format-1-everything, and `play_in_the_new_release` ran. Then the old tab won its game of deal 133,
won deal 23 again, left a Casino game, solved a puzzle, changed a setting and imported its own old backup.
"""

import json

import pytest

from game.engine import DEMON, DRAW, numbered_deal, parse_moves
from game.storage.fields import is_format_1
from game.storage.learning import FirstTry, Learning
from tests.games import WINS
from tests.storage.rig import CASINO, FIXTURES, Device, play


def play_in_the_new_release(device):
    device.time += 10_000
    tab = device.tab()
    won = play(tab, device.deal(number=23, seconds=900), parse_moves(" ".join(WINS["demon", 23])))
    tab.add_learning(Learning({"9": FirstTry(1, True)}))
    tab.save_setting("table", "wine")
    staked = play(tab, device.deal(CASINO, 9), [DRAW])
    tab.balance(staked)
    tab.flush()
    return tab, won, staked


@pytest.mark.parametrize("reloaded", [False, True])
def test_an_old_tab_damages_nothing_and_its_games_count_once(reloaded):
    device = Device(json.loads((FIXTURES / "format-1-everything" / "storage.json").read_text()), seed="new")
    tab, won, staked = play_in_the_new_release(device)
    before, balance, learning = tab.statistics(DEMON), tab.balance(staked), tab.learning()
    new_records = {key: text for key, text in device.items.items() if not is_format_1(text)}

    for key, text in json.loads((FIXTURES / "format-1-old-tab.json").read_text()):
        device.storage.remove(key) if text is None else device.storage.set(key, text)
    assert new_records.items() <= device.items.items()

    tab = device.tab() if reloaded else tab
    assert tab.newer(staked) is None
    after = tab.statistics(DEMON)
    assert (after.played, after.won) == (before.played + 1, before.won + 1)
    assert tab.result_for(won).seconds == 900
    assert tab.deal_record(numbered_deal(133), DEMON).result_game == "4e0f27f9b6"
    assert tab.deal_record(numbered_deal(8), CASINO).result_game is not None
    assert tab.balance(staked) == tab.bankroll()[0] < balance
    assert (tab.learning(), tab.load_settings()["table"], tab.resume().id) == (learning, "wine", staked.id)
    assert device.notices == []
