"""Two tabs under random commands, slow and failing jobs, reloads and failing writes."""

import random
from functools import lru_cache

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game import counting
from game.coach.jobs import AskHint, AskReview, AskVerdict
from game.coach.work import run_to_end
from game.deals.jobs import FindDeal, GradedDeal
from game.engine import (
    DEMON,
    PRESETS,
    legal_moves,
    numbered_deal,
    outcome,
    parse_move,
    parse_rules,
    replay,
    start,
)
from game.play.ports import Progress
from game.play.view import plain_view
from game.storage.store import Store
from tests.games import WINS
from tests.play.fakes import Visit, World
from tests.storage.rig import FailingStorage

WIN = WINS["demon", 93]
WINNING_MOVES = dict(zip(replay(start(numbered_deal(93)), map(parse_move, WIN)), WIN, strict=False))
LINKS = [
    {},
    {"deal": 93},
    {"deal": 4},
    {"deal": 100},
    {"deal": 1, "rules": "casino"},
    {"deal": 93, "moves": ",".join(WIN[:-8])},
    {"deal": 93, "moves": ",".join(WIN)},
    {"deal": "broken"},
    {"deal": 93, "beat": "52-143-312-clean"},
]
RULES = [DEMON, PRESETS["casino"], parse_rules("demon,passes=1")]
tabs, seeds = st.sampled_from([0, 0, 0, 1]), st.integers(0, 99)


@lru_cache(maxsize=None, typed=True)
def answer_to(job):
    """The real coach's, but for a search for a deal, which takes seconds."""
    return (
        GradedDeal(numbered_deal(job.seed), job.grade)
        if isinstance(job, FindDeal)
        else run_to_end(job.work())
    )


def is_quick(job):
    """Few enough of these arise for the coach to answer them all."""
    if isinstance(job, AskHint | AskVerdict | AskReview):
        return job.deal.number in (93, 100) and len(job.moves) < 4
    return isinstance(job, FindDeal)


