"""Noting what the player has done, and which demon that beats."""

from game.engine import DEMON
from game.learn.ladder import Demon, newly_beaten
from game.storage.learning import NOTHING, Learning
from game.storage.store import Store

_RESULTS_READ = 1_000


def note(store: Store, more: Learning) -> Demon | None:
    """Store it. Returns the highest demon that it beats, if any."""
    store.add_learning(more)
    return _mark(store, newly_beaten(store.learning()))


def catch_up(store: Store) -> Learning:
    """All that has been done, counting the games played and the backups merged since Learn was last open."""
    learning = store.learning()
    won = "brimstone" not in learning.marks and any(
        (result.outcome, result.origin, result.rules, result.helped) == ("won", "hard", DEMON, False)
        for result in store.recent(_RESULTS_READ)
    )
    _mark(store, newly_beaten(learning, won_a_hard_deal=won))
    return store.learning()


def _mark(store: Store, beaten: list[Demon]) -> Demon | None:
    store.add_learning(NOTHING._replace(marks=frozenset(beaten)))
    return beaten[-1] if beaten else None
