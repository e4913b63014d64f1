"""A damaged record costs only the rows that the damage touches, and the player is told what it held."""

import json
import random
from typing import get_args

import pytest

from game.engine import DEMON
from game.storage.backup import KINDS
from game.storage.batches import BATCHES
from game.storage.kinds import Part
from game.storage.learning import LEARNING
from game.storage.records import Trouble
from game.text import backup as words
from tests.storage.contents import contents
from tests.storage.rig import FIXTURES, Device, counts, play_history, played, win


@pytest.fixture(params=["1-everything", "2"])
def stored(request, cramped):
    """Real play in each format, and then enough games for batches, totals and a list of days."""
    device = Device(json.loads((FIXTURES / f"format-{request.param}" / "storage.json").read_text()))
    device.time += 10**6
    play_history(device, device.tab(), 30)
    assert all(device.keys(prefix) for prefix in ("page:", "totals:", "days:"))
    cramped.undo()
    return device


def damaged(stored, key, text):
    return Device(stored.items | {key: text}, seed="damaged")


def shown(store):
    return counts(store), store.learning(), store.notes(), store.load_settings()


def test_a_record_that_loses_its_last_character_loses_nothing(stored):
    device = Device({key: text[:-1] for key, text in stored.items.items()})
    tab = device.tab()
    assert contents(tab) == contents(stored.tab())
    tab.flush()
    assert (shown(device.tab()), device.notices) == (shown(stored.tab()), [])


@pytest.mark.parametrize(
    ("prefix", "part"),
    [
        ("page:", "results"),
        ("totals:", "results"),
        ("days:", "days"),
        ("learning:", "learning"),
        ("notes:", "notes"),
    ],
)
def test_a_record_that_is_cut_short_is_named_and_a_backup_restores_it(stored, prefix, part):
    key = max(stored.keys(prefix), key=lambda key: len(stored.items[key]))
    device = damaged(stored, key, stored.items[key][:-25])
    tab = device.tab()
    left = shown(tab)
    assert left != shown(stored.tab())
    tab.flush()
    assert (shown(device.tab()), device.troubles) == (left, [Trouble("damaged", part)])
    assert left != shown(damaged(stored, key, "").tab()) or prefix == "totals:"
    tab.import_backup(stored.tab().export().encode())
    assert shown(device.tab()) == shown(stored.tab())


def rows(value):
    """The separate facts in a record's value."""
    if isinstance(value, dict):
        return set(value.items())
    return set().union(*map(rows, value)) if isinstance(value, tuple) else set(value)


def test_a_break_anywhere_in_a_record_invents_nothing_and_costs_one_row_or_group(stored):
    checked = set()
    for kind in (kind for kind in KINDS if kind.salvage):
        for key in stored.keys(kind.prefix)[:1]:
            text, value = stored.items[key], kind.decode(stored.items[key])
            as_rows = (lambda totals: {each.series for each in totals}) if "totals" in key else rows
            whole = as_rows(value)
            groups = [sum(e[:7] == entry[:7] for e in value) for entry in value] if kind is BATCHES else []
            for at in random.Random(0).sample(range(12, len(text)), min(150, len(text) - 12)):
                kept = as_rows(kind.salvage(f"{text[:at]}\0{text[at + 1 :]}"))
                # A lost mark of format 1 changes the place in its lesson too.
                assert len(kept - whole) <= (kind is LEARNING and text.startswith('{"format":1')), (key, at)
                assert len(whole - kept) <= max([2, *groups]), (key, at)
            checked.add(kind.prefix)
    assert checked >= {"page:", "totals:", "days:", "deals:", "learning:", "notes:"}


def test_a_save_that_is_cut_short_keeps_its_result_and_its_day(device, tab):
    game = win(tab, device.deal(day="2026-03-01"))
    (key,) = device.keys("game:")
    device.items[key] = device.items[key][:-150]
    device.tab().save(device.deal())
    tab = device.tab()
    assert (tab.statistics(DEMON).won, tab.days_won(), tab.reopen(game.id)) == (1, {"2026-03-01"}, None)
    assert device.troubles == [Trouble("damaged", "game")]


def test_two_tabs_that_repair_one_record_count_it_once(stored):
    key = stored.keys("page:")[0]
    device = damaged(stored, key, stored.items[key][:-2])
    tabs = device.tab(), device.tab()
    assert [played(tab) for tab in tabs] == [played(stored.tab())] * 2
    for tab in tabs:
        tab.flush()
    assert (played(device.tab()), len(device.keys("damaged:"))) == (played(stored.tab()), 1)


def test_reading_never_writes_even_to_repair_or_migrate(stored):
    old = json.loads((FIXTURES / "format-1" / "storage.json").read_text())
    for items in (old, {key: text[:-9] for key, text in stored.items.items()}):
        device = Device(items)
        tab = device.tab()
        game = tab.resume() or device.deal()
        shown(tab), tab.export(), tab.unfinished(), tab.progress(DEMON), tab.way_back(game), tab.newer(game)
        tab.balance(game), tab.deal_record(game.deal, DEMON), tab.waiting(game.deal, DEMON)
        tab.prepared(DEMON, "hard"), [tab.reopen(result.id) for result in tab.recent(99)]
        assert (device.storage.writes, tab.behind) == (0, True)
        tab.flush()
        assert (device.storage.writes > 0, tab.behind) == (True, False)


def test_each_kind_of_damage_has_its_own_words_and_says_how_to_restore():
    messages = {words.trouble(Trouble("damaged", part)) for part in get_args(Part)}
    assert len(messages) == len(get_args(Part))
    assert all(message.endswith("import it to bring back the rest.") for message in messages)
