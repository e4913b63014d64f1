"""Feeds the pointer's events to game.play.input.gestures, and carries out what they mean."""

import js
from pyscript import when
from pyscript.ffi import create_proxy

from game.engine import COLUMNS, FOUNDATIONS, Card, parse_card
from game.play.effects import Hold
from game.play.input import hand
from game.play.input.gestures import SHEET_TOP, Deeds, Gestures, Spot, Touch
from game.play.table import Table
from game.web.board import Board, box_of
from game.web.dom import Element, Event, by_id
from game.web.motion import Motion

_CONTROLS = "button, a, label, input, select, textarea, summary"
_REPEATING = (
    '[data-repeats], #undo, #redo, [data-do^="step-"], textarea, input[type="text"], input[type="range"]'
)
_NEAR_MISS = 12  # pixels below a column that still count as a touch on it


def _is_sized(event: Event) -> bool:
    """VoiceOver's press has no width, and TalkBack's is a mouse's with no pressure."""
    talk_back = event.pointerType == "mouse" and not event.pressure and "Android" in js.navigator.userAgent
    return bool(event.width) and not talk_back


class Pointer:
    def __init__(self, table: Table, board: Board, motion: Motion) -> None:
        self._table, self._board, self._motion = table, board, motion
        self._sheet = by_id("sheet")
        self._gestures = Gestures()
        self._down_now: set[int] = set()
        self._controls: dict[str, Element] = {}  # under the pointers that are down
        self._dragged: list[Element] = []
        for name, handler in {
            "pointerdown": self._down,
            "mousedown": self._count_clicks,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "contextmenu": self._no_menu,
        }.items():
            when(name, "html")(handler)
        # On the way down, so that a click which was not meant reaches no other handler.
        js.document.addEventListener("click", create_proxy(self._click), True)

    # Events

    def _down(self, event: Event) -> None:
        if event.button:
            return
        if event.isPrimary:
            self._down_now.clear()
            self._controls.clear()
        self._down_now.add(event.pointerId)
        touch, spot = self._touch(event), self._spot(event)
        self._do(
            self._gestures.down(touch, spot, event.pointerType, first=event.isPrimary, sized=_is_sized(event))
        )
        if self._gestures.is_echo(touch.pointer):
            event.preventDefault()  # or it would take the focus, or open a list of choices

    def _count_clicks(self, event: Event) -> None:
        if event.detail and not event.detail % 2:
            self._gestures.double_click()

    def _move(self, event: Event) -> None:
        if self._down_now:
            self._do(self._gestures.move(self._touch(event)))

    def _up(self, event: Event) -> None:
        self._down_now.discard(event.pointerId)
        touch = self._touch(event)
        self._do(self._gestures.up(touch), (touch.x, touch.y))

    def _cancel(self, event: Event) -> None:
        self._down_now.discard(event.pointerId)
        self._do(self._gestures.cancel(event.pointerId))

    def _click(self, event: Event) -> None:
        spot, by_pointer = self._spot_of(event.target), bool(event.detail and event.isTrusted)
        if not self._gestures.click(self._touch(event), spot, by_pointer=by_pointer):
            event.preventDefault()
            event.stopPropagation()
        elif spot.kind == "pile":
            self._tap(spot)
        elif spot.kind == "backdrop" and by_pointer:
            self._tap(self._spot(event))

    def _no_menu(self, event: Event) -> None:
        if event.target.closest("[data-pile]"):  # a long press before a drag
            event.preventDefault()

    # What is where

    def _touch(self, event: Event) -> Touch:
        view, sheet = self._table.view, self._sheet
        scene = view.piles, view.depth, sheet.open and sheet.dataset.depth
        message = view.message and view.message.actions
        return Touch(
            getattr(event, "pointerId", 0), event.clientX, event.clientY, event.timeStamp, scene, message
        )

    def _spot_of(self, element: Element) -> Spot:
        """Going by the element, which is all that a click from a screen reader or a script has."""
        if control := element.closest(_CONTROLS):
            name = control.getAttribute("data-do") or str(control.js_id)
            self._controls[name] = control
            return Spot("control", name, repeats=control.matches(_REPEATING))
        if element == self._sheet:
            return Spot("backdrop")
        if pile := element.closest("[data-pile]"):
            card = element.closest("[data-card]")
            return Spot("pile", pile.dataset.pile, parse_card(card.dataset.card) if card else None)
        if element.closest(".sheet-top"):
            return SHEET_TOP
        return Spot("other" if element.closest("#sheet, .panel, #memory") else "felt")

    def _spot(self, event: Event) -> Spot:
        """Going by where the cards will land, so that input never waits for them."""
        spot, board, point = self._spot_of(event.target), self._board, (event.clientX, event.clientY)
        if spot.kind == "backdrop" and box_of(self._sheet).holds(*point):
            return Spot("other")
        if spot.kind not in ("pile", "felt"):
            return spot
        pile, card = board.find(*point) or ("", None)
        if caption := event.target.closest("span.caption"):  # or the toolbar below would take a near miss
            pile = caption.parentElement.id.removesuffix("-place")
            card = next(reversed(board.views[pile].shown), None)
        shown = board.views[pile].shown if pile else ()
        if pile in COLUMNS and card is None:
            if not board.resting_box(board.top_of(pile)).grown(_NEAR_MISS).holds(*point):
                return Spot("felt")
            card = shown[-1] if shown else None
        loose = card is not None and pile not in FOUNDATIONS and (pile in COLUMNS or card == shown[-1])
        lifts = loose and self._table.view.takes_moves
        return Spot("pile", pile, card, lifts, repeats=pile == "stock") if pile else Spot("felt")

    # Deeds

    def _do(self, deeds: Deeds, point: tuple[float, float] = (0.0, 0.0)) -> None:
        for kind, spot, (x, y) in deeds:
            if kind == "tap":
                self._tap(spot)
            elif kind == "carry":
                for element in self._dragged:
                    element.style.translate = f"{x}px {y}px"
            elif kind == "lift" and spot.card is not None:
                self._lift(spot.card)
            elif kind == "drop" and spot.card is not None and self._drop(spot.card, point):
                self._let_go()
            else:
                self._motion.glide_back(self._let_go(), x, y)
                self._board.mark("target", ())

    def _tap(self, spot: Spot) -> None:
        if spot.kind == "pile" and self._table.view.takes_moves:
            self._table.run(hand.tap, spot.name, spot.card)
        elif spot.kind == "felt" and self._table.view.held is not None:
            self._table.send(Hold(None))
        elif spot.kind == "backdrop":
            self._sheet.close()
        elif spot.kind == "control":
            self._controls[spot.name].click()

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
