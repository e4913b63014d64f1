"""The reminder to back up is rare, and only for a player with much to lose."""

import pytest

from game.play import reminder
from tests.play.fakes import Visit

DAY = 86_400


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(reminder, "GAMES", 2)


def lose(table, games):
    for _ in range(games):
        table.play("D").deal("random")


def is_reminded(table):
    table = Visit(table)
    table.run(reminder.remind_to_back_up)
    return table.kind == "offer" and table.offered == ["backup"]


def test_it_waits_for_many_games_and_then_for_both_more_games_and_many_days():
    table = Visit(deal=1)
    lose(table, 1)
    assert not is_reminded(table)
    lose(table, 1)
    assert is_reminded(table)
    table.world.time += reminder.DAYS * DAY
    assert not is_reminded(table)
    lose(table, 2)
    assert is_reminded(table)
    lose(table, 2)
    table.world.time += (reminder.DAYS - 1) * DAY
    assert not is_reminded(table)


def test_a_backup_answers_it_and_puts_the_next_one_off():
    table = Visit(deal=1)
    lose(table, 2)
    table.run(reminder.remind_to_back_up)
    assert table.kind == "offer"
    table.run(reminder.note_backup)
    assert table.kind != "offer"
    lose(table, 2)
    assert not is_reminded(table)
