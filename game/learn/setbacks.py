"""Why a try can no longer succeed, found by following the line that worked one move earlier."""

from typing import Literal, NamedTuple, TypeAlias

from game.coach.lines import after
from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move, Position, take_turn
from game.engine.legal import goes_up, moves_of_top_card
from game.learn.on_show import taking
from game.learn.plays import alike, way_to

Cause: TypeAlias = Literal[
    "buried",  # the packets have shifted, and the card no longer comes to the top
    "passed",  # the card has been drawn past, and does not come to the top again
    "gone_up",  # the card was needed in the columns
    "covered",  # the card was needed on top of its column
    "filled",  # the card was on top of the waste, so it took the space
    "wasted",  # the same line still works, but one play too late
    "astray",  # nothing so simple
]

# An ending's line is long, and an obstacle far along it would explain nothing.
_PLAYS_FOLLOWED_IN_AN_ENDING = 4


class Setback(NamedTuple):
    """`shown` plays on from the wrong move to where the trouble can be seen."""

    cause: Cause
    card: Card | None
    shown: Line
    stranded: Card | None = None  # of an ending played out: it is next to go up, and never comes to the top


def on_the_route(before: Position, wrong: Move, line: Line) -> Setback:
    return _obstacle(before, wrong, line, len(line))


def in_the_ending(before: Position, wrong: Move, line: Line) -> Setback:
    now, steps = take_turn(before, wrong)
    found = _obstacle(before, wrong, line, _PLAYS_FOLLOWED_IN_AN_ENDING)
    fillers = [step.cards[0] for step in steps[1:] if step.source == "waste" and step.target.isdigit()]
    if fillers:
        found = Setback("filled", fillers[0], ())
    shown = taking(now)
    end = after(now, shown)
    left = end.waste + end.stock
    stranded = min((card for card in left if goes_up(end, card)), key=lambda card: (card - end.base) % 13)
    cause = "astray" if found.cause == "wasted" else found.cause
    return Setback(cause, found.card, shown, stranded)


def _obstacle(before: Position, wrong: Move, line: Line, most_plays: int) -> Setback:
    """Make the line's plays after the wrong move, until one of them cannot be made."""
    now, then = take_turn(before, wrong).position, before
    shown: Line = ()
    spare: Move | None = wrong
    for move in line:
        earlier, then = then, take_turn(then, move).position
        if move == DRAW:
            continue
        if (most_plays := most_plays - 1) < 0:
            return Setback("astray", None, ())
        if spare and alike(spare, move):  # the right play, at the wrong time
            spare = None
        elif way := way_to(now, move):
            now, shown = after(now, way), shown + way
        else:
            return _blocked(now, move, earlier, wrong, shown)
    if spare and len(now.reserve) < len(before.reserve):
        return Setback("wasted", wrong.card, ())
    return Setback("astray", None, ())


def _blocked(now: Position, move: Move, earlier: Position, wrong: Move, shown: Line) -> Setback:
    if move.card in now.waste + now.stock and moves_of_top_card(now, move.card, "waste"):
        return Setback(
            "passed" if wrong == DRAW else "buried", move.card, shown + _drawing_past(now, move.card)
        )
    needed = (move.card,) if move.to == FOUNDATION else (move.card, *earlier.columns[move.to][-1:])
    for card in needed:
        if card in now.foundation(card // 13):
            return Setback("gone_up", card, shown)
    if any(needed[-1] in column[:-1] for column in now.columns):
        return Setback("covered", needed[-1], shown)
    return Setback("astray", None, ())


def _drawing_past(position: Position, card: Card) -> Line:
    """The draws that next turn the card, which leave it in sight under the top of its packet."""
    draws: Line = ()
    while True:
        position, steps = take_turn(position, DRAW)
        draws += (DRAW,)
        if steps[0].source == "stock" and card in steps[0].cards:
            return draws
