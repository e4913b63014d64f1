"""Train the no-peek player's networks from nothing, by self-play, and write them to game/data/.

    python -m tools.train_coach           # both networks
    python -m tools.train_coach limited   # one of them

It needs GCC. Stop it at any time: the same command carries on from the last finished round, and ends with
the same bytes. Delete build/training/ to start again. docs/design/no-peek.md explains the method.
"""

import argparse
import ctypes
import json
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.coach.no_peek.features import COUNT, FIRST, SIZES
from game.coach.no_peek.judge import NOUGHT, UNITS, file_name, network_for
from game.engine import OPTIONS, PRESETS, Rules
from tools.self_play import compiled, use_rules

ROOT = Path(__file__).parent.parent
SEED = 1
TRIES_A_CARD = 20  # more than a hint has time for
HOUSE_RULES = 0.12  # the chance of changing one more option
SHARES = {"demon": 16, "canfield": 3, "canfield-strict": 3, "rainfall": 2, "rainbow": 3, "storehouse": 2}


class Course(NamedTuple):
    """How one network is trained. The rate and the decay fall evenly to nothing."""

    rounds: int
    games: int  # a round
    budget: int  # judgements beyond each plan, and twice this to find the plans
    trace: float  # how far a target follows the rest of the game
    rate: float
    decay: float  # of every weight, a round


COURSES = {
    "round": Course(rounds=400, games=2500, budget=50, trace=0.7, rate=0.035, decay=0.01),
    "limited": Course(rounds=400, games=2000, budget=25, trace=0.8, rate=0.035, decay=0.012),
}


def some_rules(network: str, chance: random.Random) -> Rules:
    """A preset that the network serves, now and then with house rules."""
    presets = [rules for name, rules in PRESETS.items() for _ in range(SHARES.get(name, 1))]
    while True:
        rules = chance.choice(presets)
        while chance.random() < HOUSE_RULES:
            name = chance.choice(list(OPTIONS))
            rules = rules.with_option(name, chance.choice(OPTIONS[name]))
        if network_for(rules) == network:
            return rules


class Training:
    """One network on its way through a course. Its progress file holds the rounds done and the weights."""

    def __init__(self, network: str, course: Course, folder: Path, helper: ctypes.CDLL) -> None:
        self._network, self._course, self._helper = network, course, helper
        self._progress = folder / f"{network}.progress"
        self._weights = (ctypes.c_float * (COUNT * UNITS[network])).in_dll(helper, "weights")
        self._seed = ctypes.c_uint64.in_dll(helper, "seed")
        self.done = 0
        if self._progress.exists():
            done, _, weights = self._progress.read_bytes().partition(b"\n")
            self.done, memoryview(self._weights).cast("B")[:] = int(done), weights
        else:
            self._seed.value = SEED
            helper.start_afresh()
        helper.round_off(ctypes.c_float(1))

    def rounds(self) -> Iterator[float]:
        """Play and learn from the rounds that are left, yielding the share of games won in each."""
        course, helper = self._course, self._helper
        helper.self_play.restype = ctypes.c_bool
        while self.done < course.rounds:
            chance, wins = random.Random(f"{SEED} {self._network} {self.done}"), 0
            self._seed.value = chance.getrandbits(64)
            for _ in range(course.games):
                use_rules(helper, some_rules(self._network, chance))
                wins += helper.self_play(course.budget, ctypes.c_float(course.trace))
            left = 1 - self.done / course.rounds
            helper.learn(ctypes.c_float(course.rate * left))
            helper.round_off(ctypes.c_float(1 - course.decay * left))
            self.done += 1
            unfinished = self._progress.with_suffix(".part")
            unfinished.write_bytes(b"%d\n" % self.done + bytes(self._weights))
            unfinished.replace(self._progress)
            yield wins / course.games

    def file(self) -> bytes:
        units = UNITS[self._network]
        rows = (ctypes.c_int16 * (COUNT * units)).in_dll(self._helper, "rows")
        weights = "".join(chr(NOUGHT + weight) for weight in rows)
        blocks = {name: weights[FIRST[name] * units :][: size * units] for name, size in SIZES.items()}
        return json.dumps(blocks, indent=0).encode() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", nargs="?", choices=COURSES)
    chosen = parser.parse_args().network
    folder = ROOT / "build/training"
    folder.mkdir(parents=True, exist_ok=True)
    for network in [chosen] if chosen else COURSES:
        course = COURSES[network]
        training = Training(network, course, folder, compiled(network, folder, tries=TRIES_A_CARD))
        for won in training.rounds():
            progress = f"{training.done} of {course.rounds}, {time.process_time():.0f} s"
            print(f"{network}: {progress}, won {won:.1%}", flush=True)
        (ROOT / "game/data" / file_name(network)).write_bytes(training.file())


if __name__ == "__main__":
    main()
