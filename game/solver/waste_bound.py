"""Proves that a waste is too deep to dig out, when no redeal is left.

A card is *hidden* in the stock, the waste or the reserve, and *blocked* while an earlier card of its suit is
hidden. Each card of the waste has to be played at some *moment*, when so many cards have been drawn and so
many are left in the reserve, and no sooner than those above it. If no moment will do, the state is lost.

- What is hidden at that moment is known, and blocked cards that are not hidden must all lie on the columns.
- Columns fall by one height at a time, so one starts wherever a height has more cards than the one above it.
  The card being played needs a place too, unless it can go up, and is not yet a place itself.
- Cards held back from a foundation are a run of one suit that ends just below its first hidden card. Such a
  run saves at most one column, and only if a column ends at that card's height and another starts lower down.
- While the reserve takes every space, the card must go up or have a parent that is not hidden.
- Suits are ignored in counting columns, and cards already up may be held back, so this holds under any rules.

The answer depends only on the waste, so all moments are worked out at once: a *grid* is an integer with a
small field for each.
"""

from typing import NamedTuple

from game.solver.bits import DECK, each
from game.solver.model import TALON, Model

_FIELD = 6  # bits, enough for any count of columns
_FLAG = 1 << _FIELD - 1

# A *summary* of a waste has its cards in the lowest bits, and:
_BLOCKED = 56  # the cards that it blocks
_ON_TOP = 112  # its top card
_PATTERN = 255 + (15 << _BLOCKED) + (15 << _ON_TOP)  # all that one height needs to know of it


class _WasteEntry(NamedTuple):
    in_time: int  # a grid, flagged at each moment from which it may still be dug out
    top: int  # the place of its top card in the talon
    blocked: int
    under: "_WasteEntry | None"


class WasteBound:
    """Tells whether a waste is too deep to dig out, for a game that is on its last pass.

    A grid has a row for each size of the reserve, largest first, and in it a field for each number drawn,
    most first. So time runs towards higher rows, and within a row towards lower fields.
    """

    def __init__(self, model: Model) -> None:
        self._order = order = (0, *model.root[TALON])
        self._building, reserve = model.building, model.reserve
        row = _FIELD * (len(order) + 1)  # one spare field, to borrow from
        drawn = [1 << _FIELD * fields for fields in reversed(range(len(order)))]
        left = [1 << row * rows for rows in reversed(range(len(reserve)))]
        any_drawn, any_left = sum(drawn), sum(left)
        self._flag_at = [[(size * number).bit_length() + _FIELD - 2 for number in drawn] for size in left]
        self._ones = ones = any_drawn * any_left
        self._flags, self._spares = ones * _FLAG, any_left * drawn[0] << _FIELD
        self._rows = [row, 2 * row, 4 * row, 8 * row]
        self._start = ones * (_FLAG - 1 - model.width)  # one column too many reaches the flag
        # When a card of the waste may fill a space. Until then the reserve takes them all.
        self._may_fill = ones if model.rules.spaces == "free" else any_drawn * left[0]

        # When each card is out of hiding, and when all the earlier ones of its suit are, but for the waste.
        self._out = out = dict.fromkeys(each(DECK), ones)
        out |= {order[place]: sum(drawn[place:]) * any_left for place in range(1, len(order))}
        out |= {reserve[size]: any_drawn * sum(left[:size]) for size in range(1, len(reserve))}
        self._free: dict[int, int] = {}
        for suit in self._building.suits:
            free = ones
            for bit in suit:
                self._free[bit] = free
                free &= out[bit]

        self._changes: list[tuple[int, int, dict[int, int]]] = [
            (height, _PATTERN << 4 * height, {}) for height in range(12, 0, -1)
        ]
        self.wastes = {0: _WasteEntry(self._flags, 0, 0, None)}

    def stuck_place(self, cards: int, top: int, drawn: int, reserve: int) -> int:
        """The place of the deepest card of this waste that can no longer be dug out, or 0 if there is none.

        No card of the waste lies beyond the place `top`.
        """
        waste: _WasteEntry | None = self.wastes.get(cards) or self._waste(cards, top)
        flag, place = self._flag_at[reserve][drawn], 0
        while waste and not waste.in_time >> flag & 1:
            _, place, _, waste = waste
        return place

    def _waste(self, cards: int, top: int) -> _WasteEntry:
        while not (card := self._order[top]) & cards:
            top -= 1
        under = self.wastes.get(cards - card) or self._waste(cards - card, top)
        blocked = under.blocked | self._building.later[card]

        # Count the columns from the highest cards down. The count may fall again, so keep every overflow.
        columns, crowded = self._start, 0
        summary = cards | blocked << _BLOCKED | card << _ON_TOP
        for height, pattern, changes in self._changes:
            change = changes.get(summary & pattern)
            if change is None:
                change = changes[summary & pattern] = self._change(height, summary)
            columns += change
            crowded |= columns

        # The moments at which the top card can be played, in time for the rest; and then all earlier ones.
        playable = self._may_fill if card & under.blocked else self._may_fill | self._free[card]
        for parent in each(self._building.parents[card] & ~cards):
            playable |= self._out[parent]
        in_time = under.in_time & playable * _FLAG & ~crowded
        in_time = (in_time | self._spares - in_time) & self._flags
        for rows in self._rows:
            in_time |= in_time >> rows
        waste = self.wastes[cards] = _WasteEntry(in_time, top, blocked, under)
        return waste

    def _change(self, height: int, summary: int) -> int:
        """A grid of the columns that start at one height, or less those that can be carried on from there.

        A column that ends beside the first hidden card of a suit can go on with that suit's earlier cards,
        as far down as is of use.
        """
        buried, blocked, on_top = summary, summary >> _BLOCKED, summary >> _ON_TOP
        cards = parents = bridges = 0
        for suit in self._building.suits:
            card, *higher = suit[height : height + 2]
            out = 0 if card & buried else self._out[card]
            free = 0 if card & blocked else self._free[card]
            cards += (self._ones if card & on_top else out) & ~free
            for parent in higher:
                parent_out = 0 if parent & buried else self._out[parent]
                parents += parent_out & ~(free & out)
                bridges += free & out & ~parent_out
        # In each field, max(cards - parents, -bridges).
        surplus = self._flags + cards + bridges - parents
        return (surplus & (surplus >> _FIELD - 1 & self._ones) * (_FLAG - 1)) - bridges
