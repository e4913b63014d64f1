"""New game: a winnable deal, a random one, the daily one, or one of the player's choosing."""

from functools import partial

from game.engine.rules import STAKE
from game.play.names import day_name, rules_name
from game.play.table import Table
from game.web.browser import today
from game.web.dom import Element, el
from game.web.sheets import daily, own_deal, rules
from game.web.sheets.frame import closing, present, pressed
from game.web.sheets.widgets import group, note, row

_GRADES = {"easy": "Forgiving", "medium": "Needs care", "hard": "Fiendish"}


def show(table: Table) -> None:
    dealer, chosen, back = table.dealer, table.settings.rules, partial(show, table)

    def tile(level: int, grade: str) -> Element:
        marks = el("span.marks", *(el("i") for _ in range(level)), aria_hidden="true")
        words = el("strong", grade.capitalize()), " ", el("small", _GRADES[grade])
        return el("button.tile", marks, *words, **pressed(closing(partial(dealer.deal, grade))))

    def content() -> list[Element | None]:
        tiles = el("div.tiles", *(tile(level, grade) for level, grade in enumerate(_GRADES, 1)))
        random = "Any shuffle, winnable or not"
        counts = dealer.leaving_loses()
        restart = "Counts as a loss; the second go is practice" if counts else "A second go is practice"
        day = today()
        solved = " · won" * (day in table.library.days_won())
        return [
            note(dealer.cost_of_leaving()),
            note(f"Each deal costs {STAKE} in play money." if chosen.stakes else ""),
            el("section", el("h3", "Proved winnable"), tiles),
            group(
                row("shuffle", "Random deal", closing(partial(dealer.deal, "random")), random),
                row("calendar", "Daily deal", partial(daily.show, table, back), day_name(day) + solved),
                row("restart", "Restart this deal", closing(dealer.restart), restart),
            ),
            group(
                row("number", "Deal by number", partial(own_deal.show_number, table, back)),
                row("deck", "Your own deck", partial(own_deal.show_deck, table, back)),
                row(
                    "sliders",
                    "Rules",
                    partial(rules.show, table, back),
                    f"{rules_name(chosen)}, {rules.gist(chosen)}",
                ),
            ),
        ]

    present("New game", content)
