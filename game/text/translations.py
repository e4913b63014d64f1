"""A language's catalogue, as game/site/languages.py compiles it from a .po file."""

import json
from typing import Any

# Beyond the first hundred, every language's plural depends on a count's last two digits alone.
PLURAL_CYCLE = 100


def key(message: str, context: str = "", plural: str = "") -> str:
    """What a message is filed under. The separators are gettext's."""
    return (context and f"{context}\x04") + message + (plural and f"\x00{plural}")


class Translations:
    """One language's messages. It answers in English where a translation is missing."""

    def __init__(self, keys_json: str, language_json: str) -> None:
        language = json.loads(language_json)
        self._forms: list[int] = language["forms"]
        self._found: dict[str, Any] = dict(zip(json.loads(keys_json), language["translations"], strict=True))

    def gettext(self, message: str, /) -> str:
        return self._found.get(message) or message

    def pgettext(self, context: str, message: str, /) -> str:
        return self._found.get(key(message, context)) or message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        forms: list[str] | None = self._found.get(key(one, plural=many))
        if not forms:
            return one if count == 1 else many
        size = abs(count)
        return forms[self._forms[size if size < PLURAL_CYCLE else PLURAL_CYCLE + size % PLURAL_CYCLE]]
