"""The mode of reviewing: a game as it was played, under the coach's account of it."""

from collections.abc import Callable, Mapping
from functools import partial

from game import counting
from game.coach.facts import Review
from game.coach.jobs import AskReview
from game.engine import DRAW
from game.engine.game import Game
from game.play.jobs import Task
from game.play.modes.exercise.retry import Retrying
from game.play.modes.moments import Moment, moments_of
from game.play.modes.replay import watch
from game.play.modes.stepping import Stepping
from game.play.panels import Arrow, Chart, Note, ReviewPanel
from game.play.table import Table
from game.play.view import Button, View
from game.text import review as findings
from game.text import reviewing as words
from game.text.catalogue import sentences

_LUCKLESS = ("unlucky", "hopeless")  # the stories that the worst luck explains


def open_review(table: Table, game: Game, *, rolling: bool = False) -> None:
    if game.id == table.game.id:
        if not counting.may_review(game) and game.origin != "theirs":
            table.refuse(words.NOT_YET())
            return
        table.game.hints += game.outcome == "playing"
    if game.origin == "theirs":
        table.dealer.note_shown(game, game.made)
    table.show_game()
    table.enter(review := Reviewing(table, game))
    table.screen.announce(words.GOING_THROUGH())
    if rolling:
        review.play_or_pause()


