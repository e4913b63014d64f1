"""The two judges of a try: whether it can still reach a puzzle's goal, and whether it is a good move."""

from typing import Any, Literal, NamedTuple, Protocol

from game.coach.facts import Attempt
from game.coach.jobs import AskTry
from game.coach.work import Job, Line
from game.engine import DRAW, Card, Position
from game.learn.puzzles import Puzzle
from game.learn.tries import AskTryStatus, TryStatus, is_solved
from game.text import mistakes, review


class Ruling(NamedTuple):
    """A judge's answer. The first `sound` moves lose nothing, and the grade is of the move after them.

    "unsure" is neither right nor wrong: it is no miss, and it solves nothing.
    """

    grade: Literal["open", "right", "wrong", "unsure"]
    sound: int
    line: Line = ()  # a way to succeed after the sound moves, if one is known
    words: str = ""
    marked: tuple[Card, ...] = ()
    consequence: Line = ()  # moves that show what a wrong one has cost


class Judge(Protocol):
    def is_solved(self, tried: Line, position: Position) -> bool:
        """Whether the try has plainly succeeded, with no need to ask the worker."""

    def is_complete(self, tried: Line, *, forced_a_move: bool) -> bool:
        """Whether the try is over, so that no move is taken until the ruling."""

    def job(self, tried: Line, known: Ruling) -> Job[Any]:
        """The question for the worker about the moves after those that are known to be sound."""

    def rule(self, tried: Line, known: Ruling, answer: Any, *, complete: bool) -> Ruling:
        """The ruling that the worker's answer gives. The answer is None if the worker failed."""


class GoalJudge:
    """Judges a try at freeing the reserve's card or winning an ending. It is wrong only on proof."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._start = puzzle, puzzle.position

    def is_solved(self, tried: Line, position: Position) -> bool:
        return is_solved(self._puzzle, self._start, tried, position)

    def is_complete(self, tried: Line, *, forced_a_move: bool) -> bool:
        return False

    def job(self, tried: Line, known: Ruling) -> AskTryStatus:
        return AskTryStatus(self._puzzle, tried, TryStatus(known.sound, known.line))

    def rule(self, tried: Line, known: Ruling, answer: TryStatus | None, *, complete: bool) -> Ruling:
        if answer is None:
            return known._replace(grade="unsure")
        if setback := answer.setback:
            why = mistakes.explanation(setback.cause)
            return Ruling("wrong", answer.sound, answer.line, why, setback.cards, setback.shown)
        return Ruling("unsure" if answer.unsure else "open", answer.sound, answer.line)


class BetterMoveJudge:
    """Judges a second try at a mistake: any draws, then one play. One as good as the coach's is right.

    With `by_proof`, a move is right if it keeps a win, seeing every card.
    """

    def __init__(self, puzzle: Puzzle, *, by_proof: bool = False) -> None:
        self._puzzle, self._by_proof = puzzle, by_proof

    def is_solved(self, tried: Line, position: Position) -> bool:
        return False

    def is_complete(self, tried: Line, *, forced_a_move: bool) -> bool:
        return tried[-1] != DRAW or forced_a_move or tried == self._puzzle.solution

    def job(self, tried: Line, known: Ruling) -> AskTry:
        return AskTry(self._puzzle.deal, self._puzzle.rules, self._puzzle.moves, tried, self._by_proof)

    def rule(self, tried: Line, known: Ruling, answer: Attempt | None, *, complete: bool) -> Ruling:
        attempt = answer or Attempt("unsure")
        # What Hint shows is always accepted, even if it came from an earlier release's coach.
        as_hinted = tried == self._puzzle.solution[: len(tried)]
        if complete and not attempt.is_right and (as_hinted or attempt.grade == "open"):
            attempt = Attempt("good")
        words = review.judged(attempt)
        if attempt.is_right:
            return Ruling("right", len(tried), words=words)
        if attempt.is_wrong:
            marked = attempt.mistake.cards if attempt.mistake else ()
            return Ruling("wrong", max(attempt.at - 1, known.sound), words=words, marked=marked)
        return (
            Ruling("open", len(tried))
            if attempt.grade == "open"
            else Ruling("unsure", known.sound, words=words)
        )
