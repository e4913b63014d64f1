"""Every game is reviewed as a chore, as far as its first undo or hint.

To count only the reviews that a player opens, or only the moves that they let stand, would flatter them.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.coach.work import Line
from game.engine.game import Game
from game.play.jobs import CHORE, Task
from game.storage.progress import WINDOW
from game.storage.reviews_and_scores import Notes, ReviewSummary

if TYPE_CHECKING:
    from game.coach.facts import Review
    from game.play.table import Table


def review_unaided(table: "Table", game: Game, moves: Line) -> None:
    """The moves made before the first help. A move after an undo replaces them, so this cannot wait."""
    if moves and not _is_reviewed(table, game.id, len(moves)):
        _review(table, f"report {game.id}", game, moves, lambda _: None)


def review_results(table: "Table", after_each: Callable[[], None] | None = None) -> None:
    """Those that had no help, among the results that the statistics compare, the latest first."""
    if after_each or not table.jobs.find("report"):  # a round that is under way comes to any new result
        _review_next(table, frozenset(), after_each)


def _review_next(table: "Table", tried: frozenset[str], after_each: Callable[[], None] | None) -> None:
    def reviewed(game: Game, review: "Review | None") -> None:
        if review and review.mistakes:
            from game.play.modes.exercise.own_mistake import keep_mistakes

            keep_mistakes(table, game, review.mistakes)
        _review_next(table, tried | {game.id}, after_each)
        if after_each:
            after_each()

    for result in table.store.recent(2 * WINDOW):
        due = not result.helped and result.id not in tried
        if due and not _is_reviewed(table, result.id, result.moves):
            game = table.store.reopen(result.id)
            if game and game.cursor == result.moves:
                _review(table, "report", game, tuple(game.made), partial(reviewed, game))
                return


def _is_reviewed(table: "Table", game_id: str, moves: int) -> bool:
    report = table.store.notes().reviews.get(game_id)
    return report is not None and report.moves >= moves


def _review(
    table: "Table", name: str, game: Game, moves: Line, then: Callable[["Review | None"], None]
) -> None:
    from game.coach.jobs import AskReview

    def answered(review: "Review") -> None:
        found = sum(decision.found for decision in review.decisions)
        kinds = tuple(mistake.kind for mistake in review.mistakes)
        report = ReviewSummary(
            table.store.next_stamp(), len(moves), found, len(review.decisions) - found, kinds
        )
        table.store.add_notes(Notes(reviews={game.id: report}))
        then(review)

    job = AskReview(game.deal, game.rules, moves)
    table.jobs.add(Task(name, job, answered, priority=CHORE, on_failure=partial(then, None)))
