"""Keeping to a plan without remembering it.

A hint is worked out from the moves so far and nothing else. Planning afresh at every position could go
round in circles, so plans start only at certain moments of the game, its *anchors*, and a hint follows the
earliest plan that the player is still on. A gain cannot be repeated, and between gains the anchor in use
never moves later, so following hints always gets somewhere.
"""

from collections.abc import Sequence

from game.coach.work import Line
from game.engine import DRAW, Position, legal_moves, take_turn
from game.engine.legal import can_draw


def gained(before: Position, after: Position) -> bool:
    """Whether a card went up, or left the reserve or the stock and waste."""
    return (
        before.foundations != after.foundations
        or len(before.reserve) != len(after.reserve)
        or _talon_size(before) != _talon_size(after)
    )


def last_gain(positions: Sequence[Position]) -> int:
    """The first position since anything was gained."""
    return next((i for i in range(len(positions) - 1, 0, -1) if gained(positions[i - 1], positions[i])), 0)


def last_discovery(positions: Sequence[Position]) -> int:
    """The first position at which the player had seen all that they have seen now."""
    unseen = len(positions[-1].unseen())
    return next(i for i, position in enumerate(positions) if len(position.unseen()) == unseen)


def anchors(positions: Sequence[Position], since: int) -> list[Position]:
    """Position `since`, those after each later slide, and the first that drawing on can still return to."""
    now = positions[-1]
    later = range(since + 1, len(positions))
    found = [
        positions[since],
        *(positions[i] for i in later if positions[i].columns != positions[i - 1].columns),
    ]
    returns = {_timeless(position) for position in _drawing_on(now)}
    found.append(next(position for position in positions[since:] if _timeless(position) in returns))
    earliest = {_timeless(position): position for position in reversed(found)}
    return list(dict.fromkeys(earliest[_timeless(position)] for position in found))


def rest_of(anchor: Position, line: Line, now: Position) -> Line:
    """What is left of a line from `anchor`; nothing if the player has left it. Spare draws are forgiven."""
    course = [anchor]
    for move in line:
        course.append(take_turn(course[-1], move).position)
    index_of = {_timeless(position): index for index, position in enumerate(course)}
    if _timeless(now) in index_of:
        return line[index_of[_timeless(now)] :]
    index = max((i for i, position in enumerate(course) if _same_but_for_draws(position, now)), default=None)
    if index is None:
        return ()
    # Plays that leave the stock and waste alone come first. Then draw round to rejoin the line.
    plays = []
    while index < len(line) and _talon_size(course[index + 1]) == _talon_size(now):
        move, index = line[index], index + 1
        if move != DRAW:
            if move not in legal_moves(now):
                return ()
            plays.append(move)
            now = take_turn(now, move).position
    if index == len(line) and _same_but_for_draws(now, course[-1]):
        return tuple(plays)
    for draws, position in enumerate(_drawing_on(now)):
        if _timeless(position) == _timeless(course[index]):
            return (*plays, *[DRAW] * draws, *line[index:])
    return ()


def draws_back(position: Position, earlier: Position) -> bool:
    """Whether drawing on comes round to where the cards lay before."""
    return any(later[:-1] == earlier[:-1] for later in _drawing_on(position) if not later.rules.passes)


def _drawing_on(position: Position) -> list[Position]:
    """The position, and each that drawing leads to before anything else happens."""
    found = {_timeless(position): position}
    while can_draw(position):
        position, steps = take_turn(position, DRAW)
        if len(steps) > 1 or _timeless(position) in found:
            break
        found[_timeless(position)] = position
    return list(found.values())


def _timeless(position: Position) -> Position:
    """With no limit on passes, all that their number says is whether the stock has been seen."""
    if position.rules.passes is None and position.pass_number > 2:
        return position._replace(pass_number=2)
    return position


def _same_but_for_draws(one: Position, other: Position) -> bool:
    return (one.columns, one.reserve, one.foundations) == (other.columns, other.reserve, other.foundations)


def _talon_size(position: Position) -> int:
    return len(position.stock) + len(position.waste)
