"""The mode of trying a move again. The try is judged at once, and any move that is as good will do."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from game.coach.facts import Attempt, Proof
from game.coach.hints.reasons import reason
from game.coach.jobs import AskTry, AskVerdict
from game.coach.memory import packets
from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Move, replay
from game.engine.moves import MAX_MOVES
from game.play.flights import flights_back, flights_of
from game.play.jobs import FOLLOWING, Task
from game.play.mode import Mode
from game.play.modes.moments import Moment
from game.play.modes.stepping import copy_of
from game.play.ports import Cue
from game.play.view import Button, Message, View
from game.text import hints, speech
from game.text import review as findings
from game.text import reviewing as words
from game.text.catalogue import sentences

if TYPE_CHECKING:
    from game.play.modes.review import Reviewing


class Retrying(Mode):
    """A try is any draws and then one play."""

    name = "retry"
    takes_moves = True

    def __init__(self, review: "Reviewing", moment: Moment) -> None:
        super().__init__(review.table, copy_of(review.reviewed, review.game.moves[: moment.at]))
        self._review, self._moment = review, moment
        self._start, self._last_time = self.game.position, review.game.moves[moment.at]
        self._sound = moment.at  # the moves up to here are known to lose nothing
        self._attempt: Attempt | None = None
        self._pointing = False

    @property
    def _tried(self) -> Line:
        return tuple(self.game.made[self._moment.at :])

    @property
    def _on_the_line(self) -> bool:
        return self._tried == self._moment.better[: len(self._tried)]

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {
            "undo": self._start_again,
            "try-again": self._start_again,
            "hint": self._show_me,
            "next-moment": self._go_on,
            "play-from-here": self._play_on,
        }

    def dismiss(self, message: Message) -> None:
        if message.kind in ("task", "right", "wrong"):
            self.table.leave()

    def play(self, move: Move) -> None:
        game, table, reviewed = self.game, self.table, self._review.reviewed
        if game.cursor >= MAX_MOVES:
            self._start_again()
            return
        unseen = game.position.unseen()
        position, steps = game.play(move)
        table.changed(flights_of(steps), () if move == DRAW else steps[0].cards)
        cue: Cue = "draw" if move == DRAW else "up" if move.to == FOUNDATION else "move"
        table.report(speech.turn(steps, position), cue)
        if reviewed.id != table.game.id and len(position.unseen()) < len(unseen):
            table.dealer.note_shown(reviewed, game.made)
        self.takes_moves = move == DRAW and len(steps) == 1
        if self._tried == (self._last_time,) and self._moment.mistake:
            self._judged(game.cursor, Attempt("mistake", self._moment.mistake))
        elif self._on_the_line:
            ends = self._tried == self._moment.better
            self._judged(game.cursor, Attempt("good" if ends else "open"))

    def _start_again(self) -> None:
        game, at = self.game, self._moment.at
        if self._tried:
            steps = game.turn_at(at).steps if game.cursor == at + 1 else ()
            game.go_to(at)
            self._sound, self._attempt, self.takes_moves = at, None, True
            self.table.changed(flights_back(steps))
            self.table.report(speech.undone(steps, at), "undo")

    def _show_me(self) -> None:
        if self._attempt or not self._on_the_line:
            self._start_again()
        self._pointing = True

    def _go_on(self) -> None:
        self.table.leave()
        self._review.next_moment()

    def _play_on(self) -> None:
        rest = self._moment.better[len(self._tried) :] if self._on_the_line else ()
        self.table.dealer.try_again(self._review.reviewed, self.game.made)
        if rest and replay(self.game.position, rest)[-1].placed == 52:
            self.table.playing.coaching.know_win(rest)

    # Judging

    def follow_up(self) -> None:
        game, jobs = self.game, self.table.jobs
        if self._attempt or self._sound == game.cursor or jobs.find("try"):
            return
        made = tuple(game.made[: self._sound + 1])

        def wanted() -> bool:
            return self.table.mode is self and tuple(game.made[: len(made)]) == made

        def answered(answer: Attempt | Proof) -> None:
            self._judged(len(made), answer if isinstance(answer, Attempt) else _BY_PROOF[answer.verdict])

        # Where nothing that had been seen told against the move, only the proof can tell moves apart.
        job = (
            AskTry(game.deal, game.rules, made[:-1], made[-1:])
            if self._moment.mistake
            else AskVerdict(game.deal, game.rules, made)
        )
        failed = lambda: answered(Attempt("unsure"))  # noqa: E731
        jobs.add(Task("try", job, answered, priority=FOLLOWING, wanted=wanted, on_failure=failed))

    def _judged(self, made: int, attempt: Attempt) -> None:
        """Of the last of `made` moves. If that was wrong, any made meanwhile are taken back."""
        game = self.game
        if attempt.grade in ("open", "good"):
            self._sound = made
            finished = not self.takes_moves or self._tried == self._moment.better
            if made < game.cursor or not finished:
                return
            attempt = Attempt("good")
        elif made < game.cursor:
            game.go_to(made)
            self.table.changed()
        self._attempt, self.takes_moves = attempt, False
        self.table.screen.cue("up" if attempt.grade == "good" else "refusal")

    # What is shown

    def messages(self) -> Iterable[Message | None]:
        show_me = Button(words.SHOW_ME(), "hint")
        if self._attempt:
            yield self._verdict(self._attempt, show_me)
        elif not self.takes_moves:
            yield Message("task", words.CHECKING(), words.FIND_BETTER())
        elif self._pointing and self._on_the_line:
            yield Message(
                "task", self._advice(), words.FIND_BETTER(), pointer=self._moment.better[len(self._tried)]
            )
        else:
            sound = self._tried and self._sound == self.game.cursor
            text = (
                findings.judged(Attempt("open"))
                if sound
                else findings.last_time(self._start, self._last_time)
            )
            yield Message("task", text, words.FIND_BETTER(), (show_me,))

    def _verdict(self, attempt: Attempt, show_me: Button) -> Message:
        again, play_on = Button(words.TRY_AGAIN(), "try-again"), Button(words.PLAY_ON(), "play-from-here")
        if attempt.grade == "good":
            purpose = hints.purpose(reason(self._start, self._moment.better, peek=True))
            text = (
                findings.judged(attempt)
                if self._moment.mistake
                else findings.judged(attempt._replace(proved=True))
            )
            text = sentences(text, purpose if self._on_the_line and self._tried[-1] != DRAW else "")
            return Message("right", text, actions=(Button(words.GO_ON(), "next-moment"), play_on))
        actions = (again, show_me, play_on) if attempt.grade == "unsure" else (again, show_me)
        return Message("wrong", findings.judged(attempt), actions=actions)

    def _advice(self) -> str:
        return self._moment.note.better or self._moment.note.text

    def view(self, plain: View) -> View:
        mistake = self._attempt.mistake if self._attempt else None
        return plain._replace(
            state="playing",
            subtitle=words.second_try(self._review.reviewed),
            can_undo=bool(self._tried),
            can_hint=True,
            marked=mistake.cards if mistake else (),
            memory=packets(self.game.position),
        )


_BY_PROOF = {"winnable": Attempt("good"), "unwinnable": Attempt("loses"), "unknown": Attempt("unsure")}