class TwoTabs(RuleBasedStateMachine):
    @initialize(link=st.sampled_from(LINKS))
    def open(self, link):
        self.storage, self.world = FailingStorage(), World()
        self.tabs = [self.visit(link)]
        self.tabs.append(self.visit({}))
        self.counted = {}  # every game that was begun and is not practice, by id

    def visit(self, link):
        timers = list(self.world.timers)
        visit = Visit(device=(self.storage, self.world), agreeing=False, **link)
        self.world.timers += timers
        return visit

    @rule(tab=tabs, seed=seeds, count=st.sampled_from([1, 2, 12, 300]))
    def play(self, tab, seed, count):
        """Along the known win if the game is on it, and otherwise at random."""
        table, chance = self.tabs[tab], random.Random(seed)
        for _ in range(count if table.mode.game.position in WINNING_MOVES else min(count, 25)):
            position = table.mode.game.position
            if moves := legal_moves(position):
                self.world.time += 1
                table.hand.play(parse_move(WINNING_MOVES.get(position, str(chance.choice(moves)))))

    @rule(tab=tabs, pile=st.sampled_from(["stock", "waste", "reserve", "1", "2", "FH"]))
    def tap(self, tab, pile):
        table = self.tabs[tab]
        shown = next(each.shown for each in table.view.piles if each.name == pile)
        table.hand.tap(pile, shown[-1] if shown else None)

    @rule(tab=tabs, seed=seeds)
    def press_any_button(self, tab, seed):
        """Whether it is on show or not, as a stale button would."""
        table = self.tabs[tab]
        names = sorted({*table.mode.buttons(), *table.playing.buttons(), "dismiss", "leave", "put-down"})
        draws = table.screen.draws
        table.press(random.Random(seed).choice(names))
        assert table.screen.draws == draws + 1

    @rule(tab=tabs, name=st.sampled_from(["undo", "hint", "review", "restart", "back-to-game", "dismiss"]))
    def press_a_common_button(self, tab, name):
        self.tabs[tab].press(name)

    @rule(tab=tabs, kind=st.sampled_from(["easy", "random"]), rules=st.sampled_from(RULES))
    def deal(self, tab, kind, rules):
        self.tabs[tab].dealer.choose_rules(rules, rules.preset)
        self.tabs[tab].dealer.deal(kind)

    @rule(tab=tabs, daily=st.booleans())
    def ask_for_a_deal(self, tab, daily):
        dealer = self.tabs[tab].dealer
        dealer.deal_daily("2026-12-25") if daily else dealer.deal_chosen(numbered_deal(93))

    @rule(tab=tabs)
    def carry_on(self, tab):
        table = self.tabs[tab]
        for game in table.store.unfinished(table.game, limit=1):
            table.dealer.carry_on(game)

    @rule(
        tab=tabs,
        name=st.sampled_from(["outlook", "autoplay", "memory"]),
        value=st.sampled_from(["on", "off"]),
    )
    def change_a_setting(self, tab, name, value):
        self.tabs[tab].change_setting(name, value)

    @rule(tab=tabs)
    def agree(self, tab):
        screen = self.tabs[tab].screen
        yes, screen.yes = screen.yes, None
        if yes:
            yes()

    @precondition(lambda self: any(table.worker.job for table in self.tabs))
    @rule(what=st.sampled_from(["is slow", "fails", "answers", "answers"]))
    def the_worker(self, what):
        worker = next(table.worker for table in self.tabs if table.worker.job)
        if what == "fails":
            worker.fail()
        elif what == "answers" and is_quick(worker.job):
            worker.answer(answer_to(worker.job))
        else:
            worker.listener(Progress(0.5))

    @rule()
    def time_passes(self):
        due, self.world.timers = self.world.timers, []
        for action in due:
            if action.func.__self__ in self.tabs:
                action()

    @rule(tab=tabs)
    def catch_up(self, tab):
        self.tabs[tab].catch_up()

    @rule(tab=tabs, link=st.sampled_from(LINKS))
    def reload(self, tab, link):
        """What a failing storage has not taken is lost with the page, as the player has been told."""
        if self.tabs[tab].may_reload():
            self.tabs[tab] = self.visit(link)

    @rule(every=st.sampled_from([0, 0, 1, 3]))
    def writes_fail(self, every):
        self.storage.fails = lambda number: every and not number % every

    @invariant()
    def the_view_equals_the_engine(self):
        for table in self.tabs:
            game, view = table.mode.game, table.screen.view
            assert view.piles == plain_view(game, game.rules.preset, None).piles
            assert view.state == outcome(game.position)
            on_show = {card for pile in view.piles for card in pile.faces}
            assert not on_show & {*game.position.unseen(), *game.position.stock}
            assert view.held is None or view.held in on_show

    @invariant()
    def shown_progress_has_a_job_and_a_job_has_progress(self):
        for table in self.tabs:
            view, awaited = table.screen.view, table.jobs.awaited
            shown = [getattr(part, "progress", None) for part in (view.message, view.panel)]
            assert [share for share in shown if share is not None] == ([awaited.progress] if awaited else [])
            assert not awaited or table.worker.job == awaited.job
            assert view.outlook != "thinking" or table.worker.job

    @invariant()
    def an_ended_game_offers_its_ending(self):
        for table in self.tabs:
            if table.mode is table.playing and table.game.outcome != "playing":
                message = table.screen.view.message
                covering = message.kind in ("thinking", "hint", "answer", "notice")
                assert covering or (message.kind in (table.game.outcome, "theirs") and not message.closable)
                assert not covering or message.closable or "dismiss" in table.offered

    @invariant()
    def no_game_counts_twice_or_is_out_of_reach(self):
        for table in self.tabs:
            if counting.is_begun(table.game) and not table.game.practice:
                self.counted[table.game.id] = table.game
        if any(table.store.behind for table in self.tabs):
            return
        store = Store(self.storage, print, self.world.now, self.world.new_id)
        results = store.recent(999)
        assert len({result.id for result in results}) == sum(
            store.statistics(rules).played for rules in store.rules_played()
        )
        assert {result.id for result in results} <= self.counted.keys()
        reachable = {
            each.id for each in (*results, *store.unfinished(), *(table.game for table in self.tabs))
        }
        # A stake that was left untouched, or a deal that another tab decided first, has nothing to carry on.
        assert {game.id for game in self.counted.values() if game.moves and not game.practice} <= reachable
        staked = sum(game.rules.stakes for game in self.counted.values())
        assert len(store.bankroll()[1]) - 1 == staked


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=40,
    stateful_step_count=50,
    derandomize=True,
    phases=[Phase.generate],  # shrinking a failure takes minutes
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
