"""Reads and writes records in a storage that may be full, blocked, damaged or shared with other tabs."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from game.storage.fields import DAMAGE, PREFIX, encode, is_newer
from game.storage.kinds import Part, RecordKind

T = TypeVar("T")

SET_ASIDE = "damaged:"


class Trouble(NamedTuple):
    """Something wrong with the storage that the player should be told of."""

    kind: Literal["unsaved", "damaged", "newer"]
    lost: Part | None = None  # what the damaged record held


class StorageError(Exception):
    """The storage is full or blocked."""


class Storage(Protocol):
    """The shape of localStorage. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class _Change:
    """New text for a key, or None to remove it, that has yet to be written."""

    def __init__(self, text: str | None, only_if: str | None, waits: bool) -> None:
        self.text = text
        self.only_if = only_if  # dropped if another tab has changed the record from this
        self.waits = waits  # it destroys something, so not before every copy is safely written

    def applied_to(self, stored: str | None) -> str | None:
        """The text that the key should have, given what it has now."""
        return self.text if self.only_if in (None, stored) else stored


class _Addition(_Change):
    """A change that takes in whatever other tabs write to the record while it waits."""

    def __init__(self, kind: RecordKind[Any], value: object, made_from: str | None, waits: bool) -> None:
        super().__init__(kind.encode(value), None, waits)
        self._kind, self._value, self._made_from = kind, value, made_from

    def applied_to(self, stored: str | None) -> str | None:
        if stored not in (None, self._made_from) and self._kind.join:
            self._made_from = stored
            with suppress(*DAMAGE):
                self._value = self._kind.join(self._value, self._kind.decode(stored or ""))
                self.text = self._kind.encode(self._value)
        return self.text


