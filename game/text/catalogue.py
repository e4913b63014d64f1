"""Looks a message up in the player's language, and fills it in."""

from collections.abc import Iterable
from typing import Protocol

from game.engine import Card
from game.text import formats


class Catalogue(Protocol):
    """A language's messages, asked for as gettext does."""

    def gettext(self, message: str, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class _English:
    """The messages as they are written."""

    def gettext(self, message: str, /) -> str:
        return message

    def pgettext(self, context: str, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many


ENGLISH: Catalogue = _English()
_in_use = ENGLISH


def use(catalogue: Catalogue) -> Catalogue:
    """Take all messages from this catalogue, and return the one that was in use."""
    global _in_use
    before, _in_use = _in_use, catalogue
    return before


class Text(str):
    """Words ready to show. `parts` says which of them are cards, so that the page can colour those."""

    parts: tuple[tuple[str, Card | None], ...]

    @classmethod
    def of(cls, parts: Iterable[tuple[str, Card | None]]) -> "Text":
        kept = tuple(parts)
        text = cls("".join([words for words, _ in kept]))
        text.parts = kept
        return text


def parts_of(words: str) -> tuple[tuple[str, Card | None], ...]:
    return words.parts if isinstance(words, Text) else ((words, None),)


def say(message: str, /, **values: str | int) -> Text:
    """Translate and fill in a message: `say("Won in {time}.", time=...)`.

    The message must be a literal, for Babel to find.
    """
    return _filled(_in_use.gettext(message), values)


def say_as(context: str, message: str, /, **values: str | int) -> Text:
    """Like `say`, for English words that mean two things: `say_as("button", "Draw")`."""
    return _filled(_in_use.pgettext(context, message), values)


def say_counted(one: str, many: str, count: int, /, **values: str | int) -> Text:
    """Like `say`, in the plural form for a count: `say_counted("{count} move", "{count} moves", 3)`."""
    return _filled(_in_use.ngettext(one, many, count), {"count": count, **values})


class Phrase:
    """A message that is looked up when it is called, for labels and tables made as a module loads."""

    def __init__(self, message: str, context: str = "") -> None:
        self._message, self._context = message, context

    def __call__(self, **values: str | int) -> Text:
        if self._context:
            return _filled(_in_use.pgettext(self._context, self._message), values)
        return _filled(_in_use.gettext(self._message), values)


def joined(separator: str, texts: Iterable[str]) -> Text:
    """The texts that are not empty, with the separator between them."""
    parts: list[tuple[str, Card | None]] = []
    for text in filter(None, texts):
        parts += [(separator, None), *parts_of(text)]
    return Text.of(parts[1:])


def sentences(*whole: str) -> Text:
    """Whole sentences joined as the language joins them."""
    return joined(formats.in_use.space, whole)


def _filled(template: str, values: dict[str, str | int]) -> Text:
    first, *rest = template.split("{")
    parts: list[tuple[str, Card | None]] = [(first, None)]
    for piece in rest:
        name, _, after = piece.partition("}")
        value = values[name]
        parts += [*parts_of(value if isinstance(value, str) else formats.in_use.number(value)), (after, None)]
    return Text.of(parts)
