"""Whether a try at a puzzle has succeeded, still can, or no longer can."""

from typing import NamedTuple

from game.coach.lines import after, count_plays
from game.coach.work import Line, Work
from game.engine import DRAW, Position, take_turn
from game.learn.plays import fewest_plays, freed_from, way_to
from game.learn.puzzles import Puzzle
from game.learn.setbacks import Setback, in_the_ending, on_the_route

# No shipped puzzle needs more, so these only keep a search from running away.
MOST_STATES = 20_000
ENDING_NODES = 30_000


class Standing(NamedTuple):
    """The first `sound` moves of a try keep it alive, and `line` succeeds from there."""

    sound: int
    line: Line
    setback: Setback | None = None  # what the next move spoiled


def is_solved(puzzle: Puzzle, start: Position, tried: Line, now: Position) -> bool:
    if puzzle.goal == "win":
        return now.placed == 52
    return len(now.reserve) < len(start.reserve) and count_plays(tried) <= puzzle.plays


class AskStanding(NamedTuple):
    """A job: carry on from what is known of a try, to its last move or its first wrong one."""

    puzzle: Puzzle
    tried: Line
    known: Standing

    def effort(self) -> int:
        return 3_000

    def work(self) -> Work[Standing]:
        puzzle, tried, (sound, line, _) = self
        position = after(puzzle.position, tried[:sound])
        for move in tried[sound:]:
            rest = line[1:] if line[:1] == (move,) else (yield from self._line_after(position, sound, line))
            if rest is None:
                explain = in_the_ending if puzzle.goal == "win" else on_the_route
                return Standing(sound, line, explain(position, move, line))
            position, sound, line = take_turn(position, move).position, sound + 1, rest
        return Standing(sound, line)

    def _line_after(self, before: Position, index: int, line: Line) -> Work[Line | None]:
        """None only if it is proved that nothing succeeds. A search that gives up leaves the try alive."""
        made = self.tried[: index + 1]
        now = take_turn(before, made[-1]).position
        again = _same_plays(now, line)  # most moves are draws, which seldom change anything
        if is_solved(self.puzzle, before, made + again, after(now, again)):
            return again
        if self.puzzle.goal == "win":
            from game.coach.proofs import prove

            solution = yield from prove(now, ENDING_NODES)
            return None if solution.verdict == "unwinnable" else solution.moves
        if (left := self.puzzle.plays - count_plays(made)) <= 0:
            return None
        search = yield from fewest_plays(now, freed_from(before), left, MOST_STATES)
        return search.line if search.complete else search.line or ()


def _same_plays(position: Position, line: Line) -> Line:
    """As many of the line's plays as can be made from here, up to the one that turns up a hidden card."""
    again: Line = ()
    reserve = len(position.reserve)
    for move in line:
        if move != DRAW and len(position.reserve) == reserve:
            way = way_to(position, move)
            position, again = after(position, way), again + way
    return again
