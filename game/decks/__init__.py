"""Reads a deck as people type, paste or save it. See docs/design/decks.md."""

MAX_DECK_LENGTH = 20_000  # characters of text, or bytes of a file
