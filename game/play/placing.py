"""Chooses where the panel lies when its words are too long for the free felt."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine import COLUMNS, DRAW, FOUNDATIONS, Card
from game.play.input.aim import Box
from game.play.view import View
from game.text.catalogue import parts_of

# What it costs to cover something.
SPOKEN_OF = 1000
PLAYABLE = 20
OTHER = 3

_CLEARANCE = 3  # pixels


class Thing(NamedTuple):
    """Something on the table that the panel had better not cover."""

    box: Box
    cost: int


def spoken_of(view: View) -> tuple[set[Card], set[str]]:
    """The cards that the message names or points at, and the piles whose tops it points at."""
    cards, piles, message, pointer = set(view.marked), set(), view.message, view.pointer
    if message:
        texts = message.title, message.text, message.refusal
        named = [message.refused, *(card for text in texts for _, card in parts_of(text))]
        cards |= {card for card in named if card is not None}
    if pointer == DRAW:
        piles.add("stock")
    elif pointer is not None:
        cards.add(pointer.card)
        piles.add(pointer.target)
    return cards, piles


def costs(view: View) -> list[tuple[str, Card | None, int]]:
    """Each card on show with its pile and the cost of covering it. None is the stock or an empty place."""
    cards, piles = spoken_of(view)
    found = []
    for pile in view.piles:
        shown: Sequence[Card | None] = pile.shown or (None,)
        for card in shown:
            is_top = card == shown[-1]
            if card in cards or (is_top and pile.name in piles):
                cost = SPOKEN_OF
            elif pile.name not in FOUNDATIONS and (is_top or (pile.name in COLUMNS and card == shown[0])):
                cost = PLAYABLE
            else:
                cost = OTHER
            found.append((pile.name, card, cost))
    return found


def covering(panel: Box, things: Iterable[Thing]) -> int:
    """The cost of all that a panel would cover."""
    left, top, right, bottom = panel
    return sum(
        cost
        for box, cost in things
        if box.top < bottom and top < box.bottom and box.left < right and left < box.right
    )


def kept_within(panel: Box, screen: Box) -> Box:
    return _at(panel, panel.left, panel.top, screen)


def best_place(home: Box, screen: Box, things: Sequence[Thing]) -> Box:
    """The place on the screen that covers the least, and of such places the nearest to home."""
    home = kept_within(home, screen)
    if not covering(home, things):
        return home
    width, height = home.right - home.left, home.bottom - home.top
    has_two_lanes = screen.right - screen.left > 1.7 * width
    lefts = {home.left, screen.left, screen.right} if has_two_lanes else {home.left}
    tops = {home.top, screen.top, screen.bottom}
    for box, _ in things:
        tops |= {box.bottom + _CLEARANCE, box.top - _CLEARANCE - height}
        if has_two_lanes and box.bottom - box.top > 2 * (box.right - box.left):  # a toolbar at the side
            lefts |= {box.right + _CLEARANCE, box.left - _CLEARANCE - width}
    return min(
        sorted({_at(home, left, top, screen) for left in lefts for top in tops}),
        key=lambda place: (covering(place, things), abs(place.left - home.left) + abs(place.top - home.top)),
    )


def _at(panel: Box, left: float, top: float, screen: Box) -> Box:
    """The panel with its corner as near to a point as the screen allows."""
    width, height = panel.right - panel.left, panel.bottom - panel.top
    left = max(min(left, screen.right - width), screen.left)
    top = max(min(top, screen.bottom - height), screen.top)
    return Box(left, top, left + width, top + height)
