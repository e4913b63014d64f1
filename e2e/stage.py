"""Has one running page draw any scene, in any language and size of text, and measures its panel."""

import base64
import json
import pickle

from e2e.measuring import HERE
from e2e.runtime import python
from e2e.scenes import catalogues, scenes
from game.engine import card_code
from game.play.placing import spoken_of

_IN_THE_PAGE = """
import base64, gc, json, pickle
import js
from game.play.settings import Settings
from game.text import catalogue
from game.text.translations import Translations
from game.web.page import Page

gc.unfreeze()
page = next(thing for thing in gc.get_objects() if isinstance(thing, Page))
measure = js.eval(MEASURE)
scenes, files = pickle.loads(base64.b64decode(SCENES))
catalogues = {tag: Translations(*one) if one else catalogue.ENGLISH for tag, one in files.items()}

def show(name, language, size, mirrored=False):
    view, spoken = scenes[language][name]
    catalogue.use(catalogues[language])
    js.document.getElementById("notes").lang = language  # on <html> it would restyle every card
    look = {"size": size} | ({"hand": "left", "deck": "large"} if mirrored else {})
    page.table.view = view = view._replace(settings=Settings(look))
    page.panel.start_afresh()
    page.draw(view, ())
    page.panel.fit()
    return spoken

def refuse(reason):
    view = page.table.view
    page.draw(view._replace(message=view.message._replace(refusal=reason)), ())
    page.panel.fit()

def check(*case):
    spoken = show(*case)
    found = json.loads(js.JSON.stringify(measure(spoken)))
    if found["canFold"]:
        js.document.getElementById("fold").click()
        page.panel.fit()
        found["faults"] += measure(spoken).faults
    return found
"""


def _selector(view):
    """Of the cards that the view's message speaks of."""
    cards, piles = spoken_of(view)
    tops = [pile.shown[-1] for pile in view.piles if pile.name in piles and pile.shown]
    return ",".join(
        [f'[data-card="{card_code(card)}"]' for card in (*cards, *tops)] + ["#stock"] * ("stock" in piles)
    )


class Stage:
    def __init__(self, page, languages=None):
        self.page, self.languages = page, languages or list(catalogues())
        self.views = {language: scenes(language) for language in self.languages}
        sent = {
            language: {name: (view, _selector(view)) for name, view in views.items()}
            for language, views in self.views.items()
        }
        data = base64.b64encode(pickle.dumps((sent, catalogues()))).decode()
        measure = (HERE / "measure_panel.js").read_text(encoding="utf-8")
        python(page, f"SCENES, MEASURE = {data!r}, {measure!r}\n{_IN_THE_PAGE}")

    def show(self, name, language="en-GB", size="normal"):
        python(self.page, f"show({name!r}, {language!r}, {size!r})")

    def refuse(self, reason):
        """Add a refusal to the scene on show."""
        python(self.page, f"refuse({reason!r})")

    def check(self, cases):
        """What is found of each `(name, language, size, mirrored)` on the screen as it is."""
        found = python(self.page, f"json.dumps([check(*case) for case in {cases!r}])")
        return dict(zip(cases, json.loads(found), strict=True))
