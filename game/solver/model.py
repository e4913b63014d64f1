"""The game as the search sees it: states, and the steps between them.

docs/design/solver.md argues each reduction. A state is a plain tuple, for speed:

    key      everything but the cursor, packed in one integer (columns.py has the fields)
    tops     the places to build: a count for each class, or the very cards where arrangement matters
    talon    the stock and waste
    cursor   how many of them are in the waste
    redeals  how many are left, or 0 if there is no limit
    reach    the talon cards to try from here
    step     what led here: the card's bit, plus where it went shifted up by 52
"""

from itertools import pairwise
from typing import Final, TypeAlias

from game.engine import Position
from game.solver.bits import BASES, DECK, each, names
from game.solver.columns import BOTTOMS, RESERVE, TABLE, UP, columns_under
from game.solver.talon import Talon, reach_under

SearchState: TypeAlias = tuple[int, int, Talon, int, int, int, int]
# The places of its fields. A named tuple would be several times slower to make.
KEY: Final = 0
TOPS: Final = 1
TALON: Final = 2
CURSOR: Final = 3
REDEALS: Final = 4
REACH: Final = 5
STEP: Final = 6

# Where a step takes its card. Any other target is the bit of a parent, or of the first in its class.
TO_FOUNDATION = 0
TO_SPACE = 1


