"""Playing by keyboard."""

from collections.abc import Callable

from js import document
from pyscript import when

from game.engine import COLUMNS, FOUNDATIONS
from game.play.table import Table
from game.web.board import Board
from game.web.dom import Event, by_id

_PILE_KEYS = {"d": "stock", "w": "waste", "r": "reserve"} | {name: name for name in COLUMNS}
_COMMAND_KEYS = {
    "z": "undo",
    "y": "redo",
    "h": "hint",
    "n": "new",
    "m": "menu",
    "t": "read-table",
    "?": "keys",
}
_REVIEW_COMMANDS = ("read-table", "keys")
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}

SHORTCUTS = (
    ("Tab ← →", "Move between piles"),
    ("Enter Space", "Pick up a pile's card, or put it down. Twice on one pile plays its best move"),
    ("↑ ↓", "Hold more or fewer cards of a column"),
    ("Esc", "Put the card back, or close a message"),
    ("D", "Draw"),
    ("W R", "Pick up from the waste or the reserve"),
    ("1 2 3 4", "Pick up from a column, or put down on it"),
    ("F", "Send the held card to its foundation"),
    ("Z Y", "Undo and redo, with or without Ctrl"),
    ("H", "Hint"),
    ("T", "Read the table aloud, with a screen reader"),
    ("N M", "New game; menu"),
    ("?", "This sheet"),
)


class Keyboard:
    def __init__(self, table: Table, board: Board, run: Callable[[str], None]) -> None:
        self._table, self._presenter, self._board, self._run = table, table.presenter, board, run
        when("keydown", "html")(self._pressed)

    def _pressed(self, event: Event) -> None:
        if not (by_id("sheet").open or event.altKey) and self._handle(event):
            event.preventDefault()

    def _handle(self, event: Event) -> bool:
        key, reviewing = str(event.key), self._presenter.review is not None
        letter = key.lower()
        if event.ctrlKey or event.metaKey:
            if letter in ("z", "y") and not reviewing:
                self._run("redo" if letter == "y" or event.shiftKey else "undo")
            return letter in ("z", "y")
        if key == "Escape":
            self._run(
                "close-review" if reviewing else "dismiss" if self._presenter.held is None else "put-down"
            )
            return True
        if reviewing and key in _ARROWS:
            self._table.reviewing.step(_ARROWS[key])
            return True
        shortcuts = self._table.settings.is_on("shortcuts")
        if (
            shortcuts
            and (command := _COMMAND_KEYS.get(letter))
            and (not reviewing or command in _REVIEW_COMMANDS)
        ):
            self._run(command)
            return True
        return not reviewing and (self._on_piles(key) or (shortcuts and self._to_pile(letter)))

    def _on_piles(self, key: str) -> bool:
        pile = document.activeElement.getAttribute("data-pile")
        names = list(self._board.views)
        if key in _ARROWS:
            # In the order they have on screen, whichever layout is in force.
            boxes = self._board.boxes()
            names.sort(key=lambda name: (round(boxes[name].top / 20), boxes[name].left))
            self._board.piles[
                names[(names.index(pile) + _ARROWS[key]) % len(names)] if pile else "stock"
            ].focus()
        elif key in ("ArrowUp", "ArrowDown"):
            self._presenter.reach(1 if key == "ArrowUp" else -1)
        elif pile and key in ("Enter", " "):
            self._presenter.choose(pile)
        else:
            return False
        return True

    def _to_pile(self, letter: str) -> bool:
        held = self._presenter.held
        pile = FOUNDATIONS[held // 13] if letter == "f" and held is not None else _PILE_KEYS.get(letter)
        if pile is None or pile not in self._board.views:
            return False
        self._board.piles[pile].focus()
        self._presenter.choose(pile)
        return True
