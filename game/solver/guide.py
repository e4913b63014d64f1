"""The order in which states are tried. Nothing here can change a verdict, only how soon it comes."""

from typing import NamedTuple

from game.solver.bits import DECK
from game.solver.model import BOTTOMS, LINKS, RESERVE, TABLE, UP, Model, State

_LOW_UP = (1 << 24) - 1 << UP  # the six lowest heights on the foundations
_ALL_BOTTOMS = DECK << BOTTOMS
_UNLINKED = (1 << LINKS) - 1


class Weights(NamedTuple):
    """What each thing adds to a state's score. The lowest score goes first."""

    reserve: int  # a card in the reserve
    table: int  # a card on the columns
    talon: int  # a card in the stock or the waste
    waste: int  # more for a card in the waste
    column: int  # a column in use
    low: int  # one of the lowest cards not yet up
    # States of one kind compete with each other, and kinds take turns, so no dead end gets all the time.
    crowding: int  # each time the states tried of the same kind grow by a factor of √2
    # A kind is where the cards dealt and this many of the first talon cards lie; or, if this is 0, only
    # the sizes of the talon and the reserve (on the last pass, the waste).
    telling: int


_REDEAL = 40  # a redeal spent
_HOPE = 60  # taken off the children of a state that wins in a relaxed game
_REPEAT = 10  # the same cards on the columns as in an earlier state, in another arrangement


def weights_for(model: Model) -> Weights:
    """Tuned mostly on deals from 1001 on, which the benchmark does not use."""
    if model.rules.passes is None:
        return Weights(8, 4, 2, 0, 2, 0, 3, 9)
    return Weights(3, 1, 4, 5, 0, 3, 9, 0) if model.last_pass else Weights(8, 2, 2, 1, 5, 0, 10, 0)


class Guide:
    """Scores the states of one search."""

    def __init__(self, model: Model) -> None:
        self.weights = weights = weights_for(model)
        cards = DECK ^ sum(model.root[2][weights.telling :])
        self.kinds = RESERVE | cards & TABLE | cards << BOTTOMS | cards << UP if weights.telling else 0
        self.fills_forced = model.rules.spaces != "free"
        self.arrangements: dict[int, int] = {}
        self.last_pass = model.last_pass
        self.hopeful = False  # of the state whose children are being rated

    def rate(self, state: State) -> tuple[int, int]:
        """The state's kind and its score."""
        key, _, talon, cursor, redeals, _, _ = state
        by_reserve, by_table, by_talon, by_waste, by_column, by_low, _, _ = self.weights
        reserve = key & RESERVE
        score = (
            by_reserve * reserve
            + by_table * (key & TABLE).bit_count()
            + by_talon * len(talon)
            + by_waste * cursor
            + by_column * (key & _ALL_BOTTOMS).bit_count()
            - _REDEAL * redeals
        )
        if self.hopeful:
            score -= _HOPE
        if by_low:
            score -= by_low * (key & _LOW_UP).bit_count()
        cards = key & _UNLINKED if reserve and self.fills_forced else key & (_UNLINKED ^ _ALL_BOTTOMS)
        if self.arrangements.setdefault(cards, key) != key:
            score += _REPEAT
        if self.kinds:
            return key & self.kinds, score
        return 64 * len(talon) + (cursor if self.last_pass else reserve), score
