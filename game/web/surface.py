"""The page as gestures see it: it says what is at a point, and carries out taps and drags."""

import js

from game.engine import COLUMNS, FOUNDATIONS, Card, parse_card
from game.play.effects import Hold
from game.play.input import hand
from game.play.input.contacts import SHEET_TOP, Deed, Spot
from game.play.table import Table
from game.web.board import Board, box_of
from game.web.dom import Element, by_id
from game.web.motion import Motion

_CONTROLS = "button, a, label, input, select, textarea, summary, #memory li"
_REPEATING = (
    '[data-repeats], #undo, #redo, [data-do^="step-"], [data-do="follow-hint"], '
    'textarea, input[type="text"], input[type="range"]'
)
_NEAR_MISS = 12  # pixels below a column that still count as a touch on it
_CONTROLS_KEPT = 10  # one for each finger


class PageSurface:
    def __init__(self, table: Table, board: Board, motion: Motion) -> None:
        self._table, self._board, self._motion = table, board, motion
        self._sheet = by_id("sheet")
        self._controls: dict[str, Element] = {}  # those last touched, by their spots' names
        self._dragged: list[Element] = []

    # What is where

    def scene(self) -> object:
        view, sheet = self._table.view, self._sheet
        return view.piles, view.depth, sheet.open and sheet.dataset.depth

    def message(self) -> object:
        message = self._table.view.message
        return message and message.actions

    def would_act(self, spot: Spot) -> bool:
        return self._table.read(hand.would_act, spot.name, spot.card)

    def spot_at(self, x: float, y: float) -> Spot:
        return self.spot_under(js.document.elementFromPoint(x, y) or js.document.body, x, y)

    def spot_of(self, element: Element) -> Spot:
        """Going by the element, which is all that a click from a screen reader or a script has."""
        if control := element.closest(_CONTROLS):
            return Spot("control", self._name(control), repeats=control.matches(_REPEATING))
        if element == self._sheet:
            return Spot("backdrop")
        if pile := element.closest("[data-pile]"):
            card = element.closest("[data-card]")
            return Spot("pile", pile.dataset.pile, parse_card(card.dataset.card) if card else None)
        if element.closest(".sheet-top"):
            return SHEET_TOP
        return Spot("other" if element.closest("#sheet, .panel, #memory") else "felt")

    def spot_under(self, element: Element, x: float, y: float) -> Spot:
        """Going by where the cards will land, so that input never waits for them."""
        spot, board, view = self.spot_of(element), self._board, self._table.view
        if spot.kind == "backdrop" and box_of(self._sheet).holds(x, y):
            return Spot("other")
        if spot.kind not in ("pile", "felt"):
            return spot
        pile, card = board.find(x, y) or ("", None)
        if caption := element.closest("span.caption"):  # or the toolbar below would take a near miss
            pile = caption.parentElement.id.removesuffix("-place")
            card = next(reversed(board.views[pile].shown), None)
        shown = board.views[pile].shown if pile else ()
        if pile in COLUMNS and card is None:
            if not board.resting_box(board.top_of(pile)).grown(_NEAR_MISS).holds(x, y):
                return Spot("pile", pile) if pile in view.targets else Spot("felt")
            card = shown[-1] if shown else None
        loose = card is not None and pile not in FOUNDATIONS and (pile in COLUMNS or card == shown[-1])
        lifts = loose and view.takes_moves
        return Spot("pile", pile, card, lifts, repeats=pile == "stock") if pile else Spot("felt")

    def _name(self, control: Element) -> str:
        """Name a control, and keep it in case it has to be clicked for a finger."""
        name: str = control.getAttribute("data-do") or str(control.js_id)
        self._controls.pop(name, None)
        self._controls[name] = control
        if len(self._controls) > _CONTROLS_KEPT:
            del self._controls[next(iter(self._controls))]
        return name

    # Deeds

    def do(self, deed: Deed) -> None:
        kind, spot, point, (x, y) = deed
        if kind == "carry":
            for element in self._dragged:
                element.style.translate = f"{x}px {y}px"
        elif kind in ("tap", "ignore"):
            if kind == "ignore" or not self.tap(spot):
                js.demon.showIgnored(*point)
        elif kind == "lift" and spot.card is not None:
            self._lift(spot.card)
        elif kind == "drop" and spot.card is not None and self._drop(spot.card, point):
            self._let_go()
        else:
            self._motion.glide_back(self._let_go(), x, y)
            self._board.mark("target", ())

    def tap(self, spot: Spot) -> bool:
        """Carry out a tap. Returns False if it was on a pile, and nothing came of it."""
        before = self._table.view
        if spot.kind == "pile":
            if before.takes_moves:
                self._table.run(hand.tap, spot.name, spot.card)
            return self._table.view != before
        if spot.kind == "felt" and before.held is not None:
            self._table.send(Hold(None))
        elif spot.kind == "backdrop":
            self._sheet.close()
        elif spot.kind == "control" and spot.name in self._controls:
            self._controls[spot.name].click()
        return True

    def _lift(self, card: Card) -> None:
        board = self._board
        if self._table.view.held is not None:
            self._table.send(Hold(None))
        self._dragged = board.run_from(card)
        for element in self._dragged:
            element.className = "card dragged"
        board.mark("target", map(board.top_of, self._table.read(hand.targets_of, card)))

    def _drop(self, card: Card, point: tuple[float, float]) -> bool:
        """Let go of the dragged card. Returns whether that made a move."""
        before = self._table.view.piles
        self._table.run(hand.drop_at, card, box_of(self._dragged[0]), point, self._board.boxes())
        return self._table.view.piles != before

    def _let_go(self) -> list[Element]:
        dragged, self._dragged = self._dragged, []
        for element in dragged:
            element.classList.remove("dragged")
            element.style.translate = ""
        return dragged
