"""Keeps a deal from counting twice when two tabs or devices have each played it as a first attempt."""

import re
from collections.abc import Iterable

from game.storage.entries import Entry, in_order
from game.storage.fields import Fields, typed
from game.storage.kinds import RecordKind
from game.storage.records import Records


def find_repeats(entries: Iterable[Entry], excused: frozenset[str]) -> dict[str, Entry]:
    """The games that repeat an earlier one of their deal and rules, each without what it repeats.

    The earliest result counts. So does the stake of that game, or else the earliest stake.
    """
    by_deal: dict[object, list[Entry]] = {}
    for entry in entries:
        if entry.matters and entry.id not in excused:
            by_deal.setdefault((entry.deal, entry.rules), []).append(entry)
    repeats = {}
    for games in (in_order(games) for games in by_deal.values() if len(games) > 1):
        result = next((game for game in games if game.counted), None)
        stakes = [game for game in games if game.paid is not None]
        stake = min(stakes, key=lambda game: not game.outcome, default=None)
        for game in games:
            allowed = game._replace(counted=game is result, paid=game.paid if game is stake else None)
            if allowed != game:
                repeats[game.id] = allowed
    return repeats


def load_excused(records: Records) -> frozenset[str]:
    """The ids of repeats that format 1 had counted. They go on counting, so an update changes no figure."""
    return records.read(_KEY, EXCUSED) or frozenset()


def excuse_repeats(records: Records, entries: Iterable[Entry]) -> None:
    """Let the repeats among one device's format 1 entries go on counting."""
    if repeats := frozenset(find_repeats(entries, frozenset())):
        records.join(_KEY, EXCUSED, repeats)


def _read(fields: Fields) -> frozenset[str]:
    return frozenset(typed(game_id, str) for game_id in typed(fields["games"], list))


def _write(ids: frozenset[str]) -> Fields:
    return {"games": sorted(ids)}


def _salvage(text: str) -> frozenset[str]:
    return frozenset(re.findall(r'"(\w+)"(?!:)', text))


EXCUSED = RecordKind(
    "excused:", _read, _write, "results", join=lambda one, other: one | other, salvage=_salvage
)
_KEY = EXCUSED.prefix + "all"
