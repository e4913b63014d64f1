"""Whether a game is won, stuck or still alive."""

from typing import Literal, TypeAlias

from game.engine.cards import Card
from game.engine.legal import goes_up, moves_of_top_card, slides
from game.engine.position import Position
from game.engine.turns import take_turn

Outcome: TypeAlias = Literal["playing", "stuck", "won"]


def outcome(position: Position) -> Outcome:
    """Whether the game is won, stuck or still being played.

    It is stuck when no sequence of moves can put a card up or take one from the reserve or the stock.
    """
    if position.placed == 52:
        return "won"
    return "playing" if _can_progress(position) else "stuck"


def within_reach(position: Position) -> set[Card]:
    """The cards that drawing alone can bring to the top of the waste."""
    rules, turned = position.rules, len(position.waste)
    cards = position.waste + position.stock[::-1]
    reach = {*position.waste[-1:], *cards[-1:], *cards[turned + rules.draw - 1 :: rules.draw]}
    if rules.passes is None or position.pass_number < rules.passes:
        reach.update(cards[rules.draw - 1 :: rules.draw])
    return reach


def _can_progress(position: Position) -> bool:
    """Whether some sequence of moves puts a card up, or takes one from the reserve or the stock.

    Until then, draws and slides do not affect each other, so each is explored alone. A space ends the search,
    which keeps it small: a card of the reserve or the stock can fill it, and with none of those left the
    lowest card is on top of a column and can go up.
    """
    loose = [(card, "waste") for card in within_reach(position)]
    loose += [(card, "reserve") for card in position.reserve[-1:]]
    seen = {position.columns}
    waiting = [position]
    while waiting:
        here = waiting.pop()
        if any(not column or goes_up(here, column[-1]) for column in here.columns):
            return True
        if any(moves_of_top_card(here, card, source) for card, source in loose):
            return True
        for move in slides(here):
            after, steps = take_turn(here, move)
            if len(steps) > 1:  # a forced move always gains something
                return True
            if after.columns not in seen:
                seen.add(after.columns)
                waiting.append(after)
    return False
