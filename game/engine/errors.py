"""The two ways input can be wrong. Messages are written for players."""


class NotationError(ValueError):
    """Text that is not a card, move, deal or set of rules."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow in this position."""


def quoted(text: str) -> str:
    """A piece of bad input, cut short and made safe to show in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return f"“{shown}{'…' if len(text) > 24 else ''}”"
