"""The player's language. static/js/language.js has chosen it and fetched its catalogue."""

import js

from game.text import catalogue, formats
from game.web.intl import BrowserFormats, BrowserWeek

_ROOT = js.document.documentElement


def start() -> None:
    """Speak the page's language from now on. Changing it takes a reload."""
    if files := list(js.demon.language.files):
        from game.text.translations import Translations

        catalogue.use(Translations(*files))
        formats.in_use = BrowserFormats(in_use(), _ROOT.getAttribute("data-courts") or formats.Formats.courts)
    else:
        formats.in_use = BrowserWeek(in_use())


def in_use() -> str:
    """The tag of the language that the game speaks, such as `pt-BR`."""
    return str(js.demon.language.tag)


def names() -> dict[str, str]:
    """What each language calls itself, by its tag."""
    return {tag: language.name for tag, language in js.Object.entries(js.demon.language.spoken)}


def own_courts() -> str:
    """The court letters of the language in use, whatever the setting."""
    return str(getattr(js.demon.language.spoken, in_use()).courts)
