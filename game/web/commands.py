"""What each button and shortcut does. A button names its command in `data-do`."""

from collections.abc import Callable
from importlib import import_module

from game.play.table import Table
from game.web import pwa
from game.web.page import Page

# The sheets, each a module of game.web.sheets with a `show(table)`, loaded when it is first opened.
_SHEETS = {
    "new": "new_game",
    "menu": "menu",
    "how-to-play": "how_to_play",
    "keys": "keys",
    "statistics": "statistics",
    "share": "share",
}


def commands(table: Table, page: Page) -> dict[str, Callable[[], None]]:
    presenter, reviewing = table.presenter, table.reviewing

    def sheet(module: str) -> Callable[[], None]:
        return lambda: import_module(f"game.web.sheets.{module}").show(table)

    def update() -> None:
        presenter.save()
        pwa.apply_update()

    return {name: sheet(module) for name, module in _SHEETS.items()} | {
        "undo": presenter.undo,
        "redo": presenter.redo,
        "finish": presenter.finish,
        "put-down": lambda: presenter.hold(None),
        "read-table": lambda: page.announce(". ".join(pile.label for pile in page.board.views.values())),
        "dismiss": table.dismiss,
        "hint": table.coaching.hint,
        "hint-anyway": table.coaching.hint_anyway,
        "follow-hint": table.coaching.follow_hint,
        "go-back": table.coaching.go_back,
        "next-deal": table.dealer.deal_again,
        "random-deal": lambda: table.dealer.deal("random"),
        "restart": table.dealer.restart,
        "review": lambda: reviewing.open(presenter.game),
        "close-review": reviewing.close,
        "step-back": lambda: reviewing.step(-1),
        "step-on": lambda: reviewing.step(1),
        "play-pause": reviewing.play_or_pause,
        "try-again": reviewing.try_again,
        "watch": reviewing.watch,
        "update": update,
    }