class Model:
    """The steps open from each state of one game.

    A `saves_draws` model keeps the steps that are only better because they save draws.
    """

    def __init__(self, position: Position, *, saves_draws: bool = False) -> None:
        self.rules = rules = position.rules
        self.names = names(rules.build, position.base)
        self.columns = columns_under(rules.build, rules.moves == "runs")
        self.building = self.columns.building
        self.width = len(position.columns)
        self.reserve = (0, *[self.names.bits[card] for card in position.reserve])  # by how many are left
        self.reach = reach_under(rules, self.names.of(position.waste + position.stock))
        self.saves_draws = saves_draws
        self.root = self.state_of(position)
        self.has_last_pass = rules.draw == 1 and rules.passes is not None  # of the kind in last_pass.py
        self.on_last_pass = self.has_last_pass and position.pass_number == rules.passes

    def state_of(self, position: Position) -> SearchState:
        bits, unit = self.names.bits, self.columns.unit
        up = sum(sum(suit[:n]) for suit, n in zip(self.building.suits, position.foundations, strict=True))
        key, tops = len(position.reserve) + (up << UP), 0
        for column in filter(None, position.columns):
            key += self.names.of(column) + (bits[column[0]] << BOTTOMS)
            key += sum(self.columns.link[bits[b]][bits[a]] for a, b in pairwise(column))
            tops += unit[bits[column[-1]]]
        talon = tuple([bits[card] for card in position.waste + position.stock[::-1]])
        cursor = len(position.waste)
        redeals = self.rules.passes - position.pass_number if self.rules.passes else 0
        return key, tops, talon, cursor, redeals, self.reach(talon, cursor, redeals), 0

    def is_won(self, state: SearchState) -> bool:
        return state[KEY] >> UP == DECK

    def successors(self, state: SearchState) -> list[SearchState]:
        """The states one step on. Where a step is forced, or cannot hurt, it is the only one."""
        key, tops, talon, cursor, redeals, reach, _ = state
        rules, columns = self.rules, self.columns
        unit, link, parents = columns.unit, columns.link, self.building.parents
        table, bottoms, reserve_top = key & TABLE, key >> BOTTOMS & DECK, self.reserve[key & RESERVE]
        places, open_cards, wanted = columns.openings(tops)
        following, safe = self.building.ready(key >> UP & DECK)
        space = bottoms.bit_count() < self.width
        # Where an emptied column takes a waste card, a safe card may stay as a plug to save draws.
        keeps_plug = rules.spaces == "waste-forced" and not reserve_top

        if reserve_top:
            if space and reserve_top > BASES and rules.spaces != "free":
                after = key - 1 + reserve_top + (reserve_top << BOTTOMS)
                return [
                    (
                        after,
                        tops + unit[reserve_top],
                        talon,
                        cursor,
                        redeals,
                        reach,
                        reserve_top + (TO_SPACE << 52),
                    )
                ]
            if reserve_top & safe:
                return [(key - 1 + (reserve_top << UP), tops, talon, cursor, redeals, reach, reserve_top)]
        elif space and talon and keeps_plug:
            return self._from_talon(state, following & BASES, 0, 0, TABLE)

        rising = following & open_cards & table
        if sure := rising & safe & ~(bottoms if keeps_plug else 0):
            return [self._to_foundation(state, sure & -sure)]

        playable = DECK
        if rules.draw == 1 and talon:
            playable = self._before_first(state, safe & BASES if keeps_plug else safe)
            if playable < 0:
                return self._from_talon(state, -playable, 0, 0, 0)
        fillers = TABLE if space and rules.spaces != "waste-forced" else 0
        found = self._from_talon(state, following & playable, wanted & playable, places, fillers & playable)

        while rising:
            bit = rising & -rising
            rising ^= bit
            found.append(self._to_foundation(state, bit))

        # Cards that can be built on another column: each with its key and tops once it has been lifted.
        lifted = []
        if reserve_top & wanted:
            lifted.append((reserve_top, key - 1 + reserve_top, tops + unit[reserve_top]))
        if bottoms & wanted:
            lifted += [(bit, key - (bit << BOTTOMS), tops) for bit in each(bottoms & wanted)]
        loose = 0 if rules.moves == "piles" else table ^ bottoms
        if rules.moves == "piles-or-top":
            loose &= tops
            if loose & wanted:
                lifted += [(bit, *columns.lift(key, tops, bit)) for bit in each(loose & wanted)]
        for bit, after, lifted_tops in lifted:
            for place in each(places & parents[bit]):
                step = bit + (place << 52)
                found.append(
                    (after + link[bit][place], lifted_tops - place, talon, cursor, redeals, reach, step)
                )

        if space and rules.spaces in ("any", "free"):
            for bit in each(loose):
                after, lifted_tops = columns.lift(key, tops, bit)
                step = bit + (TO_SPACE << 52)
                found.append((after + (bit << BOTTOMS), lifted_tops, talon, cursor, redeals, reach, step))
            if reserve_top:
                after = key - 1 + reserve_top + (reserve_top << BOTTOMS)
                step = reserve_top + (TO_SPACE << 52)
                found.append((after, tops + unit[reserve_top], talon, cursor, redeals, reach, step))
        if reserve_top & following:
            found.append((key - 1 + (reserve_top << UP), tops, talon, cursor, redeals, reach, reserve_top))
        return found

    def _to_foundation(self, state: SearchState, bit: int) -> SearchState:
        """The state after a card goes up from the columns."""
        key, tops, talon, cursor, redeals, reach, _ = state
        key, tops = self.columns.lift(key, tops, bit)
        return key - bit + (bit << UP), tops - self.columns.unit[bit], talon, cursor, redeals, reach, bit

    def _before_first(self, state: SearchState, safe: int) -> int:
        """The talon's cards up to the first safe one, which is never passed by when drawing one at a time.

        If it costs nothing to reach, it is the only step worth taking, and the answer is its bit negated.
        """
        _, _, talon, cursor, redeals, reach, _ = state
        if not reach & safe:
            return DECK
        endless = self.rules.passes is None
        if endless and not self.saves_draws:
            return -(reach & safe & -(reach & safe))
        start = cursor and cursor - 1
        if cursor and talon[start] & safe:
            return -talon[start]
        cards = 0
        for bit in talon[start:] + talon[:start] if redeals or endless else talon[start:]:
            cards |= bit
            if bit & safe:
                break
        return cards

    def _from_talon(
        self, state: SearchState, rising: int, wanted: int, places: int, fillers: int
    ) -> list[SearchState]:
        """The states after a card within reach goes up, is built on one of the places or fills a space."""
        key, tops, talon, _, redeals, reach, _ = state
        unit, link, parents = self.columns.unit, self.columns.link, self.building.parents
        found = []
        untried = rising | wanted | fillers
        while untried and redeals >= 0:
            cards = untried & (reach >> 52 * redeals if redeals else reach)
            untried ^= cards
            while cards:
                bit = cards & -cards
                cards ^= bit
                index = talon.index(bit)
                rest = talon[:index] + talon[index + 1 :]
                onward = self.reach(rest, index, redeals)
                if bit & fillers:
                    after = key + bit + (bit << BOTTOMS)
                    found.append(
                        (after, tops + unit[bit], rest, index, redeals, onward, bit + (TO_SPACE << 52))
                    )
                if bit & wanted:
                    choices = places & parents[bit]
                    while choices:
                        place = choices & -choices
                        choices ^= place
                        after, step = key + bit + link[bit][place], bit + (place << 52)
                        found.append((after, tops + unit[bit] - place, rest, index, redeals, onward, step))
                if bit & rising:
                    found.append((key + (bit << UP), tops, rest, index, redeals, onward, bit))
            redeals -= 1
        return found
