"""The stock memory: each packet is a small column, with the card that comes to the top at its foot."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.coach.memory import Packets
from game.engine import Card
from game.engine.cards import SUIT_NAMES, rank_of, suit_of
from game.text import memory as words
from game.text.cards import rank_label
from game.web.dom import Element, el


class _Chip(NamedTuple):
    card: Card | None
    state: words.CardMark
    marked: bool


class Strip:
    """Draws packets in an element, and afterwards only those that change."""

    def __init__(self, place: Element) -> None:
        self._list = el("ol.packets", aria_label=words.ORDER())
        self._shown: list[tuple[_Chip, ...]] = []
        place.append(self._list)

    def show(self, packets: Packets, marked: Collection[Card] = ()) -> None:
        wanted = _chips(packets, marked)
        for _ in self._shown[len(wanted) :]:
            self._list.lastChild.remove()
        for index, chips in enumerate(wanted):
            if index >= len(self._shown):
                self._list.append(_packet(chips))
            elif chips != self._shown[index]:
                self._list.children[index].replaceWith(_packet(chips))
        self._shown = wanted
        self._list.classList.toggle("singles", len(packets) > 1 and all(len(one) == 1 for one in packets))


def _chips(packets: Packets, marked: Collection[Card]) -> list[tuple[_Chip, ...]]:
    waste = [known.card for packet in packets for known in packet if known.in_waste]
    return [
        tuple(
            _Chip(known.card, words.state(known, known.card in waste[-1:]), known.card in marked)
            for known in packet
        )
        for packet in packets
    ]


def _packet(chips: tuple[_Chip, ...]) -> Element:
    unseen = sum(chip.card is None for chip in chips)
    cards = (_pattern(chip).cloneNode(True) for chip in chips)
    return el("li", *cards, el("span.unseen", words.unseen(unseen)) if unseen else None)


@cache
def _pattern(chip: _Chip) -> Element:
    card, state, marked = chip
    if card is None:
        return el("i.face-down")
    return el(
        f"i.{SUIT_NAMES[suit_of(card)]}.{state}" + ".marked" * marked,
        rank_label(rank_of(card)),
        role="img",
        aria_label=words.remembered(card, state),
        translate="no",
        data_known=card,
    )