class Reviewing(Stepping):
    """At the last position it shows the game as a whole."""

    def __init__(self, table: Table, reviewed: Game) -> None:
        super().__init__(table, reviewed, reviewed.made)
        self.review = Review("left", (), (), (), (), None, ("unknown",) * (self.last + 1))
        self.moments: tuple[Moment, ...] = ()
        self.moment: Moment | None = None  # the one on show
        self._asked = self._failed = False

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {
            **super().buttons(),
            "summary": partial(self.go_to, self.last),
            "next-moment": self.next_moment,
            "try-again": self._try_again,
            "show-better": self._show_better,
            "watch": self._watch_the_win,
            "lesson": self._open_lesson,
            "play-from-here": self._play_from_here,
            **{f"moment-{index}": partial(self._show, one) for index, one in enumerate(self.moments)},
        }

    # The coach's answer

    def follow_up(self) -> None:
        """A mode that opens over this one has the worker, so an unfinished review is asked for again."""
        if self.review.complete or self._failed or self.table.jobs.find("review"):
            return
        job = AskReview(self.reviewed.deal, self.reviewed.rules, tuple(self.game.moves))
        task = Task(
            "review",
            job,
            self._answered,
            wanted=lambda: self.table.mode is self,
            on_draft=(lambda _: None) if self._asked else self._take,
            on_failure=self._fail,
        )
        self._asked = True
        self.table.jobs.add(task)

    def _take(self, review: Review) -> None:
        before, shown = self._headline(), self.moment
        self.review, self.moments = review, moments_of(review, self.game)
        same = (one for one in self.moments if shown and (one.at, one.tone) == (shown.at, shown.tone))
        self.moment = next(same, None)
        if self._headline() != before:
            self.table.screen.announce(sentences(self._headline(), self._facts()))

    def _answered(self, review: Review) -> None:
        self._take(review)
        if review.verdicts[0] != "unknown":
            self.table.store.note_winnable(self.reviewed.id, review.verdicts[0] == "winnable")
        if review.mistakes:
            from game.play.modes.exercise.own_mistake import keep_mistakes

            keep_mistakes(self.table, self.reviewed, review.mistakes)

    def _fail(self) -> None:
        self._failed = True
        self.table.screen.announce(words.NO_ANSWER())

    # Getting about

    def stops(self) -> list[int]:
        return sorted({0, *super().stops(), *self.landmarks()})

    def move_to(self, cursor: int) -> None:
        super().move_to(cursor)
        here = (one for one in self.moments if one.at == self.game.cursor < self.last)
        self.moment = next(here, None)

    def landmarks(self) -> list[int]:
        return [moment.at for moment in self.moments]

    def next_moment(self) -> None:
        """After the last, the game as a whole."""
        index = self.moments.index(self.moment) + 1 if self.moment else 0
        if index < len(self.moments):
            self._show(self.moments[index])
        else:
            self.go_to(self.last)

    def _show(self, moment: Moment) -> None:
        self.pause()
        self.move_to(moment.at)
        self.moment = moment
        self.read_out()

    # Going further

    def _try_again(self) -> None:
        if self.moment and self.moment.better:
            self.pause()
            self.table.enter(Retrying(self, self.moment))

    def _show_better(self) -> None:
        if self.moment and self.moment.better:
            watch(self, self.moment.at, self.moment.better)

    def _watch_the_win(self) -> None:
        if self.review.better:
            watch(self, self.review.better_from or 0, self.review.better)

    def _open_lesson(self) -> None:
        from game.learn.lessons import LESSON_FOR
        from game.play.modes.exercise.lesson import open_lesson

        if self.moment and self.moment.mistake:
            open_lesson(self.table, LESSON_FOR[self.moment.mistake.kind])

    def _play_from_here(self) -> None:
        """From an ending, that is from the deal."""
        self.table.dealer.try_again(self.reviewed, self.game.made if self.game.outcome == "playing" else [])

    # What is shown

    def panel(self) -> ReviewPanel:
        review, task = self.review, self.table.jobs.find("review")
        moment = None if self.rolling else self.moment
        pins = tuple(one.pin for one in self.moments)
        panel = ReviewPanel(
            headline=self._headline(),
            facts=self._facts(),
            chart=Chart(0, self.last, review.verdicts, True, review.chances, review.costs, pins),
            rows=self.rows,
            cursor=self.game.cursor,
            note=None,
            actions=self._actions(moment),
            tallest=self.tallest,
            progress=task.progress if task else None,
        )
        if moment:
            pin = self.moments.index(moment)
            return panel._replace(note=moment.note, arrows=moment.arrows, marked=moment.marked, pin=pin)
        if self.upcoming is None:
            return panel
        arrows = () if self.rolling else (Arrow(self.upcoming, "next"),)
        return panel._replace(note=self._note(), arrows=arrows)

    def view(self, plain: View) -> View:
        view = super().view(plain)
        return view._replace(moves=self.moment.move) if self.moment and not self.rolling else view

    def _is_told(self) -> bool:
        return bool(self.review.chances)

    def _headline(self) -> str:
        if self._is_told():
            return findings.summary(self.review)
        return words.NO_ANSWER() if self._failed else words.GOING_THROUGH()

    def _facts(self) -> str:
        review = self.review
        if not self._is_told():
            return ""
        proved = findings.proved(review)
        luck = findings.bad_luck(review.blow) if review.blow and review.story in _LUCKLESS else ""
        return sentences(luck, "" if proved == self._headline() else proved, findings.decisions(review))

    def _note(self) -> Note:
        review, at = self.review, self.game.cursor
        note = Note(self.caption(at), words.after_a_move(*review.verdicts[at : at + 2]))
        if at >= len(review.costs):
            return note
        text = sentences(words.swing(review.costs[at], review.luck[at]), note.text)
        return note._replace(text=text, figure=words.change(*review.chances[at : at + 2]))

    def _actions(self, moment: Moment | None) -> tuple[Button, ...]:
        onward = Button(
            words.NEXT() if moment != (self.moments or (None,))[-1] else words.SUMMARY(), "next-moment"
        )
        if moment and moment.better:
            shown = [Button(words.SHOW_ME(), "show-better")] * any(move != DRAW for move in moment.better)
            return Button(words.TRY_AGAIN(), "try-again"), *shown, onward
        if moment:
            return (onward,)
        if self.upcoming:
            return (
                self.roll_button(),
                Button(words.FROM_HERE(), "play-from-here"),
                Button(words.SUMMARY(), "summary"),
            )
        if not self._is_told():
            return self.roll_button(), self._way_on()
        tour = [Button(words.TOURS[one.tone](), "next-moment") for one in self.moments[:1]]
        win = [Button(words.WATCH(), "watch")] * bool(self.review.better)
        if not tour:
            return *(win or [self.roll_button()]), self._way_on()
        # The last place is Next's, so a tap too many must not replace the game.
        return *tour, self._way_on(), *(win or [self.roll_button()])

    def _way_on(self) -> Button:
        own = self.table.game
        if self.review.verdicts[0] == "unwinnable" or self.game.outcome == "won":
            return Button(words.ANOTHER_DEAL(), "new")
        if own.outcome == "playing" and own.position == self.game.position:
            return Button(words.PLAY_ON(), "leave")
        return Button(
            words.FROM_HERE() if self.game.outcome == "playing" else words.AGAIN(), "play-from-here"
        )
