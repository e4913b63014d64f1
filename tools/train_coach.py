"""Train the no-peek player's networks from nothing, by self-play, and write them to game/data/.

    python -m tools.train_coach           # both networks
    python -m tools.train_coach limited   # one of them

It needs GCC. Stop it at any time: the same command carries on from the last finished round, and ends with
the same bytes. Delete build/training/ to start again. docs/design/no-peek.md explains the method.
"""

import argparse
import ctypes
import io
import json
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.coach.kernel.binding import option_bytes, weights_file
from game.engine import OPTIONS, PRESETS, Rules
from tools.kernel.native import FAST, LIBRARY, compile_native

ROOT = Path(__file__).parent.parent
TRAINER = ROOT / "tools/kernel/training.c"
SEED = 1
HOUSE_RULES = 0.12  # the chance of changing one more option
SHARES = {"demon": 16, "canfield": 3, "canfield-strict": 3, "rainfall": 2, "rainbow": 3, "storehouse": 2}


class Course(NamedTuple):
    """How one network is trained. The rate and the decay fall evenly to nothing."""

    rounds: int
    games: int  # a round
    budget: int  # states beyond each plan, and twice this to find the plans
    trace: float  # how far a target follows the rest of the game
    rate: float
    decay: float  # of every weight, a round


COURSES = {
    "round": Course(rounds=400, games=2500, budget=50, trace=0.7, rate=0.035, decay=0.01),
    "limited": Course(rounds=400, games=2000, budget=25, trace=0.8, rate=0.035, decay=0.012),
}


def choose_rules(network: str, chance: random.Random) -> Rules:
    """A preset that the network serves, now and then with house rules."""
    presets = [rules for name, rules in PRESETS.items() for _ in range(SHARES.get(name, 1))]
    while True:
        rules = chance.choice(presets)
        while chance.random() < HOUSE_RULES:
            name = chance.choice(list(OPTIONS))
            rules = rules.with_option(name, chance.choice(OPTIONS[name]))
        if ("limited" if rules.passes else "round") == network:
            return rules


def compile_trainer(network: str, folder: Path, flags: tuple[str, ...] = FAST) -> ctypes.CDLL:
    """The kernel and training.c, compiled into the folder to train one network."""
    output = folder.resolve() / f"{network}.so"
    compile_native(TRAINER, output, f"-DNETWORK={network.upper()}", *LIBRARY, *flags)
    library = ctypes.CDLL(str(output))
    library.self_play.restype = ctypes.c_bool
    library.feature_name.restype = ctypes.c_char_p
    return library


class Trainer:
    """Takes one network through a course. Its progress file holds the rounds done and the weights."""

    def __init__(self, network: str, course: Course, folder: Path, library: ctypes.CDLL) -> None:
        self._network, self._course, self._library = network, course, library
        self._progress = folder / f"{network}.progress"
        self._units = ctypes.c_int.in_dll(library, "unit_count").value
        size = self._units * ctypes.c_int.in_dll(library, "fact_count").value
        self._exact = (ctypes.c_float * size).in_dll(library, "exact_weights")
        self._stored = (ctypes.c_char * size).in_dll(library, "stored_weights")
        self._seed = ctypes.c_uint64.in_dll(library, "seed")
        self.rounds_done = 0
        if self._progress.exists():
            done, _, weights = self._progress.read_bytes().partition(b"\n")
            self.rounds_done = int(done)
            memoryview(self._exact).cast("B")[:] = weights
        else:
            self._seed.value = SEED
            library.start_afresh()
        library.round_off(ctypes.c_float(1))

    def train(self) -> Iterator[float]:
        """Play and learn from the rounds that are left, yielding the share of games won in each."""
        course, library = self._course, self._library
        while self.rounds_done < course.rounds:
            chance, wins = random.Random(f"{SEED} {self._network} {self.rounds_done}"), 0
            self._seed.value = chance.getrandbits(64)
            for _ in range(course.games):
                library.use_rules(option_bytes(choose_rules(self._network, chance)))
                wins += library.self_play(course.budget, ctypes.c_float(course.trace))
            left = 1 - self.rounds_done / course.rounds
            library.learn(ctypes.c_float(course.rate * left))
            library.round_off(ctypes.c_float(1 - course.decay * left))
            self.rounds_done += 1
            unfinished = self._progress.with_suffix(".part")
            unfinished.write_bytes(b"%d\n" % self.rounds_done + bytes(self._exact))
            unfinished.replace(self._progress)
            yield wins / course.games

    def format_weights(self) -> bytes:
        """The network's file for game/data: each feature's name and its weights, in the kernel's order."""
        weights, blocks = io.StringIO(self._stored.raw.decode()), dict[str, str]()
        while name := self._library.feature_name(len(blocks)):
            blocks[name.decode()] = weights.read(self._library.feature_values(len(blocks)) * self._units)
        return json.dumps(blocks, indent=0).encode() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", nargs="?", choices=COURSES)
    chosen = parser.parse_args().network
    folder = ROOT / "build/training"
    folder.mkdir(parents=True, exist_ok=True)
    for network in [chosen] if chosen else COURSES:
        course = COURSES[network]
        trainer = Trainer(network, course, folder, compile_trainer(network, folder))
        for won in trainer.train():
            progress = f"{trainer.rounds_done} of {course.rounds}, {time.process_time():.0f} s"
            print(f"{network}: {progress}, won {won:.1%}", flush=True)
        (ROOT / "game/data" / weights_file(network)).write_bytes(trainer.format_weights())


if __name__ == "__main__":
    main()
