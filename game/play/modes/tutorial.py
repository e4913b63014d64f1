"""The mode of the guided start: the player makes each kind of move, one at a time."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.engine import DEMON, DRAW, Move, numbered_deal
from game.learn.guided_start import DEAL, STAGES, STARTED
from game.learn.lessons import LESSONS
from game.play.learn.side_table import LearnPanel, SideTable
from game.play.modes.exercise.lesson import open_lesson
from game.play.table import Table
from game.play.view import Button, Message, View
from game.storage.learning import NOTHING
from game.text import lessons as words


class Starting(SideTable):
    def __init__(self, table: Table) -> None:
        super().__init__(table, numbered_deal(DEAL), DEMON, ())
        self._done = self._times = 0  # stages, and moves of this one

    def buttons(self) -> Mapping[str, Callable[[], None]]:
        return {**super().buttons(), "next": partial(open_lesson, self.table, LESSONS[0])}

    def play(self, move: Move) -> None:
        _, wanted, times = STAGES[self._done]
        if move != wanted:
            self.table.refuse(words.NOT_THAT_MOVE())
            return
        self.carry_out(move)
        self._done, self._times = (
            (self._done + 1, 0) if self._times + 1 == times else (self._done, self._times + 1)
        )
        if self._done == len(STAGES):
            self.takes_moves = False
            self.table.store.add_learning(NOTHING._replace(marks=frozenset({STARTED})))
            self.table.playing.tips.skip_the_basics()
            self.table.screen.cue("won")

    def messages(self) -> Iterable[Message | None]:
        if self._done == len(STAGES):
            actions = Button(words.PLAY(), "back-to-game"), Button(words.FIRST_LESSON(), "next")
            yield Message("right", words.HOW_TO_WIN(), words.READY(), actions, closable=False)
        else:
            topic, move, _ = STAGES[self._done]
            onto = self.game.position.columns[move.to][-1] if move.to >= 0 else None
            title, text = words.instruction(topic, None if move == DRAW else move.card, onto)
            yield Message("task", text, title, closable=False, pointer=move)

    def view(self, plain: View) -> View:
        finished = self._done == len(STAGES)
        return plain._replace(
            state="solved" if finished else "playing",
            title=words.GUIDED_START(),
            subtitle=words.step(min(self._done + 1, len(STAGES)), len(STAGES)),
            panel=LearnPanel(len(STAGES), self._done, paused=finished),
        )