class Records:
    """The stored records, by their keys without the prefix.

    No method raises. A change that cannot be made yet is remembered, read back, and tried again by
    every later write and by `flush`. Reading never writes: a repair that it finds to be needed waits too.
    """

    def __init__(
        self,
        storage: Storage,
        notify: Callable[[Trouble], None],
        now: Callable[[], float],
        new_id: Callable[[], str],
    ) -> None:
        self.new_id = new_id
        self.misses = 0  # reads that failed, or met a newer format: what was read may not be everything
        self.rescuers: dict[str, Callable[[str], None]] = {}  # by prefix; given a damaged record's text
        self._storage = storage
        self._notify = notify
        self._now = now
        self._stamp = 0
        self._deferring = False
        self._told: set[Trouble] = set()
        self._changes: dict[str, _Change] = {}
        self._decoded: dict[str, tuple[str, Any]] = {}

    @property
    def behind(self) -> bool:
        """Whether any change has yet to be written."""
        return any(not is_newer(self._stored(key) or "") for key in self._changes)

    def stamp(self, after: int = 0) -> int:
        """Milliseconds since 1970, always increasing, whatever the clock does."""
        self._stamp = max(int(self._now() * 1000), self._stamp + 1)
        return max(self._stamp, after + 1)

    # Reading

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys()
        except StorageError:
            stored = []
            self._miss(Trouble("unsaved"))
        start = PREFIX + prefix
        keys = {key[len(PREFIX) :] for key in stored if key.startswith(start)}
        keys.update(key for key in self._changes if key.startswith(prefix))
        return sorted(key for key in keys if key not in self._changes or self.text(key) is not None)

    def text(self, key: str) -> str | None:
        stored = self._stored(key)
        return self._changes[key].applied_to(stored) if key in self._changes else stored

    def read(self, key: str, kind: RecordKind[T]) -> T | None:
        """The record's value, or what is left of it if it is damaged. The same text gives the same object."""
        text = self.text(key)
        if text is None:
            return None
        if key not in self._decoded or self._decoded[key][0] != text:
            if is_newer(text):
                self._miss(Trouble("newer"))
                return None
            try:
                self._decoded[key] = text, kind.decode(text)
            except DAMAGE:
                return self._repair(key, kind, text)
        value: T = self._decoded[key][1]
        return value

    def read_all(self, kind: RecordKind[T], prefix: str = "") -> dict[str, T]:
        """Every record of a kind by its key, or those whose keys have a longer prefix."""
        prefix = prefix or kind.prefix
        found = {key: self.read(key, kind) for key in self.keys(prefix)}
        for key in [key for key in self._decoded if key.startswith(prefix) and key not in found]:
            del self._decoded[key]
        return {key: value for key, value in found.items() if value is not None}

    # Writing

    def write(self, key: str, kind: RecordKind[T], value: T, waits: bool = False) -> None:
        """Store a record in place of whatever its key holds; if it `waits`, once all else is written."""
        text = kind.encode(value)
        self._decoded[key] = text, value
        self._queue(key, _Change(text, None, waits or self._waits(key)))

    def write_text(self, key: str, text: str) -> None:
        self._queue(key, _Change(text, None, self._waits(key)))

    def add(self, kind: RecordKind[T], value: T) -> None:
        """Store a record under a new key, which no other tab can be writing to."""
        self.write(kind.prefix + self.new_id(), kind, value)

    def join(self, key: str, kind: RecordKind[T], more: T) -> bool:
        """Merge a value into a record that all tabs share. Returns whether that changed the record."""
        assert kind.join
        before = self.read(key, kind)
        both = kind.join(more if before is None else before, more)
        if both != before:
            addition = _Addition(kind, both, self._as_joined(key), self._waits(key))
            self._decoded[key] = addition.text or "", both
            self._queue(key, addition)
        return both != before

    def amend(self, key: str, kind: RecordKind[T], value: T, waits: bool = False) -> None:
        """Rewrite a record that was just read, unless another tab changes it first."""
        self._replace(key, kind.encode(value), waits or self._waits(key))

    def remove(self, key: str) -> None:
        """Remove a record that was just read, once all else is written, unless another tab changes it."""
        self._replace(key, None, waits=True)

    def discard(self, key: str) -> None:
        """Forget a change that has not been written yet."""
        self._changes.pop(key, None)

    @contextmanager
    def deferred(self) -> Iterator[None]:
        """Keep the changes made inside the block in memory, until the next write or `flush`."""
        before, self._deferring = self._deferring, True
        try:
            yield
        finally:
            self._deferring = before

    def flush(self) -> None:
        """Make the changes that can be made, the latest first, since that is the game being played."""
        for waits in (False, True):
            keys = [key for key, change in reversed(self._changes.items()) if change.waits == waits]
            if [key for key in keys if not self._make(key)]:
                self._tell(Trouble("unsaved"))
                return

    # Damage

    def set_aside(self, key: str, kind: RecordKind[Any]) -> None:
        """Take a damaged record out of use, keep a copy of its text, and tell the player."""
        text = self.text(key)
        if text is None:
            return
        with self.deferred():
            self._decoded.pop(key, None)
            self.remove(key)
            if kind.part:
                copy = encode({"key": PREFIX + key, "text": text})
                self.write_text(f"{SET_ASIDE}{crc32(copy.encode()):08x}", copy)
            if kind.prefix in self.rescuers:
                self.rescuers[kind.prefix](text)
        if kind.part:
            self._tell(Trouble("damaged", kind.part))

    def _repair(self, key: str, kind: RecordKind[T], text: str) -> T | None:
        """Replace a damaged record by what can still be read of it, and return that."""
        self._decoded.pop(key, None)
        try:
            # If only the closing brace is missing, nothing is lost. A number may have been cut short.
            value = kind.decode(text + "}" * (not text[-1].isdigit()))
        except DAMAGE:
            self.set_aside(key, kind)
            if not kind.salvage:
                return None
            value = kind.salvage(text)
        with self.deferred():
            if kind.join:
                self._queue(key, _Addition(kind, value, text, self._waits(key)))
            else:
                self.amend(key, kind, value)
        return value

    # Changes that wait

    def _replace(self, key: str, text: str | None, waits: bool) -> None:
        self._changes[key] = _Change(text, self._as_read(key), waits)
        self._decoded.pop(key, None)
        if not self._deferring:
            self.flush()

    def _queue(self, key: str, change: _Change) -> None:
        self._changes.pop(key, None)  # so that it becomes the latest
        self._changes[key] = change
        if not self._deferring:
            self.flush()

    def _make(self, key: str) -> bool:
        """Try to write one change. Returns False if the storage refused it."""
        try:
            stored = self._storage.get(PREFIX + key)
            text = self._changes[key].applied_to(stored)
            if text != stored:
                if stored is not None and is_newer(stored):
                    self._tell(Trouble("newer"))
                    return True  # The change lives on in memory only.
                if text is None:
                    self._storage.remove(PREFIX + key)
                else:
                    self._storage.set(PREFIX + key, text)
        except StorageError:
            return False
        del self._changes[key]
        return True

    def _waits(self, key: str) -> bool:
        return key in self._changes and self._changes[key].waits

    def _as_read(self, key: str) -> str | None:
        """The stored text that a rewrite or removal is based on."""
        if key in self._changes:
            return self._changes[key].only_if
        return self._decoded[key][0] if key in self._decoded else self._stored(key) or ""

    def _as_joined(self, key: str) -> str | None:
        """The text that was just read from a key, which an addition therefore need not take in again."""
        return self._decoded[key][0] if key in self._decoded else None

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            self._miss(Trouble("unsaved"))
            return None

    def _miss(self, trouble: Trouble) -> None:
        self.misses += 1
        self._tell(trouble)

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._notify(trouble)
