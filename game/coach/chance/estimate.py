"""Carries the chance of a win from move to move.

The chance stays with the coach's plan for as long as the player keeps to it. So it changes only when a
card turns up or the player does something else, and following the plan never costs anything.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.chance.forecast import Forecast, forecast, value_line, value_move
from game.coach.hints.current_plan import last_discovery, rest_of
from game.coach.seen import all_known, is_looking, turns_up
from game.coach.work import Work
from game.engine import DRAW, Move, Position, take_turn


class Change(NamedTuple):
    """What a move does to the chance."""

    expected: float  # averaged over the cards that it could turn up
    forecast: Forecast  # with the card that it did


def estimate_chance(positions: Sequence[Position], moves: Sequence[Move]) -> Work[float]:
    """The chance that the no-peek player wins from the last of a game's positions."""
    return (yield from forecast_game(positions, moves)).chance


def forecast_game(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Forecast]:
    """The chance and the plan at the last of a game's positions, followed from the last new card."""
    last = len(positions) - 1
    first = last if all_known(positions[-1]) or is_looking(positions[-1]) else last_discovery(positions)
    current = yield from forecast(positions[first])
    for index in range(first, last):
        current = (yield from follow_move(current, positions[index], moves[index])).forecast
    return current


def follow_move(current: Forecast, before: Position, move: Move) -> Work[Change]:
    """What a move does to `current`, the forecast before it. Some card must still be unknown after it."""
    now = take_turn(before, move).position
    if turns_up(before, now):
        return Change((yield from expect_after(current, before, move)), (yield from forecast(now)))
    yield 10
    if current.chance == 0 or (move == DRAW and not current.plan):
        following = current
    elif current.plan[:1] == (move,):
        following = current._replace(plan=current.plan[1:])
    elif move == DRAW and (rest := rest_of(before, current.plan, now)):
        # A spare draw leaves the plan open, but it is not free if passes are limited.
        following = Forecast((yield from value_line(now, rest)) if now.rules.passes else current.chance, rest)
    else:
        following = yield from forecast(now)
    return Change(following.chance, following)


def expect_after(current: Forecast, before: Position, move: Move) -> Work[float]:
    """The chance after a move that turns up a card, before it is known which."""
    if current.plan == (move,) or (move == DRAW and is_looking(before)):
        return current.chance
    return (yield from value_move(before, move))
