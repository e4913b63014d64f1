"""Chooses the next puzzle. The level climbs with first tries that succeed, and sinks with those that fail."""

from binascii import crc32
from collections.abc import Iterator, Mapping

from game.learn.puzzles import LEVELS, Goal, ListedPuzzle, set_aside, shipped
from game.storage.learning import FirstTry

# The level settles where about three puzzles in five are solved.
_SOLVED_TO_RISE, _MISSED_TO_FALL = 3, 2
_FEW_MOVES = 8


def first_tries(tries: Mapping[str, FirstTry]) -> Iterator[tuple[ListedPuzzle, bool]]:
    """Each puzzle tried and whether it was solved at once, the oldest first.

    A backup from a later release may name puzzles that this one lacks.
    """
    for name, (_, clean) in sorted(tries.items(), key=lambda item: item[1].when):
        if name in shipped():
            yield shipped()[name], clean


def level_of(tries: Mapping[str, FirstTry]) -> int:
    """The player's level, from their first tries."""
    return _level_and_solved(tries)[0]


def still_to_solve(tries: Mapping[str, FirstTry]) -> int:
    """How many more first tries would reach the next level, or 0 at the last."""
    level, solved = _level_and_solved(tries)
    return 0 if level == LEVELS[-1] else _SOLVED_TO_RISE - solved


def _level_and_solved(tries: Mapping[str, FirstTry]) -> tuple[int, int]:
    """The level, and the puzzles solved towards the next. Easier solves and harder misses are ignored."""
    level, solved, missed = LEVELS[0], 0, 0
    for listed, clean in first_tries(tries):
        solved += clean and listed.level >= level
        missed += not clean and listed.level <= level
        if solved == _SOLVED_TO_RISE:
            level, solved, missed = min(level + 1, LEVELS[-1]), 0, 0
        elif missed == _MISSED_TO_FALL:
            level, solved, missed = max(level - 1, LEVELS[0]), 0, 0
    return level, solved


def _is_a_hard_start(listed: ListedPuzzle) -> bool:
    """Whether a first-level puzzle's cards are many draws away. A beginner meets the others first."""
    return listed.level == LEVELS[0] and len(listed.written.split()[-1]) > _FEW_MOVES


def next_puzzle(
    tries: Mapping[str, FirstTry], level: int, seed: int, goal: Goal | None = None, *, easier: bool = True
) -> ListedPuzzle:
    """An untried puzzle of this level, else of a harder one, else of an easier one if those are allowed.

    Once all have been tried, `seed` picks one of the level's.
    """

    def order(listed: ListedPuzzle) -> tuple[int, ...]:
        distance = abs(listed.level - level)
        return listed.level < level, distance, _is_a_hard_start(listed), crc32(listed.written.encode())

    offered = [listed for listed in shipped().values() if listed.id not in set_aside()]
    fitting = [each for each in offered if goal in (None, each.goal) and (easier or each.level >= level)]
    if untried := [listed for listed in fitting if listed.id not in tries]:
        return min(untried, key=order)
    again = [listed for listed in fitting if listed.level == level]
    return again[seed % len(again)]
