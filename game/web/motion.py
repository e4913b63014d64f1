"""Starts the cards' animations, which are in motion.css."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from js import JSON, document, requestAnimationFrame
from pyscript.ffi import create_proxy

from game.engine import Card
from game.play.flights import Flight
from game.web.board import Board, back_class
from game.web.dom import Element, by_id, el

Point: TypeAlias = tuple[float, float]
Fan: TypeAlias = list[tuple[Card, int, bool]]

_FAN_PERCENT = 36  # --waste-fan in layout.css
_SHAKE = '{"translate": ["0 0", "-5% 0", "5% 0", "-3% 0", "2% 0", "0 0"]}'
_BEAT_MS = {"slow": 440, "normal": 260, "fast": 150, "off": 0}


def _head(element: Element) -> Point:
    """The middle of the top edge: a card on a foundation may show less than its full height."""
    rect = element.getBoundingClientRect()
    return rect.left + rect.width / 2, rect.top


def _offset(name: str, point: Point, origin: Point) -> str:
    return f"--{name}:{point[0] - origin[0]:.1f}px {point[1] - origin[1]:.1f}px;"


class Motion:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._ghosts = by_id("ghosts")
        self._waiting: Callable[[], None] | None = None
        self._on_frame = create_proxy(self._take_off)
        self.beat = 0  # the milliseconds of one flight; 0 when nothing is to move

    def set_speed(self, speed: str) -> None:
        self.beat = _BEAT_MS[speed]
        document.body.style.setProperty("--beat", f"{self.beat}ms")

    def around(self, redraw: Callable[[], None], flights: Sequence[Flight]) -> None:
        """Redraw, and fly the cards from where they were to where they now are."""
        board = self._board
        self._take_off()
        if not flights or not self.beat:
            redraw()
            return
        dealing = any(flight.route[:2] == ("stock", "reserve") for flight in flights)
        seen = set() if dealing else set(board.cards)
        tops = {name: self._top(name) for name in {f.route[0] for f in flights if f.card not in seen}}
        starts = [_head(board.cards[f.card]) if f.card in seen else tops[f.route[0]] for f in flights]
        if dealing:
            board.clear()
        fan = board.views["waste"].places() if board.views else []
        redraw()
        # The new places are read in the coming frame, which has to lay them out anyway.
        self._waiting = lambda: self._fly(flights, starts, seen, fan, dealing)
        requestAnimationFrame(self._on_frame)

    def _take_off(self, _time: float = 0) -> None:
        fly, self._waiting = self._waiting, None
        if fly:
            fly()

    def _fly(
        self, flights: Sequence[Flight], starts: list[Point], seen: set[Card], fan: Fan, dealing: bool
    ) -> None:
        board = self._board
        dealt_backs = iter(board.backs["reserve"] if dealing else ())
        elements = [board.cards.get(flight.card) or next(dealt_backs, None) for flight in flights]
        ends = [_head(e) if e else self._top(f.route[-1]) for e, f in zip(elements, flights, strict=True)]
        calls = {flight.route[1]: self._top(flight.route[1]) for flight in flights if len(flight.route) > 2}

        put_away = []
        for order, (flight, element, start, end) in enumerate(
            zip(flights, elements, starts, ends, strict=True)
        ):
            if element is None:
                if flight.route[-1] != "waste":
                    put_away.append((flight, start, end))
                continue
            classes, style = ["gliding"], _offset("from", start, end)
            if len(flight.route) > 2:
                classes.append("calling")
                style += _offset("via", calls[flight.route[1]], end)
            if flight.card not in seen and flight.card in board.cards and flight.route[0] != "waste":
                classes.append("turning")
            _start(
                element, classes, f"{style}--z-waiting:{60 - order};--z-flying:{100 + order};", flight.wait
            )
        self._put_away(put_away)
        self._turn_reserve(flights, seen)
        self._slide_fan(fan)

    def _top(self, pile: str) -> Point:
        return _head(self._board.top_of(pile))

    def _put_away(self, ghosts: list[tuple[Flight, Point, Point]]) -> None:
        """Animate the cards that go face down, each as a back that does not name it."""
        if not ghosts:
            return
        elements = [el("div", class_=back_class(flight.route[-1])) for flight, _, _ in ghosts]
        for element, (flight, start, end) in zip(elements, ghosts, strict=True):
            _start(element, [], _offset("from", start, (0, 0)) + _offset("to", end, (0, 0)), flight.wait)
        self._ghosts.replaceChildren(*elements)

    def _turn_reserve(self, flights: Sequence[Flight], seen: set[Card]) -> None:
        leaving = [flight.wait for flight in flights if flight.route[0] == "reserve"]
        for card in self._board.views["reserve"].shown if leaving else ():
            if card not in seen:
                element = self._board.cards[card]
                element.firstChild.className = "back demon"
                _start(element, ["turning"], "", max(leaving) + 0.25)

    def _slide_fan(self, before: Fan) -> None:
        """Close up or spread out the cards that stay on the waste."""
        places = {card: place for card, place, _ in self._board.views["waste"].places()}
        for card, place, _ in before:
            if shift := place - places.get(card, place):
                self._glide(self._board.cards[card], f'{{"translate": ["{shift * _FAN_PERCENT}% 0", "0 0"]}}')

    def _glide(self, element: Element, frames: str) -> None:
        # Parsing JSON is much quicker than converting a dict.
        element.animate(JSON.parse(frames), JSON.parse(f'{{"duration": {self.beat}, "easing": "ease-out"}}'))

    def shake(self, card: Card) -> None:
        if self.beat and card in self._board.cards:
            self._glide(self._board.cards[card], _SHAKE)

    def glide_back(self, elements: list[Element], x: float, y: float) -> None:
        """Return cards to their pile after a drag that made no move."""
        for element in elements if self.beat else ():
            self._glide(element, f'{{"translate": ["{x}px {y}px", "0 0"], "zIndex": [500, 500]}}')


def _start(element: Element, classes: list[str], style: str, wait: float) -> None:
    element.style.cssText += f"{style}--wait:{wait:.2f}"
    element.classList.add(*classes)
