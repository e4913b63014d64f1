"""The stock and the waste as one row of cards, the *talon*, so that the search never has to draw.

The row is in the order of drawing, and the *cursor* counts the cards in the waste. Playing the card at
index `i` leaves the cursor at `i` however it was reached, so all that a cursor means is the set of cards
that drawing can bring to the top: the *reach*.

With limited passes a reach has one layer of 52 bits for each number of redeals that may be left once the
card is played. A card in one layer is in all those below, because a spare redeal never hurts.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeAlias

from game.engine import Rules
from game.solver.bits import BASES

Talon: TypeAlias = tuple[int, ...]
Reach: TypeAlias = Callable[[Talon, int, int], int]  # of the talon, the cursor and the redeals left


def reach_under(rules: Rules, cards: int) -> Reach:
    """The quickest function that is exact for these rules and any talon made of these cards."""
    draw, unlimited = rules.draw, rules.passes is None
    layers = [*accumulate(1 << 52 * redeals for redeals in range(rules.passes or 1))]

    def reach_past_bases(talon: Talon, cursor: int, redeals: int) -> int:
        if not talon:
            return 0
        ahead = sum(talon[cursor - 1 if cursor else draw - 1 :: draw]) | talon[-1]
        if unlimited:
            return ahead | sum(talon[draw - 1 :: draw])
        if redeals:
            again = sum(talon[draw - 1 :: draw])
            return ahead * layers[redeals] | again * layers[redeals - 1]
        return ahead

    def reach_to_a_base(talon: Talon, cursor: int, redeals: int) -> int:
        """A base card leaves as soon as it surfaces, so nothing beyond it is within reach yet."""
        if not talon:
            return 0
        ahead = 0
        for bit in talon[cursor - 1 if cursor else draw - 1 :: draw]:
            ahead |= bit
            if bit <= BASES:
                return ahead * layers[redeals]
        reach = (ahead | talon[-1]) * layers[redeals]
        if talon[-1] <= BASES or not (unlimited or redeals):
            return reach
        again = 0
        for bit in talon[draw - 1 :: draw]:
            again |= bit
            if bit <= BASES:
                break
        return reach | again * layers[redeals and redeals - 1]

    return reach_to_a_base if rules.base_from_waste == "forced" and cards & BASES else reach_past_bases
