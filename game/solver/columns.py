"""A state's key, and how cards join and leave the columns in it."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from game.solver.bits import DECK, building, each

Tableau: TypeAlias = tuple[int, int]  # a key and its tops

# The fields of a key, from the lowest bit.
RESERVE = 0b1111  # how many cards it holds; base cards never rest on a column, so their bits are spare
TABLE = DECK ^ RESERVE  # the cards on the columns
BOTTOMS = 52  # those of them that start a column
UP = 104  # the cards on the foundations
LINKS = 156  # where arrangement matters, three sets of cards: those whose lane XOR their parent's is 1, 2, 3
UNLINKED = (1 << LINKS) - 1
IN_EVERY_LINK = 1 + (1 << 52) + (1 << 104) << LINKS  # times a set of cards, all the links that they may have


class Openings(NamedTuple):
    """What the tops of the columns allow."""

    places: int  # the units to build on
    open_cards: int  # the cards that are uncovered, or could be by one slide
    wanted: int  # the cards that could be built


class Columns:
    """Lookup tables, keyed by a card's bit, for one way of building and of moving between columns."""

    def __init__(self, build: str, runs: bool) -> None:
        self.building = cards = building(build)
        # Runs slide freely between twins, so one count stands for the whole class. In suit a card has one
        # parent, and so there is no arrangement to remember either.
        self.counted = runs or build == "suit"
        self.unit = {bit: twins & -twins if self.counted else bit for bit, twins in cards.twins.items()}
        self.link = {
            bit: {parent: self._link(bit, parent) for parent in each(parents)}
            for bit, parents in cards.parents.items()
        }
        self.links_onto = {
            bit: sum([self.link[child][bit] for child in each(children)])
            for bit, children in cards.children.items()
        }
        self._links = {bit: sum(links.values()) for bit, links in self.link.items()}
        self._parents = {
            bit: {link: self.unit[parent] for parent, link in links.items()}
            for bit, links in self.link.items()
        }
        self.openings = lru_cache(30_000)(self._openings)

    def _link(self, bit: int, parent: int) -> int:
        lanes = (bit.bit_length() - 1 ^ parent.bit_length() - 1) % 4
        return 0 if self.counted or not lanes else bit << LINKS + 52 * (lanes - 1)

    def _openings(self, tops: int) -> Openings:
        classes = self.building.classes(tops)
        if self.counted:
            return Openings(classes & self.building.firsts, classes, classes >> 4 & TABLE)
        return Openings(tops, tops, classes >> 4 & TABLE)

    def lift(self, key: int, tops: int, bit: int) -> Tableau:
        """Take a card, with any on it, off what it rests on. The caller then puts it down."""
        if key & bit << BOTTOMS:
            return key - (bit << BOTTOMS), tops
        link = key & self._links[bit]
        return key - link, tops + self._parents[bit][link]

    def swap(self, key: int, tops: int, card: int, twin: int) -> Tableau:
        """Exchange a card of the columns with a twin, which may be off them. Neither may be a bottom."""
        both = card | twin
        after = key if key & twin else key ^ both
        if self.counted:
            return after, tops
        for bit in each((both | self.building.children[card]) & key & ~(key >> BOTTOMS)):
            link = key & self._links[bit]
            parent = self._parents[bit][link]
            after += self.link[bit ^ both if bit & both else bit][parent ^ both if parent & both else parent]
            after -= link
        return after, tops if tops & both in (0, both) else tops ^ both


columns_under = cache(Columns)
