"""The one way in to what a player has stored.

Only what resuming and saving need is imported at the top: the rest would slow every start.
"""

from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING

from game.engine import Rules
from game.engine.game import Game
from game.storage import settings as choices
from game.storage.fields import rules_text
from game.storage.games import BANK, Games, read_bank
from game.storage.records import Records, Storage, Trouble
from game.storage.saves import GAME
from game.storage.settings import DEALT, PREPARED, SETTING, Setting
from game.storage.way_back import WAY_BACK, WayBack, read_way_back

if TYPE_CHECKING:
    from game.storage.backup import Imported
    from game.storage.entries import Entry
    from game.storage.learning import Learning
    from game.storage.progress import Progress
    from game.storage.results import Results
    from game.storage.reviews_and_scores import Notes
    from game.storage.statistics import Result, Statistics

MOST_SAVES = 300


class Store:
    """Trouble with the storage never raises: `notify` is told once of each kind.

    `now` gives seconds since 1970. `new_id` gives a short string that no tab or device has had before.
    """

    def __init__(
        self,
        storage: Storage,
        notify: Callable[[Trouble], None],
        now: Callable[[], float],
        new_id: Callable[[], str],
    ) -> None:
        self._records = Records(storage, notify, now, new_id)
        self._games = Games(self._records)
        self._opened_results: Results | None = None

    @property
    def _results(self) -> "Results":
        if self._opened_results is None:
            from game.storage.results import Results

            self._opened_results = Results(self._records, self._games)
        return self._opened_results

    @property
    def behind(self) -> bool:
        """Whether anything is unsaved, and would be lost with the page."""
        return self._records.behind

    # Settings

    def load_settings(self) -> dict[str, Setting]:
        stored = self._records.read_all(SETTING, choices.read_setting)
        return {key.removeprefix(SETTING): value for key, (_, value) in stored.items()}

    def save_setting(self, name: str, value: Setting) -> None:
        saved, _ = self._records.read(SETTING + name, choices.read_setting) or (0, None)
        self._records.write(SETTING + name, {"saved": self._records.stamp(after=saved), "value": value})

    # Games

    def resume(self) -> Game | None:
        """The game last played, finished or not."""
        return self._games.resume()

    def save(self, game: Game) -> None:
        """Store the game, with its stake, and its result if it is won or stuck."""
        if self._games.save(game):
            self._tidy()

    def abandon(self, game: Game) -> None:
        """The player leaves the game. It counts if a move was made."""
        self._games.save(game, leaving=True)
        self._tidy()

    def newer(self, game: Game) -> Game | None:
        """The same game, if another tab has carried on from where this one stands."""
        return self._games.newer(game)

    def unfinished(self, current: Game | None = None, limit: int | None = None) -> list[Game]:
        """Games begun but neither ended nor abandoned, the latest first, apart from `current`.

        One with the id of `current` is another tab's save of the same game.
        """
        return list(islice(self._games.unfinished(current), limit))

    def reopen(self, result_id: str) -> Game | None:
        """The game behind a result, if its moves are still kept."""
        return self._games.reopen(result_id)

    def started(self, result: "Result") -> float:
        """When a game was dealt by the player's clock. Its place in the order may be later than that."""
        return next((save.started for save in self._games.saves(result.id)), result.finished)

    def was_played(self, game: Game) -> bool:
        """Whether another kept game has spent this one's deal under its rules."""
        return any(save.begun and save.entry.rules == game.rules for save in self._games.other_goes(game))

    def was_decided(self, game: Game, *, ever: bool = False) -> bool:
        """Whether another game of this deal and rules has a result. `ever` reads the filed ones too."""
        entries = self._results.history().entries.values() if ever else (s.entry for s in self._games.saves())
        asked = game.deal.number or str(game.deal), game.rules
        return any(
            each.outcome and (each.deal, each.rules) == asked and each.id != game.id for each in entries
        )

    def is_kept(self, game: Game) -> bool:
        return bool(self._games.saves(game.id))

    def was_helped(self, game: Game) -> bool:
        """Whether the coach has been asked about this deal in another kept game."""
        return any(save.play.hints for save in self._games.other_goes(game))

    def was_shown_more(self, game: Game) -> bool:
        return self._games.was_shown_more(game)

    def waiting(self, game: Game) -> Game | None:
        """An unfinished game with the same deal and rules that is not practice."""
        return self._games.waiting(game)

    def was_won(self, game: Game) -> bool:
        """Whether the game counts as a win, whatever has been undone since."""
        return any(save.entry.outcome == "won" for save in self._games.saves(game.id))

    def balance(self, game: Game) -> int:
        """The same as `bankroll()[0]`, but quick enough for every move of the game on the table."""
        own = self._games.winnings(game)
        bank = self._records.read(BANK, read_bank)
        if bank is None or bank[0] != game.id:
            bank = game.id, self.bankroll()[0] - own
            self._records.write(BANK, {"game": game.id, "others": bank[1]})
        return bank[1] + own

    # Going back

    def way_back_to(self, game: Game, shown_over: Game) -> WayBack:
        """For a game that is saved and about to leave the table."""
        return self._games.way_back_to(game, shown_over)

    def way_back(self, shown_over: Game) -> WayBack | None:
        way = self._records.read(WAY_BACK, read_way_back)
        return way if way and way.shown_over == shown_over.id else None

    def keep_way_back(self, way: WayBack) -> None:
        self._records.write(WAY_BACK, way._asdict())

    def drop_way_back(self, way: WayBack) -> None:
        if self._records.read(WAY_BACK, read_way_back) == way:
            self._records.remove(WAY_BACK)

    def take_back(self, way: WayBack) -> Game | None:
        return self._games.take_back(way)

    def _tidy(self) -> None:
        if len(self._records.keys(GAME)) > MOST_SAVES:
            self._results.tidy()

    # Statistics. Most of these read every result, so they are not for start-up or for every move.

    def statistics(self, rules: Rules) -> "Statistics":
        from game.storage.statistics import statistics

        return statistics(self._results.history(), rules)

    def progress(self, rules: Rules) -> "Progress":
        from game.storage.progress import progress

        return progress(self._results.history(), rules, self.notes().reports)

    def result_for(self, game: Game) -> "Entry | None":
        """The game's own result, or else the first at its deal under its rules."""
        asked, entries = (game.deal.number or str(game.deal), game.rules), self._results.history().entries
        results = [each for each in entries.values() if each.outcome and (each.deal, each.rules) == asked]
        return min(results, key=lambda each: each.id != game.id, default=None)

    def rules_played(self) -> list[Rules]:
        """The rule sets with a result, the last played first."""
        from game.storage.statistics import rules_played

        return rules_played(self._results.history())

    def recent(self, limit: int) -> list["Result"]:
        """The latest results, newest first. Up to 100 come from the games whose moves are kept."""
        from game.storage.statistics import recent

        return recent(self._results.latest(at_least=limit), limit)

    def bankroll(self) -> tuple[int, list[int]]:
        """The balance, which starts at 0, and its latest values, oldest first and ending with it."""
        from game.storage.statistics import bankroll

        return bankroll(self._results.history())

    def note_winnable(self, result_id: str, winnable: bool) -> None:
        self._results.note_winnable(result_id, winnable)

    def reset_statistics(self) -> None:
        """Forget every result. The bankroll, the days won and unfinished games stay."""
        self._results.reset()

    def days_won(self) -> set[str]:
        return self._results.days()

    def daily_streak(self, today: str) -> tuple[int, int]:
        """The current run of days, which today's deal can still extend, and the longest."""
        from game.storage.statistics import daily_streak

        return daily_streak(self.days_won(), today)

    def full_months(self) -> list[str]:
        """Those with every day won, as 2026-12, the latest first."""
        from game.storage.statistics import full_months

        return full_months(self.days_won())

    # Deals

    def was_dealt(self, rules: Rules, number: int) -> bool:
        return number in (self._records.read(DEALT + rules_text(rules), choices.read_deals) or ())

    def note_dealt(self, rules: Rules, number: int) -> None:
        choices.add_deals(self._records, DEALT + rules_text(rules), [number], choices.MOST_DEALT)

    def prepared(self, rules: Rules, grade: str) -> list[int]:
        return choices.deals_at(self._records, _queue(rules, grade))

    def add_prepared(self, rules: Rules, grade: str, number: int) -> None:
        choices.add_deals(self._records, _queue(rules, grade), [number], choices.MOST_PREPARED)

    def take_prepared(self, rules: Rules, grade: str) -> int | None:
        deals = self.prepared(rules, grade)
        if not deals:
            return None
        self._records.write(_queue(rules, grade), {"deals": deals[1:]})
        return deals[0]

    # Lessons, puzzles and mistakes

    def learning(self) -> "Learning":
        from game.storage.learning import load_learning

        return load_learning(self._records)

    def add_learning(self, more: "Learning") -> None:
        from game.storage.learning import add_learning

        add_learning(self._records, more)

    # Reviews' findings, friends' results and par

    def notes(self) -> "Notes":
        from game.storage.reviews_and_scores import load_notes

        return load_notes(self._records)

    def add_notes(self, more: "Notes") -> None:
        from game.storage.reviews_and_scores import add_notes

        add_notes(self._records, more)

    def next_stamp(self) -> int:
        """For a new note: later than all the others, so that it is kept whatever the clock has done."""
        return self._records.stamp(after=self.notes().latest)

    # Backups

    def export(self) -> str:
        """Everything, as the text of one file."""
        from game.storage.backup import export

        return export(self._records)

    def import_backup(self, data: bytes) -> "Imported":
        """Merge a backup and say what it added, or raise `BackupError` having changed nothing."""
        from game.storage.backup import import_backup

        return import_backup(self._records, self._results, data)


def _queue(rules: Rules, grade: str) -> str:
    return f"{PREPARED}{rules_text(rules)}:{grade}"
