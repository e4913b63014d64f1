"""Brings game/text/locales/*.po up to date with the game's messages, and lists what is left to translate.

python -m tools.catalogues          update every language
python -m tools.catalogues nl pt_PT  update these, starting any that is new
python -m tools.catalogues --check  change nothing
"""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import write_po

from game.site import manifest
from game.site.archives import game_sources
from game.site.art.stylesheet import COURT_LETTERS
from game.site.languages import COURTS_CONTEXT, LOCALES, faults, plural_forms, read_catalogue
from game.site.sources import ROOT, BuildError
from game.text.formats import Formats

KEYWORDS = parse_keywords(["say", "say_as:1c,2", "say_counted:1,2", "Phrase:1,1t", "Phrase:1,2c,2t"])
COMMENT_TAG = "Translators:"
COURTS_NOTE = f"The letters on the jack, queen, king and ace: as they are, or {', '.join(COURT_LETTERS)}."
HEADER = "# Demon solitaire. docs/translating.md says how to work on this file."


class PageWords(HTMLParser):
    """The words of a page that static/js/language.js translates."""

    WORDED = ("title", "aria-label", "alt", "placeholder")
    UNREAD = ("script", "style", "noscript")  # with scripts off, nothing can be translated

    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self._reading = True
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._reading &= tag not in self.UNREAD
        for name, value in attrs:
            if name in self.WORDED:
                self.handle_data(value or "")

    def handle_endtag(self, tag: str) -> None:
        self._reading |= tag in self.UNREAD

    def handle_data(self, data: str) -> None:
        if self._reading and any(map(str.isalpha, data)):
            self.found.append(" ".join(data.split()))


def extract() -> Catalog:
    """Every message of the game, untranslated."""
    template = Catalog()
    template.add(Formats.courts, context=COURTS_CONTEXT, auto_comments=[COURTS_NOTE])
    for words in PageWords((ROOT / "index.html").read_text(encoding="utf-8")).found:
        template.add(words, locations=[("index.html", 0)])
    for words in manifest.messages():
        template.add(words, locations=[("static/manifest.webmanifest", 0)])
    for method, name in [("javascript", "static/js/boot.js"), *(("python", name) for name in game_sources())]:
        found = extract_from_file(method, ROOT / name, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True)
        for _, message, comments, context in found:
            template.add(message, locations=[(name, 0)], auto_comments=comments, context=context)
    for entry in template:
        entry.flags.discard("python-format")  # Babel takes "50% sure" for a format.
    return template


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is missing, stale or mismatched in a catalogue."""
    wanted, present = _by_identity(template), _by_identity(catalogue)
    forms = plural_forms(catalogue)
    yield from (f"{message.id!r} is missing" for name, message in wanted.items() if name not in present)
    for name, message in present.items():
        found = faults(message, forms) if name in wanted else ["is no longer in the game"]
        yield from (f"{message.id!r} {fault}" for fault in found)


def _by_identity(catalogue: Catalog) -> dict[object, Message]:
    return {(message.context, message.id): message for message in catalogue if message.id}


def update(path: Path, template: Catalog) -> None:
    """Add new messages to a .po file and drop old ones. A reworded one keeps its translation, as fuzzy."""
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        catalogue = Catalog(path.stem, project="Demon solitaire", header_comment=HEADER, fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def main(
    codes: Annotated[list[str] | None, typer.Argument(metavar="[LANGUAGE]...")] = None,
    check: Annotated[bool, typer.Option("--check", help="Change nothing.")] = False,
) -> None:
    """Update the catalogues and list what is left to translate, with status 1 if there is any."""
    template, left = extract(), 0
    try:
        named = [LOCALES / f"{Locale.parse(code.replace('-', '_'))}.po" for code in codes or ()]
        for path in named or sorted(LOCALES.glob("*.po")):
            if not check:
                update(path, template)
            for problem in problems(read_catalogue(path), template):
                left += 1
                print(f"{path.name}: {problem}")
    except (BuildError, UnknownLocaleError, ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    print(f"{len(template)} messages, {left} left to put right.")
    raise typer.Exit(1 if left else 0)


if __name__ == "__main__":
    typer.run(main)
