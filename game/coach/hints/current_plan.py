"""Finds the plan that a player is already following, so that one hint agrees with the one before.

A hint is worked out from the moves so far and nothing else. Planning afresh at every position could go
round in circles, so plans start only at certain moments of the game, its *anchors*, and a hint follows the
earliest plan that the player is still on. A gain cannot be repeated, and between gains the anchor in use
never moves later, so following hints always gets somewhere.
"""

from collections.abc import Sequence

from game.coach.lines import keep_drawing
from game.coach.work import Line
from game.engine import DRAW, Position, legal_moves, take_turn


def is_gain(before: Position, after: Position) -> bool:
    """Whether a card went up, or left the reserve or the stock and waste."""
    return (
        before.foundations != after.foundations
        or len(before.reserve) != len(after.reserve)
        or _stock_size(before) != _stock_size(after)
    )


def last_gain(positions: Sequence[Position]) -> int:
    """The index of the position just after the latest gain, or 0 if there has been none."""
    return next((i for i in range(len(positions) - 1, 0, -1) if is_gain(positions[i - 1], positions[i])), 0)


def last_discovery(positions: Sequence[Position]) -> int:
    """The index of the position in which the latest new card turned up."""
    unseen = len(positions[-1].unseen())
    return next(i for i, position in enumerate(positions) if len(position.unseen()) == unseen)


def anchors(positions: Sequence[Position], since: int) -> list[Position]:
    """The positions from which the current plan may have started, the earliest first.

    They are position `since`, those after each later move between columns, and the first that drawing on
    can still return to.
    """
    now = positions[-1]
    later = range(since + 1, len(positions))
    found = [
        positions[since],
        *(positions[i] for i in later if positions[i].columns != positions[i - 1].columns),
    ]
    returns = {_uncounted(position) for position in _reached_by_drawing(now)}
    found.append(next(position for position in positions[since:] if _uncounted(position) in returns))
    earliest = {_uncounted(position): position for position in reversed(found)}
    return list(dict.fromkeys(earliest[_uncounted(position)] for position in found))


def rest_of(anchor: Position, line: Line, now: Position) -> Line:
    """What is left of a line from `anchor`; nothing if the player has left it. Spare draws are forgiven."""
    course = [anchor]
    for move in line:
        course.append(take_turn(course[-1], move).position)
    index_of = {_uncounted(position): index for index, position in enumerate(course)}
    if _uncounted(now) in index_of:
        return line[index_of[_uncounted(now)] :]
    index = max((i for i, position in enumerate(course) if _same_but_for_draws(position, now)), default=None)
    if index is None:
        return ()
    # Plays that leave the stock and waste alone come first. Then draw round to rejoin the line.
    plays = []
    while index < len(line) and _stock_size(course[index + 1]) == _stock_size(now):
        move, index = line[index], index + 1
        if move != DRAW:
            if move not in legal_moves(now):
                return ()
            plays.append(move)
            now = take_turn(now, move).position
    if index == len(line) and _same_but_for_draws(now, course[-1]):
        return tuple(plays)
    for draws, position in enumerate(_reached_by_drawing(now)):
        if _uncounted(position) == _uncounted(course[index]):
            return (*plays, *[DRAW] * draws, *line[index:])
    return ()


def draws_back(position: Position, earlier: Position) -> bool:
    """Whether drawing on comes round to where the cards lay before."""
    return any(
        later[:-1] == earlier[:-1] for later in _reached_by_drawing(position) if not later.rules.passes
    )


def _reached_by_drawing(position: Position) -> list[Position]:
    """The position, and each that drawing leads to before anything else happens."""
    found = {_uncounted(position): position}
    for later, steps in keep_drawing(position):
        if len(steps) > 1 or _uncounted(later) in found:
            break
        found[_uncounted(later)] = later
    return list(found.values())


def _uncounted(position: Position) -> Position:
    """The position with later passes all numbered 2, if there is no limit on them."""
    if position.rules.passes is None and position.pass_number > 2:
        return position._replace(pass_number=2)
    return position


def _same_but_for_draws(one: Position, other: Position) -> bool:
    return (one.columns, one.reserve, one.foundations) == (other.columns, other.reserve, other.foundations)


def _stock_size(position: Position) -> int:
    return len(position.stock) + len(position.waste)
