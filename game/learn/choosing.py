"""Which puzzle comes next. The level climbs with first tries that succeed and sinks with those that fail."""

from binascii import crc32
from collections.abc import Iterator

from game.learn.puzzles import LEVELS, Goal, Listed, set_aside, shipped
from game.storage.learning import FirstTry

# Three in a row go up a level and two misses come down one, so it settles where three in five are solved.
_LEVEL, _GAIN, _LOSS = 6, 2, 3
_FEW_MOVES = 8


def first_tries(tries: dict[str, FirstTry]) -> Iterator[tuple[Listed, bool]]:
    """Oldest first. A backup from a later release may name puzzles that this one lacks."""
    for name, (_, clean) in sorted(tries.items(), key=lambda item: item[1].when):
        if name in shipped():
            yield shipped()[name], clean


def level_of(tries: dict[str, FirstTry]) -> int:
    return _points(tries) // _LEVEL


def still_to_solve(tries: dict[str, FirstTry]) -> int:
    """How many in a row would reach the next level. None would, from the last."""
    level, points = divmod(_points(tries), _LEVEL)
    return 0 if level == LEVELS[-1] else -((points - _LEVEL) // _GAIN)


def _points(tries: dict[str, FirstTry]) -> int:
    """Solving an easier puzzle proves nothing, and nor does missing a harder one."""
    points = lowest = LEVELS[0] * _LEVEL
    for listed, clean in first_tries(tries):
        if clean and listed.level >= points // _LEVEL:
            points = min(points + _GAIN, (LEVELS[-1] + 1) * _LEVEL - 1)
        elif not clean and listed.level <= points // _LEVEL:
            points = max(points - _LOSS, lowest)
    return points


def _is_a_hard_start(listed: Listed) -> bool:
    """A beginner first meets puzzles whose cards are only a few draws away."""
    return listed.level == LEVELS[0] and len(listed.written.split()[-1]) > _FEW_MOVES


def next_puzzle(tries: dict[str, FirstTry], level: int, goal: Goal | None = None, after: str = "") -> Listed:
    """One not yet tried, in an order that mixes the goals, and from a higher level if this one is used up.

    When there is none, the level's puzzles come round again.
    """
    offered = (listed for listed in shipped().values() if listed.id not in set_aside())
    fitting = [p for p in offered if p.level >= level and goal in (None, p.goal)]
    fitting.sort(key=lambda listed: (listed.level, _is_a_hard_start(listed), crc32(listed.written.encode())))
    if new := next((listed for listed in fitting if listed.id not in tries), None):
        return new
    names = [listed.id for listed in fitting if listed.level == level]
    return shipped()[names[(names.index(after) + 1) % len(names) if after in names else 0]]
