"""Scores states, to set the order in which they are tried. It changes no verdict, only its speed."""

import json
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game import data
from game.solver.bits import DECK
from game.solver.columns import BOTTOMS, IN_EVERY_LINK, LINKS, RESERVE, TABLE, UNLINKED, UP
from game.solver.model import TALON, Model, SearchState
from game.solver.talon import Talon

_ALL_BOTTOMS = DECK << BOTTOMS
_KIND_CARDS = 6  # with endless passes, the cards at the start of the talon that help to tell kinds apart


class Weights(NamedTuple):
    """What each thing adds to a state's score. The lowest score goes first."""

    reserve: int = 0  # a card in the reserve
    table: int = 0  # a card on the columns
    talon: int = 0  # a card in the stock or the waste
    waste: int = 0  # more for a card in the waste; on the last pass, also for one that the waste blocks
    column: int = 0  # a column in use
    redeal: int = 0  # a redeal left
    other_suit: int = 0  # a card built on another suit, where runs cannot slide
    repeat: int = 0  # the same cards on the columns as in an earlier state, in another arrangement
    stale: int = 0  # no card is anywhere new, or newly within reach, since this step was last taken
    hopeful: int = 0  # the state before is won in the relaxed last pass
    on_course: int = 0  # so is this one, or one with the same cards in other columns
    tangle: int = 0  # a card lies on one that goes up before it in the win from the state before
    knot: int = 0  # more if it is covered, and so cannot step aside
    # States of one kind compete with each other, and kinds take turns, so no dead end gets all the time.
    crowding: int = 0  # times the states tried of the same kind, to the power 3/8


@cache
def tuned_weights() -> dict[str, Weights]:
    """The weights of each family of games, as tools/tune_solver.py left them."""
    return {name: Weights(**weights) for name, weights in json.loads(data.read("solver.json")).items()}


def family(model: Model) -> str:
    """The name under which the weights for this game's rules are filed."""
    if model.rules.passes is None:
        return "free spaces" if model.rules.spaces == "free" else "endless"
    return "last pass" if model.on_last_pass else "limited"


def _count_blocked(later: dict[int, int], waste: Talon) -> int:
    """How many cards wait for an earlier one of their suit in the waste, other than those beneath it."""
    blocked = above = 0
    for bit in waste:
        above |= bit & blocked
        blocked |= later[bit]
    return (above | blocked & ~sum(waste)).bit_count()


class Guide:
    """Scores the states of one search."""

    def __init__(self, model: Model, weights: Weights) -> None:
        self.weights = weights
        self.fills_forced = model.rules.spaces != "free"
        self.count_blocked = (
            lru_cache(1000)(partial(_count_blocked, model.building.later)) if model.on_last_pass else None
        )
        self.kinds = 0  # the part of a key that is its kind; or 0, for the sizes of the talon and the reserve
        if model.on_last_pass:
            self.kinds = UNLINKED ^ _ALL_BOTTOMS
        elif model.rules.passes is None:
            cards = DECK ^ sum(model.root[TALON][_KIND_CARDS:])
            self.kinds = RESERVE | cards & TABLE | cards << UP
            if self.fills_forced:  # or else cards step in and out of spaces, and one dead end has many kinds
                self.kinds |= cards << BOTTOMS
        self.tangles: int | None = None  # set while the state whose children are being rated is hopeful
        self.winning_keys: set[int] = set()  # see LastPass
        self.arrangements: dict[int, int] = {}
        self.familiar: dict[int, int] = {}

    def rate(self, state: SearchState) -> tuple[int, int]:
        """The state's kind and its score."""
        key, tops, talon, cursor, redeals, reach, step = state
        weights, reserve, cards = self.weights, key & RESERVE, key & UNLINKED
        score = (
            weights.reserve * reserve
            + weights.table * (key & TABLE).bit_count()
            + weights.talon * len(talon)
            + weights.column * (key & _ALL_BOTTOMS).bit_count()
        )
        if weights.waste:
            score += weights.waste * cursor + weights.redeal * redeals
            score += weights.other_suit * (key >> LINKS).bit_count()
            reach >>= 52 * redeals
        if self.count_blocked:
            score += weights.waste * self.count_blocked(talon[:cursor])
        if self.tangles is not None:
            tangles = key & self.tangles
            score += weights.hopeful + weights.tangle * tangles.bit_count()
            score += weights.knot * (tangles & ~(tops * IN_EVERY_LINK)).bit_count()
            if cards & ~_ALL_BOTTOMS in self.winning_keys:
                score += weights.on_course

        if weights.stale:
            occasion = (step << 8) + (redeals << 4) + reserve
            before = self.familiar.get(occasion, 0)
            after = self.familiar[occasion] = before | cards | reach << LINKS
            if after == before:
                score += weights.stale
        if weights.repeat:
            if not (reserve and self.fills_forced):
                cards &= ~_ALL_BOTTOMS
            if self.arrangements.setdefault(cards, key) != key:
                score += weights.repeat
        return key & self.kinds if self.kinds else 64 * len(talon) + reserve, score
