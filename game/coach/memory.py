"""Lists the cards seen in the stock and waste, and says which of them drawing will bring to the top."""

from typing import NamedTuple, TypeAlias

from game.engine import Card, Position
from game.engine.legal import moves_of_top_card


class Remembered(NamedTuple):
    """One card of the stock or the waste."""

    card: Card | None  # None: not seen yet
    in_waste: bool
    surfaces: bool  # it comes to the top on the next pass, if nothing more is played
    this_pass: bool  # it is on top now, or comes to the top before the stock runs out
    if_taken: bool  # it would surface if the waste's top card were played now
    playable: bool  # it has somewhere to go, once it is on top


Packets: TypeAlias = tuple[tuple[Remembered, ...], ...]


def stock_memory(position: Position) -> list[Remembered]:
    """The waste and the stock in the order of the next pass. On the last pass, of what is left of this one.

    Cards that the rules take from the waste unasked are allowed for, as far as they have been seen.
    """
    unseen, turned = position.unseen(), len(position.waste)
    cards = [None if card in unseen else card for card in position.waste + position.stock[::-1]]
    stock = range(turned, len(cards))
    now, later = _tops(position, cards, list(range(turned)), list(stock))
    instead = _tops(position, cards, list(range(turned - 1)), list(stock))[1] if turned else later
    return [
        Remembered(
            card,
            in_waste=index < turned,
            surfaces=index in later,
            this_pass=index in now or index == turned - 1,
            if_taken=index in instead,
            playable=card is not None and bool(moves_of_top_card(position, card, "waste")),
        )
        for index, card in enumerate(cards)
    ]


def packets(position: Position) -> Packets:
    """The stock and waste in the packets that the next pass will turn. A packet's last card lies on top."""
    memory, size = tuple(stock_memory(position)), position.rules.draw
    # With no pass to come, the stock keeps the packets that it has.
    start = len(position.waste) % size if position.pass_number == position.rules.passes else 0
    groups = (memory[:start], *(memory[first : first + size] for first in range(start, len(memory), size)))
    return tuple(filter(None, groups))


def _tops(
    position: Position, cards: list[Card | None], waste: list[int], stock: list[int]
) -> tuple[set[int], set[int]]:
    """Which of the cards come to the top on this pass, and which on the next or else on this."""
    rules = position.rules
    spaces = position.columns.count(()) if rules.spaces == "waste-forced" else 0

    def one_pass() -> set[int]:
        nonlocal spaces
        tops = set()
        while True:
            while waste:
                card = cards[waste[-1]]
                if card is not None and card % 13 == position.base:
                    if not spaces and rules.base_from_waste != "forced":
                        break
                elif spaces:
                    spaces -= 1
                else:
                    break
                waste.pop()
                tops.update(waste[-1:])
            if not stock:
                return tops
            waste.extend(stock[: rules.draw])
            del stock[: rules.draw]
            tops.add(waste[-1])

    now = one_pass()
    if position.pass_number == rules.passes:
        return now, now
    stock[:], waste[:] = waste, []
    return now, one_pass()
