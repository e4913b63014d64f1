"""Puts the coach's answers into words as the page does, and runs the checkers on those words.

Each function returns the templates of the sentences that it checked, and raises `FalseClaimError`.
"""

from collections.abc import Sequence

from game.coach.facts import Cause, Hint, Mistake
from game.coach.hints.nudge import nudge
from game.coach.hints.reasons import aim, reason
from game.coach.work import Line
from game.engine import Move, Position, replay
from game.engine.game import Game
from game.text import hints as hint_words
from game.text import mistakes as mistake_words
from tools.claims.explanations import MoveScene, check_explanation
from tools.claims.hints import HintScene, checkers
from tools.claims.reader import FalseClaimError, cards_named


def check_hint(positions: Sequence[Position], hint: Hint, no_peek: Hint) -> list[str]:
    """Checks a hint and its clue. `no_peek` is the hint that does not peek, which may be the same one."""
    checked = []
    for text in dict.fromkeys((hint_words.hint(hint), hint_words.aim(hint))):
        checked += checkers.check(text, HintScene(positions, hint.plan, no_peek.plan))
        unseen = positions[-1].unseen()
        if hint is no_peek and len(unseen) > 1 and cards_named(text) & set(unseen):
            raise FalseClaimError(f"An unseen card is named in: {text}")
    return checked


def check_nudge(game: Game) -> list[str]:
    """Checks the nudge at a game's cursor, if there is one."""
    where = nudge(game)
    return checkers.check(hint_words.nudge(where), HintScene([game.position])) if where else []


def check_line(position: Position, line: Line, most_plays: int) -> list[str]:
    """Checks the reasons that are given, play by play, while a line is watched."""
    checked = []
    for _ in range(most_plays):
        if not line:
            break
        why, target = reason(position, line, peek=True), aim(position, line)
        for text in (hint_words.explained(why), hint_words.goal(target) if target else ""):
            checked += checkers.check(text, HintScene([position], line))
        made = why.play.draws + (why.play.move is not None)
        position, line = replay(position, line[:made])[-1], line[made:]
    return checked


def check_mistake(before: Position, move: Move, mistake: Mistake) -> list[str]:
    """Checks why a move was a mistake, and what is advised instead."""
    checked = check_explanation(
        mistake_words.why(mistake), _scene(before, move, mistake.better, mistake.cause)
    )
    return checked + checkers.check(mistake_words.instead(mistake), HintScene([before], mistake.better))


def check_cause(before: Position, move: Move, better: Line, cause: Cause, plays_left: int = 0) -> list[str]:
    """Checks an explanation on its own, as Learn gives it."""
    return check_explanation(
        mistake_words.explanation(cause), _scene(before, move, better, cause, plays_left)
    )


def _scene(before: Position, move: Move, better: Line, cause: Cause, plays_left: int = 0) -> MoveScene:
    evidence = (cause.loss.card, cause.loss.way) if cause.loss else (None, ())
    return MoveScene(before, move, better, plays_left, *evidence)
