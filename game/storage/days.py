"""The dates of daily deals won, for games whose saves are no longer kept."""

import re
from contextlib import suppress

from game.storage.fields import Fields, day_from, typed
from game.storage.kinds import RecordKind
from game.storage.records import Records


def add_days(records: Records, days: set[str]) -> None:
    """Write one new record and then remove those it replaces, so that two tabs at once lose nothing."""
    stored = records.read_all(DAYS)
    if days.difference(*stored.values()):
        records.add(DAYS, days.union(*stored.values()))
        for key in stored:
            records.remove(key)


def salvage_days(text: str) -> set[str]:
    """The dates that can be read in damaged text."""
    days = set()
    for day in re.findall(r'"(\d{4}-\d\d-\d\d)"', text):
        with suppress(ValueError):
            days.add(day_from(day))
    return days


def _read(fields: Fields) -> set[str]:
    return set(map(day_from, typed(fields["days"], list)))


DAYS = RecordKind("days:", _read, lambda days: {"days": sorted(days)}, "days", salvage=salvage_days)
