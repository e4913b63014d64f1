"""Merges another device's games with this one's, and decides how much detail there is room to keep."""

from collections.abc import Iterable
from itertools import chain

from game.storage.batches import BATCHES, add_entries, stored_size
from game.storage.days import add_days
from game.storage.deal_records import note_past_games
from game.storage.entries import Entry, by_id, join, withdraw
from game.storage.games import SavedGames, start_series
from game.storage.history import History, fold, history_of, is_covered
from game.storage.records import Records
from game.storage.repeats import find_repeats, load_excused
from game.storage.saves import SAVES, Save, at_result, days_in, newest, unfinished_saves
from game.storage.totals import TOTALS, Totals

# How many games keep their moves, besides every unfinished one.
KEPT_RESULTS = 200
KEPT_ANY = 10

# Characters of batches. Safari's quota is 2.6 million.
FOLD_ABOVE = 1_700_000
FOLD_TO = 1_500_000


def sift(saves: list[Save], last_id: str | None) -> tuple[list[Save], list[Save]]:
    """Divide saves into those to keep and the rest."""
    ends = newest(saves)
    counted = {save.entry.id for save in saves if save.entry.counted}
    latest = list(dict.fromkeys(save.entry.id for save in ends))
    results = [game_id for game_id in latest if game_id in counted]
    unfinished = [save.entry.id for save in unfinished_saves(saves)]
    wanted = {last_id, *latest[:KEPT_ANY], *results[:KEPT_RESULTS], *unfinished}
    games: dict[str, list[Save]] = {game_id: [] for game_id in latest if game_id in wanted}
    for save in saves:
        games.get(save.entry.id, []).append(save)
    showing_results = filter(None, map(at_result, games.values()))
    kept = {save.key: save for save in (*ends, *showing_results) if save.entry.id in wanted}
    return list(kept.values()), [save for save in saves if save.key not in kept]


def merge(
    records: Records,
    games: SavedGames,
    saves: list[Save],
    entries: Iterable[Entry],
    totals: Iterable[Totals],
    days: set[str],
) -> History:
    """Add these records to our own, folding if need be. Stopping after any write loses nothing of ours.

    Returns the history of both, as it was before any folding.
    """
    misses = records.misses
    own_saves = {save.key: save for save in games.saves()}
    batches = records.read_all(BATCHES)
    totals_records = records.read_all(TOTALS)
    all_in_view = records.misses == misses

    own_totals = list(chain(*totals_records.values()))
    offered = [*own_totals, *totals]
    filed = by_id(chain(entries, *batches.values()))
    all_saves = [*saves, *own_saves.values()]
    joined = by_id((save.entry for save in all_saves), filed)
    history = merged = history_of(joined, offered)
    news = [_reopen_if_withdrawn(save, joined) for save in _with_news(own_saves, saves, filed, offered)]
    kept, dropped = sift(news, games.last_id())
    kept = [save._replace(entry=joined[save.entry.id]) for save in kept]

    # Totals claim every game of their series up to a time, so they are made only from a complete view.
    size = max(history.size, stored_size(records))
    if size > FOLD_ABOVE and all_in_view:
        staying = {save.entry.id for save in kept} | _with_repeats(history, load_excused(records))
        history = fold(history, history.size * FOLD_TO // size, staying)
    spent = [save.key for save in dropped if save.key in own_saves]
    if history.totals != {each.series: each for each in own_totals}:
        start_series(records)
        records.add(TOTALS, list(history.totals.values()))
        spent += totals_records
    _trim_batches(records, batches, history)

    for save in reversed(kept):
        if save.key not in own_saves:
            records.write(save.key, SAVES, save)
        elif save != own_saves[save.key]:
            records.amend(save.key, SAVES, save)
    held = by_id(chain((save.entry for save in kept), *batches.values()))
    add_entries(records, (entry for entry in history.entries.values() if entry != held.get(entry.id)))
    add_days(records, (days | days_in(all_saves)) - days_in(kept))
    note_past_games(records, all_saves, merged.entries.values())
    for key in spent:
        records.remove(key)
    return merged


def _with_repeats(history: History, excused: frozenset[str]) -> set[str]:
    """The games of deals that were played twice. They are never folded, since totals do not know deals."""
    entries = history.entries.values()
    deals = {(entry.deal, entry.rules) for entry in find_repeats(entries, excused).values()}
    return {entry.id for entry in entries if (entry.deal, entry.rules) in deals}


def _reopen_if_withdrawn(save: Save, joined: dict[str, Entry]) -> Save:
    """Put a save that was left back in play, if the player has taken that leaving back elsewhere."""
    if save.state == "left" and save.entry.outcome:
        entry = withdraw(save.entry, joined[save.entry.id].withdrawn)
        if not entry.outcome:
            return save._replace(state="playing", entry=entry)
    return save


def _trim_batches(records: Records, batches: dict[str, list[Entry]], history: History) -> None:
    """Make room by dropping what the totals now cover."""
    for key, batch in batches.items():
        rest = [entry for entry in batch if not is_covered(entry, history.totals)]
        if not rest:
            records.remove(key)
        elif len(rest) < len(batch):
            records.amend(key, BATCHES, rest, waits=True)


def _with_news(
    own: dict[str, Save], saves: list[Save], filed: dict[str, Entry], totals: list[Totals]
) -> list[Save]:
    """Our saves and another device's, without early states of games that have since been put away."""
    merged = dict(own)
    for save in saves:
        if save.key not in merged or save.saved > merged[save.key].saved:
            merged[save.key] = save
    ended = {save.entry.id for save in merged.values() if save.entry.outcome}

    def outdated(entry: Entry) -> bool:
        over = entry.id in filed and bool(join(filed[entry.id], entry).outcome) and entry.id not in ended
        return over or any(each.covers(entry) for each in totals)

    return [save for save in merged.values() if save.key in own or not outdated(save.entry)]
