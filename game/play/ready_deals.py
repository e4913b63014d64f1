"""Work done ahead of time: winnable deals ready to play, and the verdict on the one being played."""

from typing import TYPE_CHECKING

from game.counting import terms
from game.deals.jobs import FindDeal, GradedDeal
from game.engine import Rules, numbered_deal
from game.engine.game import GRADES, Game
from game.play.jobs import CHORE, Task
from game.storage.prepared import PreparedDeal

if TYPE_CHECKING:
    from game.coach.facts import Proof
    from game.play.table import Table


class ReadyDeals:
    def __init__(self, table: "Table") -> None:
        self._table, self._store = table, table.store
        self._judged = ""

    def take(self, rules: Rules, grade: str) -> GradedDeal | None:
        """From the shipped lists first, then from those found in the background."""
        if number := self._next_starter(rules, grade):
            return GradedDeal(numbered_deal(number), grade)
        found = self._store.take_prepared(rules, grade)
        return GradedDeal(*found) if found else None

    def job(self, rules: Rules, grade: str) -> FindDeal:
        return FindDeal(rules, grade, self._table.world.random_deal())

    def prepare(self) -> None:
        """Have a deal of each grade ready for the next game's rules, the player's favourite first."""
        settings, jobs = self._table.settings, self._table.jobs
        rules, grades = settings.rules, sorted(GRADES, key=lambda grade: grade != settings["deal"])
        grade = next((grade for grade in grades if not self._has(rules, grade)), None)
        if grade is None or jobs.find("prepare"):
            return

        def keep(found: GradedDeal) -> None:
            self._store.add_prepared(rules, grade, PreparedDeal(*found))
            self.prepare()

        job = self.job(rules, grade)
        jobs.add(Task("prepare", job, keep, priority=CHORE, wanted=lambda: settings.rules == rules))

    def judge(self, game: Game) -> None:
        """Learn, without telling, whether the deal can be won, for the win rate among such deals."""
        if game.winnable is not None or not terms(game).result or game.id == self._judged:
            return
        from game.coach.jobs import AskVerdict

        def judged(proof: "Proof") -> None:
            if proof.verdict != "unknown":
                game.winnable = proof.verdict == "winnable"
                if game is not self._table.game:
                    self._store.note_winnable(game.id, game.winnable)

        self._judged = game.id
        self._table.jobs.add(Task("judge", AskVerdict(game.deal, game.rules, ()), judged, priority=CHORE))

    def _has(self, rules: Rules, grade: str) -> bool:
        waiting = self._store.prepared(rules, grade)
        return bool(waiting or self._next_starter(rules, grade))

    def _next_starter(self, rules: Rules, grade: str) -> int | None:
        from game.deals.starters import starter_deals  # not needed to resume a game

        numbers = starter_deals(rules, grade)
        return next((n for n in numbers if not self._store.deal_record(numbered_deal(n), rules).dealt), None)
