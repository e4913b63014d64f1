"""Remembers on this device whether its player double-taps. Losing that is harmless: it is learned again."""

from contextlib import suppress

from game.web.browser import LocalStorage, StorageError

KEY = "demon:taps"


def load_habit() -> int:
    try:
        return int(LocalStorage().get(KEY) or 0)
    except (StorageError, ValueError):
        return 0


def store_habit(habit: int) -> None:
    with suppress(StorageError):  # the store tells the player about storage that is full or blocked
        LocalStorage().set(KEY, str(habit))
