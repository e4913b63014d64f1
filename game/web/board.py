"""The piles and their cards in the DOM. It is told what to show and knows no rule."""

from collections.abc import Iterable
from functools import cache

from js import document

from game.engine import COLUMNS, DRAW, FOUNDATIONS, Card, card_code
from game.play.input.aim import Box
from game.play.view import PileView, View
from game.text.cards import spoken
from game.web.browser import later
from game.web.dom import Element, el

PILES = ("stock", "waste", "reserve", *COLUMNS, *FOUNDATIONS)
_SLOP = 4  # pixels around a pile that still count as a touch on it


def box_of(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def back_class(pile: str) -> str:
    return "card back demon" if pile == "reserve" else "card back"


def _name(element: Element, card: Card, shown_in: str | None) -> None:
    """Only a card on show has a name. A covered one is just a picture."""
    names = {"data-card": card_code(card), "data-in": shown_in, "role": "img", "aria-label": spoken(card)}
    for name, value in names.items():
        element.setAttribute(name, value) if shown_in else element.removeAttribute(name)
    element.removeAttribute("aria-hidden") if shown_in else element.setAttribute("aria-hidden", "true")


@cache
def _pattern(card: Card, shown_in: str | None) -> Element:
    """Copying an element is one call into the browser, and making one is many."""
    element = el("div.card", el("i.back"), data_face=card_code(card))
    _name(element, card, shown_in)
    return element


class Board:
    def __init__(self) -> None:
        self.piles = {name: document.querySelector(f'[data-pile="{name}"]') for name in PILES}
        self.cards: dict[Card, Element] = {}  # only face-up ones
        self.backs: dict[str, list[Element]] = {name: [] for name in PILES}
        self.views: dict[str, PileView] = {}
        self._places: dict[Card, tuple[str, int, bool]] = {}
        self._marks: dict[str, list[Element]] = {}

    def clear(self) -> None:
        """Take every card away, those painted before Python started included."""
        for card in document.querySelectorAll(".pile > .card"):
            card.remove()
        self.cards, self.views, self._places = {}, {}, {}
        self.backs = {name: [] for name in PILES}

    def warm_faces(self, card: Card = 0) -> None:
        """Have the browser read each face's picture ahead of the move that first shows it."""
        sample = el("div.card", data_face=card_code(card))
        self.piles["stock"].append(sample)
        box_of(sample)
        sample.remove()
        if card < 51:
            later(0.03, lambda: self.warm_faces(card + 1))

    def show(self, view: View) -> None:
        changed = [pile for pile in view.piles if pile != self.views.get(pile.name)]
        if changed:
            before = {card for pile in changed if (old := self.views.get(pile.name)) for card in old.faces}
            for card in before - {card for pile in changed for card in pile.faces}:
                self.cards.pop(card).remove()
                del self._places[card]
            for pile in changed:
                self._show_pile(pile)
        self._show_marks(view)

    def _show_pile(self, pile: PileView) -> None:
        before, self.views[pile.name] = self.views.get(pile.name, pile).faces, pile
        element, backs = self.piles[pile.name], self.backs[pile.name]
        element.setAttribute("aria-label", pile.label)
        element.style.setProperty("--n", pile.backs + len(pile.shown))
        while len(backs) > pile.backs:
            backs.pop().remove()
        lowest_face = element.querySelector("[data-face]") if len(backs) < pile.backs else None
        while len(backs) < pile.backs:
            backs.append(el("div", class_=back_class(pile.name)))
            backs[-1].style.setProperty("--i", len(backs) - 1)
            lowest_face.before(backs[-1]) if lowest_face else element.append(backs[-1])
        # From the top down, so that each new card can be put under the one above it.
        above = None
        for card, place, shown in reversed(pile.places()):
            above = self._put(card, (pile.name, place, shown), above)
        # No move reorders the cards that stay in a pile, but another game on the table can.
        if (faces := pile.faces) and [c for c in before if c in faces] != [c for c in faces if c in before]:
            element.append(*(self.cards[card] for card in faces))

    def _put(self, card: Card, place: tuple[str, int, bool], above: Element) -> Element:
        before = self._places.get(card)
        if before == place:
            return self.cards[card]
        self._places[card] = place
        pile, index, shown = place
        if before is None:
            self.cards[card] = _pattern(card, pile if shown else None).cloneNode(True)
        element = self.cards[card]
        if before is None or before[0] != pile:
            if before:
                element.className = "card"
            element.style.cssText = f"--i:{index}"
            if above is None:
                self.piles[pile].append(element)
            else:
                above.before(element)
        else:
            element.style.setProperty("--i", index)
        if before and before[2] != shown:
            _name(element, card, pile if shown else None)
        elif before and before[0] != pile and shown:
            element.setAttribute("data-in", pile)
        return element

    def _show_marks(self, view: View) -> None:
        pointer, hinted, targets = view.pointer, [], list(view.targets)
        if pointer == DRAW:
            hinted = [self.top_of("stock")]
        elif pointer is not None and view.held is None:
            hinted, targets = self.run_from(pointer.card), [pointer.target]
        self.mark("moved", [self.cards[card] for card in view.last_move if card in self.cards])
        self.mark("marked", [self.cards[card] for card in view.marked if card in self.cards])
        self.mark("held", [] if view.held is None else self.run_from(view.held))
        self.mark("hinted", hinted)
        self.mark("target", map(self.top_of, targets))

    def mark(self, name: str, elements: Iterable[Element]) -> None:
        for element in self._marks.get(name, ()):
            element.classList.remove(name)
        self._marks[name] = list(elements)
        for element in self._marks[name]:
            element.classList.add(name)

    def top_of(self, pile: str) -> Element:
        """The pile's top card, or its empty place."""
        if pile in self.views and (shown := self.views[pile].shown):
            return self.cards[shown[-1]]
        return self.backs[pile][-1] if self.backs[pile] else self.piles[pile].querySelector(".slot")

    def run_from(self, card: Card) -> list[Element]:
        """The card and those on it."""
        shown = self.views[self._places[card][0]].shown
        return [self.cards[above] for above in shown[shown.index(card) :]]

    def boxes(self) -> dict[str, Box]:
        return {name: box_of(self.piles[name]) for name in self.views}

    def resting_box(self, element: Element) -> Box:
        """Where a card lies once it has landed, wherever it is drawn just now."""
        pile = box_of(element.parentElement)
        left, top = pile.left + element.offsetLeft, pile.top + element.offsetTop
        return Box(left, top, left + element.offsetWidth, top + element.offsetHeight)

    def find(self, x: float, y: float) -> tuple[str, Card | None] | None:
        """The pile and card at a point. Cards count where they will land, so input never waits for them."""
        for name, box in self.boxes().items():
            shown = self.views[name].shown
            if name == "reserve" and shown:  # its top card can overhang
                box = box.around(self.resting_box(self.cards[shown[-1]]))
            if box.grown(_SLOP).holds(x, y):
                x, y = min(max(x, box.left), box.right - 1), max(y, box.top)
                under = (c for c in reversed(shown) if self.resting_box(self.cards[c]).grown(1).holds(x, y))
                return name, next(under, shown[-1] if shown and name not in COLUMNS else None)
        return None
