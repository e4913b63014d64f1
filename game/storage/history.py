"""A player's history, which holds each game once: as an entry, or else within the totals of its series."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.engine import Rules
from game.storage.batches import size_of
from game.storage.entries import Entry, in_order
from game.storage.repeats import find_repeats
from game.storage.totals import Tally, Totals, combine, tally_of


class History(NamedTuple):
    entries: dict[str, Entry]  # by id, in the order dealt; none that the totals cover
    totals: dict[str, Totals]  # by series

    @property
    def played(self) -> int:
        folded = sum(totals.played for totals in self.totals.values())
        return folded + sum(entry.counted for entry in self.entries.values())

    @property
    def size(self) -> int:
        return sum(map(size_of, self.entries.values()))

    def without_repeats(self, excused: frozenset[str]) -> "History":
        """The history as the statistics see it, with one result and one stake for each deal and rules."""
        return self._replace(entries=self.entries | find_repeats(self.entries.values(), excused))

    def folded_tally(self, rules: Rules) -> Tally:
        return combine(totals.tallies[rules] for totals in self.totals.values() if rules in totals.tallies)


def history_of(entries: dict[str, Entry], offered: Iterable[Totals]) -> History:
    """Combine entries and totals, choosing for each series the totals that account for the most games.

    A series may get none: totals made after a reset must not hide entries that were kept elsewhere.
    """
    ordered = in_order(entries.values())
    chosen: dict[str, Totals] = {}
    merits: dict[str, tuple[int, ...]] = {}
    for totals in offered:
        hidden = [entry for entry in ordered if totals.covers(entry)]
        stakes_gained = totals.staked - sum(entry.paid is not None for entry in hidden)
        results_gained = totals.played - sum(entry.counted for entry in hidden)
        merit = stakes_gained, results_gained, totals.through, totals.played, totals.paid
        if merit > merits.get(totals.series, (0, 0)):
            chosen[totals.series], merits[totals.series] = totals, merit
    return History({entry.id: entry for entry in ordered if not is_covered(entry, chosen)}, chosen)


def is_covered(entry: Entry, totals: dict[str, Totals]) -> bool:
    return entry.series in totals and totals[entry.series].covers(entry)


def fold(history: History, size: int, open_ids: set[str]) -> History:
    """Move the oldest entries into totals until the rest fit `size`. Open games may yet change, and stay."""
    excess = history.size - size
    entries = dict(history.entries)
    old = []
    for entry in history.entries.values():
        if excess > 0 and entry.id not in open_ids:
            old.append(entries.pop(entry.id))
            excess -= size_of(entry)

    totals = dict(history.totals)
    for series in sorted({entry.series for entry in old}):
        before = totals.get(series) or Totals(series, 0, frozenset(), 0, 0, {})
        own = [entry for entry in old if entry.series == series]
        through = max(before.through, own[-1].dealt)
        staying = {e.id for e in entries.values() if e.series == series and e.dealt <= through}
        stakes = [entry.paid for entry in own if entry.paid is not None]
        totals[series] = Totals(
            series=series,
            through=through,
            spared=before.spared.difference(entry.id for entry in own) | staying,
            staked=before.staked + len(stakes),
            paid=before.paid + sum(stakes),
            tallies=dict(before.tallies),
        )

    results: dict[Rules, list[Entry]] = {}
    for entry in old:
        if entry.counted:
            results.setdefault(entry.rules, []).append(entry)
    for rules, played in results.items():
        # A streak runs on from one series into the next.
        streak = history.folded_tally(rules).streak
        for series, run in groupby(played, key=lambda entry: entry.series):
            tally = tally_of(list(run), streak)
            streak = tally.streak
            tallies = totals[series].tallies
            tallies[rules] = combine([tallies.get(rules, Tally()), tally])
    return History(entries, totals)
