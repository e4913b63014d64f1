"""Prints plain letters for suits and quotation marks, where the output's encoding lacks them."""

import codecs
import io
import sys

from game.engine.cards import SUIT_SYMBOLS, SUITS

_PLAIN = dict(zip(SUIT_SYMBOLS, SUITS, strict=True)) | {"“": '"', "”": '"', "’": "'", "…": "...", "–": "-"}


def use_plain_letters() -> None:
    """Have standard output and error print a plain letter for any character that they cannot encode."""
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plain(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_PLAIN.get(letter, "?") for letter in error.object[error.start : error.end]), error.end
