"""The mode of watching a better line than the game's, from play to play, each with its reason."""

from bisect import bisect_left
from collections.abc import Callable, Mapping

from game import counting
from game.coach.facts import Verdict
from game.coach.hints.reasons import aim, reason
from game.coach.work import Line
from game.engine import replay
from game.play.modes.moments import advised
from game.play.modes.stepping import Stepping
from game.play.panels import Chart, Note, ReviewPanel
from game.play.ports import Question
from game.play.view import Button
from game.text import hints
from game.text import reviewing as words
from game.text.catalogue import sentences


def watch(review: Stepping, at: int, line: Line) -> None:
    """Show a line that leaves the reviewed game at a position. A whole solution has its price."""
    table, own = review.table, review.table.game
    wins = replay(review.game.position_at(at), line)[-1].placed == 52

    def show() -> None:
        watching = Watching(review, at, line)
        if wins or review.reviewed.id != own.id:
            table.dealer.note_shown(review.reviewed, watching.game.moves)
        table.enter(watching)
        watching.read_out()

    def give_up_and_show() -> None:
        table.dealer.give_up()  # or undo could turn a watched solution into a win
        show()

    review.pause()
    if (
        wins
        and own.deal == review.reviewed.deal
        and counting.watching_forfeits(own, table.store.was_won(own))
    ):
        table.ask(Question(*words.forfeit_question(own)), give_up_and_show)
    else:
        show()


class Watching(Stepping):
    def __init__(self, review: Stepping, at: int, line: Line) -> None:
        super().__init__(review.table, review.reviewed, [*review.game.moves[:at], *line], at)
        self._wins = self.game.outcome == "won"
        self.game.cursor = self.stops()[0]

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {**super().buttons(), "play-from-here": self._play_from_here}

    def _play_from_here(self) -> None:
        game, table = self.game, self.table
        if game.outcome == "playing":
            table.dealer.try_again(self.reviewed, game.made)
            if self._wins:
                table.playing.coaching.know_win(tuple(game.moves[game.cursor :]))

    def panel(self) -> ReviewPanel:
        verdict: Verdict = "winnable" if self._wins else "unknown"
        panel = ReviewPanel(
            headline=words.way_to_win(self.first) if self._wins else words.better_way(self.first),
            facts="",
            chart=Chart(self.first, self.last, (verdict,)),
            rows=self.rows,
            cursor=self.game.cursor,
            note=Note(
                words.WON() if self._wins else words.END_OF_PLAN(), "" if self._wins else words.UNSEEN_NEXT()
            ),
            actions=self._actions(),
            tallest=self.tallest,
            is_line=True,
        )
        return self._with_play(panel) if self.upcoming else panel

    def _with_play(self, panel: ReviewPanel) -> ReviewPanel:
        """The reason is given from the end of the last play, as a hint there would give it."""
        game = self.game
        index = min(bisect_left(self.plays, game.cursor), len(self.plays) - 1)
        since = self.plays[index - 1] + 1 if index > 0 else self.first
        position, rest = game.position_at(since), tuple(game.moves[since:])
        why, goal = reason(position, rest, peek=True), aim(position, rest)
        text = sentences(hints.explained(why), hints.goal(goal) if goal and goal.plays > 2 else "")
        if self._wins and index <= 0 and len(position.unseen()) > 1:
            text = sentences(text, words.PEEKED())
        note = Note(words.play_number(index + 1, len(self.plays)), text)
        if self.rolling:
            return panel._replace(note=note)
        named = tuple(card for card in (why.card, why.via) if card is not None)
        return panel._replace(note=note, arrows=(advised(why),), marked=named)

    def _actions(self) -> tuple[Button, ...]:
        here = [Button(words.FROM_HERE(), "play-from-here")] * (self.game.outcome == "playing")
        if self.upcoming is None:
            return Button(words.BACK(), "leave"), *here
        return Button(words.NEXT_PLAY(), "step-on"), self.roll_button(), *here
