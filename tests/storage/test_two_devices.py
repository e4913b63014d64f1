"""A state machine: two devices play a few deals in any way, and exchange backups both fresh and stale."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from game.engine import DEMON, DRAW
from tests.storage.rig import (
    CASINO,
    TWINS,
    WIN,
    Device,
    counts,
    deal_or_twin,
    leave,
    lower_limits,
    play,
    restore,
)

DEALS = [(deal_or_twin(number), rules) for number in TWINS[:3] for rules in (DEMON, CASINO)]
players = st.integers(0, 1)


class Player:
    """One device, and the game on its table."""

    def __init__(self, seed):
        self.device = Device(seed=seed)
        self.store = self.device.tab()
        self.game = play(self.store, self.device.deal(), [])
        self.way_back = None

    def switch_to(self, game, leaving):
        self.store.save(self.game)
        self.way_back = self.store.way_back_to(self.game, game)
        self.store.save(self.game, leaving)
        self.game = play(self.store, game, [])


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.players = [Player(0), Player(1)]
        self.backups = []
        self.ended = [set(), set()]  # on each device, the deals with a result that cannot be withdrawn

    @rule(who=players, deal=st.sampled_from(DEALS), leaving=st.booleans(), checked=st.booleans())
    def new_game(self, who, deal, leaving, checked):
        """Unless `checked`, it passes for a first attempt, as it would in a tab of the earlier release."""
        player = self.players[who]
        practice = checked and player.store.deal_record(*deal).first_game is not None
        player.switch_to(player.device.deal(deal[1], deal[0].number, practice=practice), leaving)

    @rule(who=players, to_the_end=st.booleans())
    def move(self, who, to_the_end):
        player = self.players[who]
        game, player.way_back = player.game, None
        line = WIN if game.rules == DEMON else [DRAW] * 34
        play(player.store, game, line[game.cursor :][: None if to_the_end else 2])
        if game.outcome != "playing" and not game.practice:
            self.ended[who].add((game.deal, game.rules))

    @rule(who=players)
    def go_back(self, who):
        player = self.players[who]
        if player.way_back and (game := player.store.take_back(player.way_back)):
            player.game = play(player.store, game, [])
        player.way_back = None

    @rule(who=players)
    def carry_on(self, who):
        player = self.players[who]
        for game in player.store.unfinished(player.game)[-1:]:
            player.switch_to(game, leaving=False)

    @rule(who=players)
    def play_other_deals(self, who):
        """Enough of them for earlier games to lose their moves."""
        player = self.players[who]
        for _ in range(5):
            game = leave(player.store, player.device.deal())
            self.ended[who].add((game.deal, game.rules))

    @rule(who=players)
    def reload(self, who):
        player = self.players[who]
        player.store = player.device.tab()
        player.game, player.way_back = player.store.resume(), None

    @rule(who=players)
    def export(self, who):
        self.backups.append((self.players[who].store.export().encode(), set(self.ended[who])))

    @rule(who=players, age=st.integers(0, 3))
    def import_backup(self, who, age):
        """The other device's data as it is now, or else an earlier file from either."""
        self.export(1 - who)
        backup, ended = self.backups[-1 - age % len(self.backups)]
        player = self.players[who]
        player.store.import_backup(backup)
        player.game = player.store.newer(player.game) or player.game
        self.ended[who] |= ended

    @invariant()
    def each_deal_has_one_result_at_most_and_none_is_lost(self):
        for player, ended in zip(self.players, self.ended, strict=True):
            store, results = player.store, player.store.recent(999)
            by_deal = Counter((result.deal, result.rules) for result in results)
            assert set(by_deal.values()) <= {1}
            assert ended <= by_deal.keys()
            assert store.statistics(DEMON).played + store.statistics(CASINO).played == len(results)
            assert store.recent(1) == results[:1]
            assert len(store.bankroll()[1]) - 1 <= sum(rules == CASINO for _, rules in DEALS)
            counted = {(result.deal, result.rules): result.id for result in results}
            assert [store.deal_record(*deal).result_game for deal in DEALS] == [*map(counted.get, DEALS)]
            assert player.device.notices == []

    def teardown(self):
        """After a full exchange the devices agree, and another exchange adds nothing."""
        one, other = (player.store for player in self.players)
        restore(one, other)
        restore(other, one)
        assert counts(one) == counts(other)
        assert [one.deal_record(*deal) for deal in DEALS] == [other.deal_record(*deal) for deal in DEALS]
        assert "already here" in restore(one, other)


def test_no_deal_has_two_results():
    limits = settings(derandomize=True, database=None, deadline=None, max_examples=20, stateful_step_count=40)
    with pytest.MonkeyPatch.context() as monkeypatch:
        lower_limits(monkeypatch)
        run_state_machine_as_test(TwoDevices, settings=limits)
