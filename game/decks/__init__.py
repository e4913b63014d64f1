"""Reads a deck as people type, paste or save it. See docs/design/decks.md."""

import json

MAX_DECK_LENGTH = 20_000  # characters of text, or bytes of a file


def decode_text(data: bytes) -> str:
    """A file's text. Detectors that are trained on prose take a list of cards for the wrong encoding."""
    return data.decode(json.detect_encoding(data), "replace")
