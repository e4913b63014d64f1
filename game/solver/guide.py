"""The order in which states are tried. Nothing here can change a verdict, only how soon it comes.

The weights were tuned mostly on deals from 1001 on, which the benchmark does not use.
"""

from typing import NamedTuple, Protocol

from game.solver.bits import DECK
from game.solver.model import BOTTOMS, LINKS, RESERVE, TABLE, UP, Model, State

_LOW_UP = (1 << 24) - 1 << UP  # the six lowest heights on the foundations
_LINKED = (1 << 104) // 3  # one bit of each card's link
_ALL_BOTTOMS = DECK << BOTTOMS
_UNLINKED = (1 << LINKS) - 1


class Weights(NamedTuple):
    """What each thing adds to a state's score. The lowest score goes first."""

    reserve: int  # a card in the reserve
    table: int  # a card on the columns
    talon: int  # a card in the stock or the waste
    waste: int  # more for a card in the waste
    column: int  # a column in use
    # States of one kind compete with each other, and kinds take turns, so no dead end gets all the time.
    crowding: int  # each time the states tried of the same kind grow by a factor of √2
    # A kind is where the cards dealt and this many of the first talon cards lie; or, if this is 0, only
    # the sizes of the talon and the reserve.
    telling: int


_ENDLESS = Weights(8, 4, 2, 0, 2, 3, 9)
_LIMITED = Weights(8, 2, 2, 1, 5, 10, 0)
_REDEAL = 40  # a redeal spent
_REPEAT = 10  # the same cards on the columns as in an earlier state, in another arrangement


class Order(Protocol):
    crowding: int

    def rate(self, state: State) -> tuple[int, int]:
        """The state's kind and its score."""


class Guide:
    """Scores the states of one search."""

    def __init__(self, model: Model) -> None:
        self.weights = weights = _ENDLESS if model.rules.passes is None else _LIMITED
        self.crowding = weights.crowding
        cards = DECK ^ sum(model.root[2][weights.telling :])
        self.kinds = RESERVE | cards & TABLE | cards << BOTTOMS | cards << UP if weights.telling else 0
        self.fills_forced = model.rules.spaces != "free"
        self.arrangements: dict[int, int] = {}

    def rate(self, state: State) -> tuple[int, int]:
        key, _, talon, cursor, redeals, _, _ = state
        by_reserve, by_table, by_talon, by_waste, by_column, _, _ = self.weights
        reserve = key & RESERVE
        score = (
            by_reserve * reserve
            + by_table * (key & TABLE).bit_count()
            + by_talon * len(talon)
            + by_waste * cursor
            + by_column * (key & _ALL_BOTTOMS).bit_count()
            - _REDEAL * redeals
        )
        cards = key & _UNLINKED if reserve and self.fills_forced else key & (_UNLINKED ^ _ALL_BOTTOMS)
        if self.arrangements.setdefault(cards, key) != key:
            score += _REPEAT
        if self.kinds:
            return key & self.kinds, score
        return 64 * len(talon) + reserve, score


class LastPassGuide:
    """Scores the states of a search that draws one at a time with no redeal left."""

    crowding = 22

    def __init__(self, model: Model) -> None:
        self.later = model.building.later
        self.hopeful = False  # whether the state whose children are being rated wins in the relaxed game

    def rate(self, state: State) -> tuple[int, int]:
        key, _, talon, cursor, _, _, _ = state
        later, blocked, wrong_way = self.later, 0, 0
        for bit in talon[:cursor]:
            wrong_way |= bit & blocked
            blocked |= later[bit]
        reserve, links = key & RESERVE, key >> LINKS
        score = (
            22 * reserve
            + 21 * len(talon)
            + 12 * cursor
            + 16 * wrong_way.bit_count()  # in the waste, above an earlier card of the same suit
            + 7 * (blocked & ~sum(talon[:cursor])).bit_count()  # elsewhere, waiting for a card in the waste
            + 15 * ((links | links >> 1) & _LINKED).bit_count()  # built on another suit
            - 6 * (key & _LOW_UP).bit_count()
            - 350 * self.hopeful
        )
        return (64 * len(talon) + cursor) * 16 + reserve, score
