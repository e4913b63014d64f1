"""Which game goes on the table, and what becomes of the one that was there. No slip ends a game."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game import counting
from game.engine import DEMON, Deal, Move, Rules, numbered_deal
from game.engine.errors import InputError
from game.engine.game import GRADES, Game
from game.play.flights import flights_of_deal
from game.play.jobs import Task
from game.play.links import Link, read_link
from game.play.mode import command
from game.play.ports import Question
from game.play.ready_deals import ReadyDeals
from game.play.view import Button, Message
from game.storage.way_back import WayBack
from game.text import dealing as words
from game.text import names, speech

if TYPE_CHECKING:
    from game.deals.jobs import GradedDeal
    from game.play.table import Table
    from game.storage.backup import Imported


class Dealer:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.way_back: WayBack | None = None  # to the game that last left the table, until a move is made
        self._store, self._settings = table.store, table.settings
        self._ready = ReadyDeals(table)

    # Games that are asked for. The one in progress is set aside, with no result and no question.

    @command
    def open(self, parameters: Mapping[str, str]) -> None:
        """The first game of a visit: the link's, else the saved one, else an easy one."""
        if saved := self._store.resume():
            self.table.put(saved)
            self.way_back = self._store.way_back(saved)
        try:
            link = read_link(parameters)
            if link and "beat" in parameters:
                from game.play.friends import take_challenge

                take_challenge(
                    self.table, link, parameters["beat"], parameters.get("from", ""), self._open_link
                )
            elif link:
                self._open_link(link)
        except InputError as error:
            self.table.messages.post(Message("notice", words.bad_link(error, bool(saved)), words.BAD_LINK()))
        if not self.table.modes:
            rules = DEMON if self._settings.rules.stakes else self._settings.rules
            self._switch_to(self._at_once(rules, "easy") or self._random(rules))

    @command
    def deal_chosen(self, deal: Deal) -> None:
        self._switch_to(self._asked_for(deal, self._settings.rules, "chosen"))

    @command
    def deal_daily(self, day: str) -> None:
        from game.deals.starters import daily_deal

        game = self._asked_for(numbered_deal(daily_deal(day)), DEMON, "daily")
        game.day = day
        self._switch_to(game)

    @command
    def carry_on(self, game: Game) -> None:
        self._switch_to(game)

    @command
    def try_again(self, game: Game, moves: Sequence[Move]) -> None:
        again = self._second_go(game, moves)
        again.practice = True
        self._switch_to(again)

    # New and Restart, which leave the game in progress

    @command
    def deal(self, kind: str) -> None:
        """A new game, `random` or of a grade, under the rules in the settings."""
        rules = self._settings.rules
        self._settings["deal"] = kind
        if game := self._at_once(rules, kind):
            self._switch_to(game, leaving=True)
        else:
            self._search(rules, kind)

    @command
    def deal_again(self) -> None:
        """Another of the last kind. The casino deals at random unless it is asked not to."""
        if self._settings.rules.stakes:
            self._switch_to(self._random(self._settings.rules), leaving=True)
        else:
            self.deal(self._settings["deal"])

    @command
    def restart(self) -> None:
        game = self.table.game
        if game.origin == "theirs":
            self._switch_if_agreed(self._asked_for(game.deal, game.rules, "link"))
        else:
            self._switch_to(self._second_go(game, []), leaving=True)

    @command
    def choose_rules(self, rules: Rules, preset: str) -> None:
        """For the next deal."""
        self._settings.rules = rules
        self._settings.name_rules(rules, preset)
        self._ready.prepare()

    def cost_of_leaving(self) -> counting.Cost:
        return counting.cost_of_leaving(self.table.game, self._store.was_won(self.table.game))

    # Going back

    @command
    def go_back(self) -> None:
        way = self.way_back
        if way and (game := self._store.take_back(way)):
            self._switch_to(game)
        self.withdraw_way_back()

    def withdraw_way_back(self) -> None:
        if self.way_back:
            self._store.drop_way_back(self.way_back)
        self.way_back = None

    def played_on(self) -> None:
        """A move settles which game the player wants."""
        self.withdraw_way_back()
        if self.table.jobs.find("search"):
            self.table.jobs.stop_waiting()
            self.table.tell(Message("answer", words.PLAYED_ON()))

    # Games that can no longer count

    def give_up(self) -> None:
        """The game counts as it stands, and goes on as practice."""
        game = self.table.game
        self.table.save(leaving=True)
        again = self._second_go(game, game.made)
        again.practice, again.seconds = True, game.seconds
        self.table.swap(again)
        self._offer_way_back(self.way_back)

    def note_shown(self, game: Game, moves: Sequence[Move]) -> None:
        """The player has watched these moves, and so knows the cards that they turn up."""
        shown = Game("", game.deal, game.rules, 0.0)
        shown.adopt(list(moves))
        self._store.note_watched(game.deal, game.rules, shown.unseen)

    @command
    def import_backup(self, data: bytes) -> "Imported":
        """Merge a backup, or raise `BackupError`. Its latest unfinished game is offered."""
        table, store = self.table, self._store
        imported = store.import_backup(data)
        table.catch_up()
        game = table.game
        begun = counting.is_begun(game)
        record = store.deal_record(game.deal, game.rules)
        repeats = record.result_game not in (None, game.id) or (not begun and record.first_game is not None)
        if repeats and counting.terms(game).result and game.outcome == "playing":
            if game.origin in GRADES and not begun:
                self._switch_to(self._at_once(game.rules, game.origin) or self._random(game.rules))
            else:
                game.practice = True
                table.tell(Message("answer", words.PLAYED_ELSEWHERE()))
        for waiting in store.unfinished(table.game, limit=1) if imported.unfinished else ():
            self._offer_way_back(store.way_back_to(waiting, table.game))
        return imported

    @command
    def do_chores(self) -> None:
        from game.play import background as reports
        from game.play import friends, par

        table = self.table
        friends.greet(table)
        self._ready.judge(table.game)
        self._ready.prepare()
        par.find_par(table)
        par.mention_the_day(table)
        reports.review_results(table)

    # Changing games

    def _switch_to(self, game: Game, *, leaving: bool = False) -> None:
        table, way = self.table, self.way_back
        if table.modes and (before := table.game):
            if before is game:
                table.show_game()
                return
            begun = counting.is_begun(before)
            table.save()
            # Dealing twice by mistake must not lose the way back to the game that was being played.
            if begun and before.outcome != "won" and (before.moves or not way):
                way = self._store.way_back_to(before, game)
            if leaving or not begun:
                table.save(leaving=True)
        self._lay_out(game)
        self._offer_way_back(way if way and (way.game != game.id or before.id == game.id) else None)

    def _lay_out(self, game: Game) -> None:
        table, store = self.table, self._store
        table.put(game, () if game.moves else flights_of_deal(game.deal, game.rules))
        record = store.deal_record(game.deal, game.rules)
        if not game.hints and (record.hinted or record.helped_elsewhere):
            game.hints = 1
        if counting.terms(game).result and store.was_shown_more(game):
            self.give_up()
            table.tell(Message("answer", words.SEEN_SINCE()))
        title = names.rules_name(game.rules, self._settings.preset_of(game.rules))
        table.report(speech.dealt(title, names.game_name(table.game), game.position), "deal")

    def _offer_way_back(self, way: WayBack | None) -> None:
        if way is None:
            self.withdraw_way_back()
        else:
            self.way_back = way._replace(shown_over=self.table.game.id)
            self._store.keep_way_back(self.way_back)

    def _switch_if_agreed(self, game: Game) -> None:
        """Nothing but the player's own word stakes money."""
        if counting.terms(game).money and not self._store.is_kept(game):
            self.table.ask(Question(*words.stake_question()), partial(self._switch_to, game))
        else:
            self._switch_to(game)

    def _open_link(self, link: Link) -> None:
        self._settings.name_rules(link.rules, link.preset)
        if link.deal is None:
            self._switch_if_agreed(self._random(link.rules))
        elif not link.moves:
            self._switch_if_agreed(self._asked_for(link.deal, link.rules, "link"))
        elif not ((here := self._on_table(link.deal, link.rules)) and here.made == link.moves):
            game = self._new(link.deal, link.rules, "theirs")
            game.adopt(link.moves)
            game.practice = True
            self._switch_to(game)

    def _search(self, rules: Rules, grade: str) -> None:
        def found(graded: "GradedDeal") -> None:
            self._switch_to(self._new(graded.deal, rules, graded.grade), leaving=True)

        table, playing = self.table, self.table.playing
        table.show_game()
        actions = Button(words.CANCEL(), "dismiss"), Button(words.TAKE_RANDOM(), "random-deal")
        task = Task(
            "search",
            self._ready.job(rules, grade),
            found,
            wanted=lambda: table.mode is playing,
            waiting=Message("thinking", words.SEARCHING(), actions=actions, closable=False),
            on_failure=partial(table.tell, Message("answer", words.NONE_FOUND())),
        )
        table.jobs.add(task)

    # Making games

    def _new(self, deal: Deal, rules: Rules, origin: str) -> Game:
        world = self.table.world
        game = Game(world.new_id(), deal, rules, world.now(), origin)
        record = self._store.deal_record(deal, rules)
        game.practice = record.first_game is not None or record.watched
        return game

    def _random(self, rules: Rules) -> Game:
        return self._new(numbered_deal(self.table.world.random_deal()), rules, "random")

    def _at_once(self, rules: Rules, kind: str) -> Game | None:
        if kind == "random":
            return self._random(rules)
        while ready := self._ready.take(rules, kind):
            if not (game := self._new(ready.deal, rules, ready.grade)).practice:
                return game
        return None

    def _on_table(self, deal: Deal, rules: Rules) -> Game | None:
        game = self.table.game if self.table.modes else None
        return game if game and (game.deal, game.rules) == (deal, rules) else None

    def _asked_for(self, deal: Deal, rules: Rules, origin: str) -> Game:
        """The game of this deal that is under way, if there is one. A daily deal is that however it comes."""
        here = self._on_table(deal, rules)
        if here and here.outcome == "playing" and here.origin != "theirs":
            return here
        from game.deals.starters import day_of

        day = day_of(deal, self.table.world.today()) if rules == DEMON else None
        game = self._new(deal, rules, "daily" if day else origin)
        game.day = day
        return self._store.waiting(deal, rules) or game

    def _second_go(self, game: Game, moves: Sequence[Move]) -> Game:
        again = self._new(game.deal, game.rules, "link" if game.origin == "theirs" else game.origin)
        again.adopt(list(moves))
        again.day, again.winnable = game.day, game.winnable
        again.practice = game.practice or counting.is_begun(game)
        return again
