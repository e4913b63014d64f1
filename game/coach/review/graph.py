"""Follows the chance through a game, and splits each change into the move's cost and the cards' luck."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.chance.estimate import expect_after, follow_move
from game.coach.chance.forecast import forecast, play_ending
from game.coach.review.verdicts import Timeline, trace_ending
from game.coach.seen import all_known
from game.coach.work import Work
from game.engine import Move, Position


class Graph(NamedTuple):
    """The chance through a game. Positions are numbered by the moves made before them."""

    chances: tuple[float, ...]  # at each position
    costs: tuple[float, ...]  # of each move, averaged over the cards that it could have turned up
    luck: tuple[float, ...]  # of the card that each move did turn up
    ending: int  # the first position in which every card is known, or the number of positions
    proved: Timeline  # what is proved of the positions from there on


def chart_game(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Graph]:
    """The graph of a game. No figure depends on a card that was unseen at its position."""
    ending = next((index for index, position in enumerate(positions) if all_known(position)), len(positions))
    chances: list[float] = []
    expected: list[float] = []  # after each move, before any card that it turns up is seen
    if ending:
        current = yield from forecast(positions[0])
        chances.append(current.chance)
    for index, move in enumerate(moves[:ending]):
        if index + 1 == ending:
            expected.append((yield from expect_after(current, positions[index], move)))
        else:
            average, current = yield from follow_move(current, positions[index], move)
            expected.append(average)
            chances.append(current.chance)

    proved = yield from trace_ending(positions, ending)
    by_verdict = {"winnable": 1.0, "unwinnable": 0.0}
    if undecided := [index for index in proved.undecided if index >= ending]:
        by_verdict["unknown"] = yield from play_ending(positions[undecided[-1]])
    chances += [by_verdict[proved.verdict(index)] for index in range(ending, len(positions))]
    expected += chances[ending + 1 :]
    return Graph(
        tuple(chances),
        tuple(before - average for before, average in zip(chances[:-1], expected, strict=True)),
        tuple(then - average for average, then in zip(expected, chances[1:], strict=True)),
        ending,
        proved,
    )
