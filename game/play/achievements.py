"""Stores progress under Learn together with the demons that it beats."""

from game.engine import DEMON
from game.learn.ladder import Demon, newly_beaten
from game.play.effects import AddLearning, Effects
from game.play.state import Context
from game.storage.learning import Learning, join_learning

_RESULTS_READ = 1_000


def record(context: Context, more: Learning) -> tuple[Effects, Demon | None]:
    """Store it. Also returns the highest demon that it beats, if any."""
    beaten = newly_beaten(join_learning(context.store.learning(), more))
    return [AddLearning(more._replace(marks=more.marks | set(beaten)))], beaten[-1] if beaten else None


def beat_brimstone() -> Effects:
    return [AddLearning(Learning(marks=frozenset({"brimstone"})))]


def unmarked_demons(context: Context) -> frozenset[str]:
    """Demons that the stored results and puzzles have beaten, but that have no mark, as after an import."""
    learning = context.store.learning()
    won = "brimstone" not in learning.marks and any(
        (result.outcome, result.origin, result.rules, result.helped) == ("won", "hard", DEMON, False)
        for result in context.store.recent(_RESULTS_READ)
    )
    return frozenset(newly_beaten(learning, won_a_hard_deal=won))


def mark_demons(context: Context) -> Effects:
    """Mark those demons, so that they stay beaten whatever becomes of the results."""
    return [AddLearning(Learning(marks=unmarked_demons(context)))]
