"""What has happened on each deal under each set of rules. It outlives the games' moves.

The rows are spread over small records by deal, so a look-up reads one record however much was played.
"""

from binascii import crc32
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from game.engine import Card, Rules
from game.storage.entries import Entry
from game.storage.fields import Fields, rules_text, typed, whole
from game.storage.kinds import RecordKind, salvage_tables
from game.storage.records import Records
from game.storage.saves import Save

# Daily deals, starter deals and those that people type have short numbers, and are the ones that come
# round again. They have records of their own, so that random deals never crowd them out.
SHORT_DIGITS = 7
SHORT_RECORDS = 64
LONG_RECORDS = 32
MOST_ROWS = 64  # in one record

_EVERY_CARD = 2**52 - 1


class DealRecord(NamedTuple):
    """What has happened on one deal under one set of rules, in any tab or on any merged device."""

    dealt: bool = False  # a game of it has been on the table, even if no move was made
    first_game: str | None = None  # the id of the earliest game that was begun
    result_game: str | None = None  # the id of the game whose result counts
    hinted: bool = False
    watched: bool = False
    helped_elsewhere: bool = False  # hinted or watched under other rules


class BegunGame(NamedTuple):
    """A game of the deal. The last two fields only grow, so a withdrawn loss cannot come back."""

    dealt: int  # milliseconds since 1970
    id: str
    ended: int  # milliseconds from then until its result, or 0
    withdrawn: int  # the `ended` of the last loss that was withdrawn, or 0


class DealRow(NamedTuple):
    """The stored facts behind a `DealRecord`."""

    changed: int = 0  # seconds since 1970; a full record drops its oldest row
    hinted: bool = False
    games: tuple[BegunGame, ...] = ()  # the first, and any other that has had a result; earliest first
    watched: int = 0  # when a line was last watched, in milliseconds since 1970
    unseen: int = _EVERY_CARD  # a bit for each card that no watched line has turned up

    def has_shown(self, cards: Iterable[Card]) -> bool:
        """Whether a watched line has turned up any of these cards."""
        return any(not self.unseen >> card & 1 for card in cards)


Rows: TypeAlias = dict[str, DealRow]  # by "DEAL RULES"


def row_key(deal: int | str, rules: Rules) -> str:
    return f"{deal} {rules_text(rules)}"


# Looking up


def rows_of_deal(records: Records, deal: int | str) -> Rows:
    """The deal's rows, under every set of rules."""
    rows = records.read(_record_key(str(deal)), DEALS) or {}
    start = f"{deal} "
    return {key: row for key, row in rows.items() if key.startswith(start)}


def load_deal_record(records: Records, deal: int | str, rules: Rules) -> DealRecord:
    others = rows_of_deal(records, deal)
    stored = others.pop(row_key(deal, rules), None)
    own = stored or DealRow()
    return DealRecord(
        dealt=stored is not None,
        first_game=own.games[0].id if own.games else None,
        result_game=next((game.id for game in own.games if game.ended > game.withdrawn), None),
        hinted=own.hinted,
        watched=bool(own.watched),
        helped_elsewhere=any(row.hinted or row.watched for row in others.values()),
    )


# Making rows


def row_of_entry(entry: Entry) -> DealRow:
    """What a begun game's entry says about its deal."""
    ended = max(entry.lasted, entry.withdrawn + 1) if entry.outcome else 0
    return DealRow(games=(BegunGame(entry.dealt, entry.id, ended, entry.withdrawn),))


def row_of_save(save: Save) -> DealRow:
    """What a save says about its deal."""
    row = row_of_entry(save.entry) if save.begun or save.entry.outcome else DealRow()
    return row._replace(hinted=save.log.hints > 0)


def row_of_watching(when: int, unseen: Iterable[Card]) -> DealRow:
    """A line was watched, at whose end these cards had still not been turned up."""
    return DealRow(watched=when, unseen=sum(1 << card for card in set(unseen)))


# Storing


def note_deal(records: Records, deal: int | str, rules: Rules, row: DealRow) -> None:
    """Store something that has just happened, unless it is known already."""
    key, record_key = row_key(deal, rules), _record_key(str(deal))
    rows = records.read(record_key, DEALS) or {}
    if key not in rows or _join_rows(rows[key], row) != rows[key]:
        # Later than every other row, so that it is kept whatever the clock has done.
        latest = max((other.changed for other in rows.values()), default=0)
        changed = max(records.stamp() // 1000, latest + 1)
        records.join(record_key, DEALS, {key: row._replace(changed=changed)})


def note_past_games(records: Records, saves: Iterable[Save], entries: Iterable[Entry] = ()) -> None:
    """Store what earlier games say about their deals."""
    found = [(save.entry, row_of_save(save)) for save in saves]
    found += [(entry, row_of_entry(entry)) for entry in entries if entry.matters]
    rows = ((row_key(e.deal, e.rules), row._replace(changed=e.dealt // 1000)) for e, row in found)
    add_rows(records, rows)


def add_rows(records: Records, rows: Iterable[tuple[str, DealRow]]) -> None:
    """Merge rows into the records that they belong in, with one write for each record."""
    by_record: dict[str, Rows] = {}
    for key, row in rows:
        record = by_record.setdefault(_record_key(key.partition(" ")[0]), {})
        record[key] = _join_rows(record.get(key, row), row)
    for record_key, record in by_record.items():
        records.join(record_key, DEALS, record)


def _record_key(deal: str) -> str:
    if deal.isdecimal() and len(deal) <= SHORT_DIGITS:
        return f"{DEALS.prefix}short-{crc32(deal.encode()) % SHORT_RECORDS}"
    return f"{DEALS.prefix}long-{crc32(deal.encode()) % LONG_RECORDS}"


def _join_rows(one: DealRow, other: DealRow) -> DealRow:
    if one == other:
        return one
    games: dict[str, BegunGame] = {}
    for game in sorted(one.games + other.games):
        known = games.get(game.id, game)
        games[game.id] = known._replace(
            ended=max(known.ended, game.ended), withdrawn=max(known.withdrawn, game.withdrawn)
        )
    kept = (game for index, game in enumerate(games.values()) if index == 0 or game.ended or game.withdrawn)
    return DealRow(
        changed=max(one.changed, other.changed),
        hinted=one.hinted or other.hinted,
        games=tuple(kept),
        watched=max(one.watched, other.watched),
        unseen=one.unseen & other.unseen,
    )


def _join(one: Rows, other: Rows) -> Rows:
    both = one | {key: _join_rows(one.get(key, row), row) for key, row in other.items()}
    return dict(sorted(both.items(), key=lambda item: (item[1].changed, item[0]))[-MOST_ROWS:])


def _read_row(stored: Any) -> DealRow:
    changed, hinted, games, *watching = stored
    watched, unseen = watching or (0, _EVERY_CARD)
    begun = (
        BegunGame(whole(dealt), typed(game_id, str), whole(ended), whole(withdrawn))
        for dealt, game_id, ended, withdrawn in typed(games, list)
    )
    return DealRow(
        whole(changed), typed(hinted, bool), tuple(begun), whole(watched), whole(unseen, _EVERY_CARD)
    )


def _read(fields: Fields) -> Rows:
    return {key: _read_row(row) for key, row in fields["deals"].items()}


def _write(rows: Rows) -> Fields:
    return {"deals": {key: row if row.watched else row[:3] for key, row in rows.items()}}


def _salvage(text: str) -> Rows:
    return _read(salvage_tables(text, {"deals": _read_row}))


DEALS = RecordKind("deals:", _read, _write, "deals", join=_join, salvage=_salvage)
