"""A device with tabs, games with known endings, and a storage that fails on request."""

import json
import random
from functools import cache
from pathlib import Path

from game.engine import DEMON, DRAW, FOUNDATION, PRESETS, Deal, legal_moves, numbered_deal, parse_moves
from game.engine.game import Game
from game.storage import batches, merging, store
from game.storage.records import StorageError
from game.storage.store import Store
from game.text.backup import imported
from tools.memory_storage import MemoryStorage

FIXTURES = Path(__file__).parents[1] / "fixtures"
CASINO = PRESETS["casino"]
DEAL = 93
WIN = parse_moves(
    next(
        row.split("\t")[2]
        for row in (FIXTURES / "wins.tsv").read_text().splitlines()
        if row.startswith(f"demon\t{DEAL}\t")
    )
)

# A deal counts once, and tests need hundreds of wins. So here, these numbers all have the cards
# of `DEAL`. conftest.py makes the storage agree.
TWINS = range(4_000_000_000, 4_100_000_000)
_CARDS = numbered_deal(DEAL).cards


def deal_or_twin(number):
    return Deal(_CARDS, number) if number in TWINS else numbered_deal(number)


def lower_limits(monkeypatch, folding=False):
    """Make a few games enough to lose their moves and, with `folding`, a few dozen to fold into totals."""
    monkeypatch.setattr(store, "MOST_SAVES", 6)
    monkeypatch.setattr(merging, "KEPT_RESULTS", 3)
    monkeypatch.setattr(merging, "KEPT_ANY", 1)
    monkeypatch.setattr(batches, "BATCH_SIZE", 500)
    if folding:
        monkeypatch.setattr(merging, "FOLD_ABOVE", 1500)
        monkeypatch.setattr(merging, "FOLD_TO", 900)


class FailingStorage(MemoryStorage):
    """Counts writes and removals, and refuses those for which `fails(number)` holds."""

    def __init__(self, items=None, quota=None):
        super().__init__(items, quota)
        self.writes = 0
        self.fails = lambda number: False
        self.blocked = False
        self.read = []

    def _check(self, writing=False):
        self.writes += writing
        if self.blocked or (writing and self.fails(self.writes)):
            raise StorageError

    def get(self, key):
        self._check()
        self.read.append(key)
        return super().get(key)

    def keys(self):
        self._check()
        return super().keys()

    def set(self, key, value):
        self._check(writing=True)
        super().set(key, value)

    def remove(self, key):
        self._check(writing=True)
        super().remove(key)


class Device:
    def __init__(self, items=None, quota=None, seed=0):
        self.storage = FailingStorage(None if items is None else dict(items), quota)
        self.items = self.storage.items
        self.troubles = []
        self.time = 1_800_000_000.0
        self._chance = random.Random(f"device {seed}")

    @property
    def notices(self):
        return [trouble.kind for trouble in self.troubles]

    def now(self):
        self.time += 1
        return self.time

    def new_id(self):
        return f"{self._chance.getrandbits(40):010x}"

    def tab(self, storage=None):
        return Store(storage or self.storage, self.troubles.append, self.now, self.new_id)

    def deal(self, rules=DEMON, number=None, origin="chosen", **details):
        """A new game. Unless it is given a number, it is of a deal not met before, which `WIN` wins."""
        game_id = self.new_id()
        deal = deal_or_twin(number or TWINS[int(game_id, 16) % len(TWINS)])
        game = Game(game_id, deal, rules, self.now(), origin)
        vars(game).update(details)
        return game

    def keys(self, kind):
        return [key for key in self.items if key.startswith(f"demon:{kind}")]


@cache
def dead_end():
    """Moves that leave the winnable deal stuck."""
    chance = random.Random(0)
    while True:
        game = Device().deal()
        while game.outcome == "playing":
            game.play(chance.choice(legal_moves(game.position)))
        if game.outcome == "stuck":
            return game.moves


def play(store, game, moves):
    for move in moves:
        game.play(move)
    store.save(game)
    return game


def win(store, game):
    return play(store, game, WIN[game.cursor :])


def leave(store, game):
    store.abandon(play(store, game, [DRAW]))
    return game


def gamble(store, game, moves=30):
    """Put up whatever will go, and otherwise draw."""
    for _ in range(moves):
        legal = legal_moves(game.position)
        game.play(next((move for move in legal if move.to == FOUNDATION), DRAW))
    store.save(game)
    return game


def play_history(device, store, games, seed=0):
    """A mix of every kind of game."""
    chance = random.Random(seed)
    for index in range(games):
        kind = chance.choice(["win", "win", "daily", "leave", "casino", "practice"])
        if kind == "casino":
            store.abandon(gamble(store, device.deal(CASINO, chance.randint(1, 10**9)), moves=15))
        elif kind == "leave":
            leave(store, device.deal(number=chance.randint(1, 10**9)))
        else:
            game = device.deal(hints=chance.randint(0, 1), seconds=chance.randint(50, 500) + 0.5)
            game.practice = kind == "practice"
            game.day = f"{2000 + seed}-{index // 28 + 1:02}-{index % 28 + 1:02}" if kind == "daily" else None
            vars(game).update(moves=list(WIN), cursor=len(WIN), _positions=list(_winning_positions()))
            store.save(game)


@cache
def _winning_positions():
    game = Device().deal()
    game.adopt(WIN)
    return [game.position_at(cursor) for cursor in range(len(WIN) + 1)]


def facts(game):
    return {name: value for name, value in vars(game).items() if not name.startswith("_")}


def figures(store):
    """Everything that folding must preserve."""
    return {
        "statistics": {rules: store.statistics(rules)._replace(form=[]) for rules in store.rules_played()},
        "balance": store.bankroll()[0],
        "days": store.days_won(),
    }


def counts(store):
    """The figures that do not depend on the order of games."""
    found = figures(store)
    for rules, statistics in found["statistics"].items():
        found["statistics"][rules] = statistics._replace(streak=0, best_streak=0)
    return found


def played(store):
    return sum(store.statistics(rules).played for rules in store.rules_played())


def restore(store, source):
    return imported("backup.json", store.import_backup(source.export().encode()))


_ODD_VALUES = [None, True, -1, 0, 53, 1.5, 10**30, float("nan"), "", "won", "2026-02-30", [], [[]], {}]


def mutated(text, chance):
    """JSON text with its characters damaged, or with one value swapped or dropped."""
    at = chance.randrange(len(text))
    if chance.random() < 0.4:
        letter = chance.choice('0179aZ.-"[]{},:\0é')
        return chance.choice([text[:at], text[:at] + text[at + 1 :], text[:at] + letter + text[at + 1 :]])
    top = [json.loads(text)]
    holder, place = chance.choice(list(_places(top)))
    if holder is not top and chance.random() < 0.2:
        del holder[place]
    else:
        holder[place] = chance.choice(_ODD_VALUES)
    return json.dumps(top[0])


def _places(holder):
    for place in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, place
        if isinstance(holder[place], dict | list):
            yield from _places(holder[place])
