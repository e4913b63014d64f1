"""Compiles each game/text/locales/*.po into files of its own. game/text/translations.py reads them."""

import gettext
import json
import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from game.site import manifest
from game.site.art.stylesheet import COURT_LETTERS
from game.site.release import Release
from game.site.sources import PACKAGE, BuildError, cached_bytes, digest
from game.text.formats import Formats
from game.text.translations import PLURAL_CYCLE, key

LOCALES = PACKAGE / "text" / "locales"
# The message by which a catalogue gives its court letters.
COURTS_CONTEXT = "court letters"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
ENGLISH = {"name": "English", "courts": Formats.courts, "first_weekday": Formats.first_weekday}


def read_catalogue(path: Path) -> Catalog:
    """Read a .po file, whose name is its language's code."""
    try:
        Locale.parse(path.stem)
        return read_po(BytesIO(path.read_bytes()), locale=path.stem, abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from error


def plural_forms(catalogue: Catalog) -> list[int]:
    """The form that each count takes, up to where the pattern repeats."""
    return list(map(gettext.c2py(catalogue.plural_expr), range(2 * PLURAL_CYCLE)))


def _texts(value: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [""])


def faults(message: Message, forms: list[int]) -> Iterator[str]:
    """Why a translation cannot be used. `forms` is its catalogue's `plural_forms`."""
    english, translated = _texts(message.id), _texts(message.string)
    if not all(translated):
        yield "is not translated"
        return
    if message.fuzzy:
        yield "is marked fuzzy"
    if len(translated) != (wanted := max(forms) + 1 if message.pluralizable else 1):
        yield f"needs {wanted} forms"
    if message.context == COURTS_CONTEXT and translated[0] not in (Formats.courts, *COURT_LETTERS):
        yield "is not a set of letters that game/site/art/stylesheet.py draws"
    names = [set(PLACEHOLDER.findall(text)) for text in english]
    allowed = set().union(*names, ["count"] if message.pluralizable else [])
    for form, text in enumerate(translated):
        found = set(PLACEHOLDER.findall(text))
        # A form for one number alone may spell it out. Russian's first form also serves 21, so it may not.
        alone = message.pluralizable and forms.count(form) == 1
        required = (names[0] & names[-1]) - {"count"} if alone else names[-1]
        yield from (f"lacks {{{name}}}" for name in sorted(required - found))
        yield from (f"has an unknown {{{name}}}" for name in sorted(found - allowed))
        if set("{}") & set(PLACEHOLDER.sub("", text)):
            yield "has a stray brace"


def _key(message: Message) -> str:
    one, *many = _texts(message.id)
    return key(one, message.context or "", *many)


def _compile(path: Path) -> bytes:
    """The usable translations by key, and the plural forms. What is left out is said in English."""
    catalogue = read_catalogue(path)
    forms = plural_forms(catalogue)
    usable = {
        _key(message): message.string
        for message in catalogue
        if message.id and not any(faults(message, forms))
    }
    return _json({"forms": forms, "translations": usable})


def compile_catalogues(paths: list[Path]) -> tuple[list[str], dict[str, dict[str, Any]]]:
    """The keys of all messages, and each language's translations in the same order.

    The English is then downloaded once, not once a language, when all are stored for offline play.
    """
    compiled = {
        path.stem: json.loads(
            cached_bytes(
                "catalogues", digest(path.stem, path, Path(__file__), *COURT_LETTERS), partial(_compile, path)
            )
        )
        for path in paths
    }
    keys = sorted({name for language in compiled.values() for name in language["translations"]})
    for language in compiled.values():
        language["translations"] = [language["translations"].get(name, "") for name in keys]
    return keys, compiled


def add_languages(release: Release) -> dict[str, object]:
    """Add every language's files to a release, and describe them for static/js/language.js."""
    keys, compiled = compile_catalogues(sorted(LOCALES.glob("*.po")))
    spoken = {"en-GB": ENGLISH}
    for code, language in compiled.items():
        locale, tag = Locale.parse(code), code.replace("_", "-")
        name = locale.display_name or tag
        translations = dict(zip(keys, language["translations"], strict=True))
        courts = translations.get(key(Formats.courts, COURTS_CONTEXT)) or Formats.courts
        spoken[tag] = {
            "name": name[0].upper() + name[1:],
            "courts": courts,
            # For browsers whose Intl does not know. A week belongs to a country, so take the likeliest.
            "first_weekday": Locale.parse(get_global("likely_subtags").get(code, code)).first_week_day,
            "catalogue": release.add_fingerprinted(f"{tag}.json", _json(language)),
            "manifest": manifest.add_translated(release, tag, translations),
        }
    messages = release.add_fingerprinted("messages.json", _json(keys)) if keys else None
    return {"spoken": spoken, "messages": messages}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
