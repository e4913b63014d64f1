"""Everything as one file: the stored records as they are, with a checksum."""

import json
from binascii import crc32
from collections.abc import Callable
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeAlias

from game.storage.batches import BATCH, DAYS, read_batch, read_days
from game.storage.fields import (
    DAMAGE,
    FORMAT,
    PREFIX,
    Fields,
    decode,
    is_newer,
    require,
    typed,
    whole,
)
from game.storage.games import forget_bank
from game.storage.history import History
from game.storage.learning import LEARNING, add_learning, read_learning
from game.storage.merging import merge
from game.storage.records import SET_ASIDE, Records
from game.storage.results import Results
from game.storage.reviews_and_scores import NOTES, add_notes, read_notes
from game.storage.saves import GAME, read_save
from game.storage.settings import DEALT, MOST_DEALT, SETTING, deals_at, read_deals, read_setting
from game.storage.totals import TOTALS, read_totals

APP = "demon-solitaire"
MAX_BACKUP_BYTES = 16_000_000
_PAINT = "paint"  # the page's picture of the table, which is not a record

# What a backup holds. The other records describe only this device, and are made again when needed.
_READERS: dict[str, Callable[[Fields], Any]] = {
    GAME: read_save,
    BATCH: read_batch,
    TOTALS: read_totals,
    DAYS: read_days,
    SETTING: read_setting,
    DEALT: read_deals,
    LEARNING: read_learning,
    NOTES: read_notes,
}


Problem: TypeAlias = Literal[
    "too-large", "empty", "cut-short", "not-a-backup", "changed", "newer", "bad-record"
]


class BackupError(ValueError):
    """A file that cannot be imported."""

    def __init__(self, problem: Problem, where: str | int = "") -> None:
        super().__init__(problem, where)
        self.problem, self.where = problem, where  # a record's key, or a line of the file


class Imported(NamedTuple):
    """What a backup added."""

    results: int
    unfinished: int
    days: int
    settings: int
    updated: bool  # something that was here already has changed
    stored: bool  # there was room for it all


def export(records: Records) -> str:
    for kind, reader in _READERS.items():
        records.read_all(kind, reader)  # Sets damage aside, which would otherwise spoil the whole file.
    stored = {
        key: text for key in records.keys("") if key != _PAINT and (text := records.text(key)) is not None
    }
    texts = {
        PREFIX + key: text
        for key, text in stored.items()
        if key.startswith((*_READERS, SET_ASIDE)) or is_newer(text)
    }
    backup = {"app": APP, "format": FORMAT, "checksum": checksum(texts), "records": texts}
    return json.dumps(backup, indent=1) + "\n"


def checksum(texts: dict[str, str]) -> int:
    """Of the content alone, so that an editor may change the layout and the encoding."""
    return crc32(json.dumps(texts, sort_keys=True, separators=(",", ":")).encode())


def import_backup(records: Records, results: Results, data: bytes) -> Imported:
    found, unread = _read_records(_unwrap(data))
    history, unfinished, days = results.history(), results.unfinished(), results.days()
    forget_bank(records)
    merged = merge(
        records,
        results.games,
        list(found[GAME].values()),
        chain(*found[BATCH].values()),
        chain(*found[TOTALS].values()),
        set().union(*found[DAYS].values()),
    )
    settings = sum(_merge_setting(records, key, *setting) for key, setting in found[SETTING].items())
    for key, deals in found[DEALT].items():
        own = deals_at(records, key)
        if (both := [*sorted(set(deals).difference(own)), *own][-MOST_DEALT:]) != own:
            records.write(key, {"deals": both})
    learned = sum(add_learning(records, learning) for learning in found[LEARNING].values())
    noted = sum(add_notes(records, notes) for notes in found[NOTES].values())
    for key, text in unread.items():
        if records.text(key) is None:
            records.write_text(key, text)

    return Imported(
        results=max(merged.played - history.played, 0),
        unfinished=len(results.unfinished() - unfinished),
        days=len(results.days() - days),
        settings=settings,
        updated=bool(learned or noted) or _substance(merged) != _substance(history),
        stored=not records.behind,
    )


def _unwrap(data: bytes) -> dict[str, str]:
    """The file's records."""
    if len(data) > MAX_BACKUP_BYTES:
        raise BackupError("too-large")
    try:
        backup = json.loads(data)
    except json.JSONDecodeError as error:
        if f'"{APP}"' in error.doc[:200]:
            raise BackupError("cut-short", error.lineno) from None
        raise BackupError("not-a-backup" if error.doc.strip() else "empty") from None
    except (ValueError, RecursionError):
        raise BackupError("not-a-backup") from None
    if not isinstance(backup, dict) or backup.get("app") != APP:
        raise BackupError("not-a-backup")
    try:
        version = whole(backup["format"])
        if version == FORMAT:
            texts = {key: typed(record, str) for key, record in backup["records"].items()}
            require(backup["checksum"] == checksum(texts))
            return texts
        require(version > FORMAT)
    except DAMAGE:
        raise BackupError("changed") from None
    raise BackupError("newer")


def _read_records(texts: dict[str, str]) -> tuple[dict[str, dict[str, Any]], dict[str, str]]:
    """The records by kind and key, and the text of those that are only carried along."""
    found: dict[str, dict[str, Any]] = {kind: {} for kind in _READERS}
    unread = {}
    for full_key, text in texts.items():
        key = full_key.removeprefix(PREFIX)
        kind = key.partition(":")[0] + ":"
        try:
            require(key not in (full_key, _PAINT))
            if kind == SET_ASIDE or is_newer(text):
                unread[key] = text
            else:
                require(key.startswith(kind))
                found[kind][key] = _READERS[kind](decode(text))
        except DAMAGE:
            raise BackupError("bad-record", full_key) from None
    return found, unread


def _merge_setting(records: Records, key: str, saved: int, value: object) -> bool:
    """The later choice stands. Returns whether the setting changed."""
    own = records.read(key, read_setting)
    if own and own[0] >= saved:
        return False
    records.write(key, {"saved": saved, "value": value})
    return not own or own[1] != value


def _substance(history: History) -> object:
    return history.totals, [entry for entry in history.entries.values() if entry.matters]
