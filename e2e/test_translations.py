"""The shipped languages fit the smallest phone, and leave no English."""

import re

import pytest

from e2e.measuring import MEASURE, MEASURE_SHEET
from e2e.player import STILL
from e2e.pseudo import WATCH
from e2e.regular import NOW
from e2e.runtime import IPHONE
from e2e.tour import SCENES, Tour, a_first_game, every_sheet
from game.site.languages import LOCALES, PLACEHOLDER, read_catalogue

NOT_LATIN = ("ja", "ru")
# Names that are written alike in every language. Shorter runs of letters are cards and keys.
NAMES = {"Chrome", "Ctrl", "Edge", "Firefox", "Safari", "macOS"}


def translator(code):
    catalogue = read_catalogue(LOCALES / f"{code}.po")
    return lambda english: PLACEHOLDER.sub("", catalogue[english].string)


@pytest.mark.parametrize("code", sorted(path.stem for path in LOCALES.glob("*.po")))
def test_a_language_fits_the_smallest_phone_and_leaves_no_english(new_page, site, code):
    tag, faults = code.replace("_", "-"), set()
    page = new_page(locale=tag, time=NOW, **IPHONE | STILL | {"viewport": {"width": 320, "height": 568}})
    page.add_init_script(WATCH)

    def measure():
        if tour.title():
            faults.update(page.evaluate(MEASURE_SHEET, 0))
        elif page.get_attribute("html", "data-state") != "won":  # a win's panel may cover the table
            faults.update(page.evaluate(MEASURE, [{}]))

    tour = Tour(page, site, translator(code), measure)
    for scene in SCENES if code in NOT_LATIN else (a_first_game, every_sheet):
        scene(tour)
    tour.gather()
    assert (page.get_attribute("html", "lang"), faults) == (tag, set())
    if code in NOT_LATIN:
        assert set(re.findall("[A-Za-z]{3,}", " ".join(tour.latin))) <= NAMES
