"""A table with a dict for storage, a recording screen, and the real coach run on demand."""

import pickle
import random

from game.coach.work import run_to_end
from game.engine import parse_move
from game.play.ports import Done, Failed
from game.play.table import Table
from tools.memory_storage import MemoryStorage


class Screen:
    def __init__(self):
        self.said, self.cues, self.draws = [], [], 0
        self.question = self.yes = None

    def draw(self, view, flights):
        self.view, self.flights = view, flights
        self.draws += 1

    def announce(self, words):
        self.said.append(words)

    def cue(self, event):
        self.cues.append(event)

    def shake(self, card):
        self.shaken = card

    def confirm(self, question, then):
        self.question, self.yes = question, then


class Worker:
    job = listener = None

    def start(self, job, listener):
        self.job, self.listener = pickle.loads(pickle.dumps(job)), listener

    def cancel(self):
        self.job = self.listener = None

    def answer(self, answer=None):
        self._end(Done(pickle.loads(pickle.dumps(run_to_end(self.job.work()) if answer is None else answer))))

    def fail(self):
        self._end(Failed("gone"))

    def _end(self, report):
        listener = self.listener
        self.cancel()
        listener(report)


class World:
    """`time` is how long has really passed; the player may put their clock `ahead` of it."""

    def __init__(self, seed=1):
        self.time, self.ahead, self.date = 1_800_000_000.0, 0.0, "2026-12-25"
        self.chance, self.timers = random.Random(seed), []

    def now(self):
        return self.time + self.ahead

    def ticks(self):
        return self.time

    def today(self):
        return self.date

    def later(self, seconds, action):
        self.timers.append(action)

    def run_timers(self):
        while self.timers:
            self.timers.pop(0)()

    def new_id(self):
        return self.chance.randbytes(5).hex()

    def random_deal(self):
        return self.chance.randint(1, 2**32 - 1)


class Visit(Table):
    """One opening of the page. `after` is an earlier visit on the same device. Any stake is agreed to."""

    def __init__(self, after=None, *, device=None, agreeing=True, **link):
        self.storage, world = (after.storage, after.world) if after else device or (MemoryStorage(), World())
        world.timers.clear()
        self.worker = Worker()
        super().__init__(self.storage, Screen(), self.worker, world)
        self.dealer.open({name: str(value) for name, value in link.items()})
        if agreeing and self.screen.question:
            self.screen.yes()

    @property
    def kind(self):
        """Of the message on show."""
        return self.view.message and self.view.message.kind

    @property
    def offered(self):
        return [action.command for action in self.view.message.actions]

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            self.world.time += 1
            assert self.hand.play(parse_move(move))
        return self

    def answer(self, button):
        self.press(button)
        self.worker.answer()

    def tally(self):
        statistics = self.store.statistics(self.game.rules)
        return statistics.played, statistics.won, statistics.clean_wins
