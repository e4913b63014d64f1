"""The no-peek player's search and judge in C, for training and experiments only."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path

from game.coach.no_peek import planner
from game.coach.no_peek.features import COUNT, FIRST, rule_features
from game.coach.no_peek.judge import CERTAIN, MOST_WEIGHT, NOUGHT, SCALE, UNITS
from game.engine import OPTIONS, Rules

SOURCE = Path(__file__).parent / "training.c"
# Without fused multiply-adds, every processor rounds alike. GCC's unroll-and-jam undoes the vectorising.
FAST = ("-O3", "-march=native", "-ffp-contract=off", "-fno-trapping-math", "-fno-loop-unroll-and-jam")


def compiled(
    network: str, folder: Path, flags: tuple[str, ...] = FAST, tries: int = planner.TRIES_A_CARD
) -> ctypes.CDLL:
    """Every size and cost that the two languages share is passed in from the Python."""
    shared = {
        **{f"FACT_{name.upper().replace(' ', '_')}": at for name, at in FIRST.items() if "=" not in name},
        "FACTS": COUNT,
        "RULE_FACTS": len(OPTIONS),
        "UNITS": UNITS[network],
        "SCALE": SCALE,
        "MOST_WEIGHT": MOST_WEIGHT,
        "CERTAIN": CERTAIN,
        "PERSISTENCE": planner.PERSISTENCE,
        "TRIES_A_CARD": tries,
        "FULL_REPLIES": planner.FULL_REPLIES,
        "FINALISTS_MARGIN": planner.FINALISTS_MARGIN,
        "PATIENT": ",".join(map(str, planner.PATIENT)),
        "PRESSED": ",".join(map(str, planner.PRESSED)),
    }
    library = folder.resolve() / f"{network}.so"
    defines = [f"-D{name}={value}" for name, value in shared.items()]
    subprocess.run(["gcc", *flags, *defines, "-shared", "-fPIC", SOURCE, "-o", library, "-lm"], check=True)
    return ctypes.CDLL(str(library))


def use_weights(helper: ctypes.CDLL, weights: bytes) -> None:
    (ctypes.c_int16 * len(weights)).in_dll(helper, "rows")[:] = [weight - NOUGHT for weight in weights]


def use_rules(helper: ctypes.CDLL, rules: Rules) -> None:
    helper.use_rules(_in_c(rules))


@cache
def _in_c(rules: Rules) -> ctypes.Array[ctypes.c_int]:
    """The fields are those of `Rules` in knowledge.c."""
    fields = [
        rules.draw,
        rules.passes or 0,
        ("runs", "piles", "piles-or-top").index(rules.moves),
        ("waste-forced", "waste", "any", "free").index(rules.spaces),
        rules.base_from_waste == "forced",
        {"suit": 1, "alternate": 2, "any": 4}[rules.build],
        rules.reserve == "open",
        rules.layout == "twos",
        3 if rules.layout == "small" else 4,
        *rule_features(rules),
    ]
    return (ctypes.c_int * len(fields))(*fields)
