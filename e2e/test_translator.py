"""The game goes on working while a browser's translator rewrites the page under it."""

import re

from e2e.player import STILL
from e2e.tour import Tour, a_first_game, a_mistake

# As Chrome's does, it changes <html lang> and replaces each text, as it appears, with a new one inside two
# <font> elements. The words stay the same, so that a test can find its way, and are gathered in `translated`.
TRANSLATOR = """
window.translated = new Set();
const translate = () => {
  if (document.documentElement.lang !== "nl") document.documentElement.lang = "nl";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("font, script, noscript, textarea, [translate=no]")) continue;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).append(text.data);
    translated.add(text.data.trim());
    text.replaceWith(outer);
  }
};
addEventListener("DOMContentLoaded", () => {
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
});
"""


def test_a_game_its_settings_and_its_review_work_and_no_card_is_taken_for_a_word(new_page, site):
    page = new_page(**STILL)
    page.add_init_script(TRANSLATOR)
    translated = set()
    tour = Tour(page, site, str, lambda: translated.update(page.evaluate("[...translated]")))
    a_first_game(tour)
    a_mistake(tour)
    assert {"Settings", "Language", "Try again"} <= translated
    assert [text for text in translated if re.fullmatch(r"(10|[2-9JQKA])\s?[♣♦♥♠]\W?|[JQKA]", text)] == []
