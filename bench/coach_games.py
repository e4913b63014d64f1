"""Games that the coach's benchmarks share. Each is kept in a folder, so that a run can be resumed."""

import pickle
import random
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bench.coach_player import weak_game
from game.coach.hints.hint import playing_on
from game.coach.seen import all_known
from game.coach.work import run_to_end
from game.engine import Move, Rules, numbered_deal, outcome, replay, start

FIRST_DEAL = 900_001
OWN_EVERY = 4  # deals; these the no-peek player has from the start

Cache = Annotated[
    Path, typer.Argument(help="A folder for results. Use a new one when the coach has changed.")
]
Result = TypeVar("Result")


def kept(cache: Path, name: str, work: Callable[[], Result]) -> Result:
    file = cache / f"{name}.pickle"
    if not file.exists():
        cache.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(work()))
    result: Result = pickle.loads(file.read_bytes())
    return result


def weak_opening(cache: Path, rules: Rules, number: int) -> tuple[list[Move], list[int]]:
    """A weak player's game, and the moments at which it could be handed over."""

    def play() -> tuple[list[Move], list[int]]:
        moves = weak_game(rules, number) if number % OWN_EVERY else []
        positions = enumerate(replay(start(numbered_deal(number), rules), moves))
        return moves, [i for i, one in positions if not all_known(one) and outcome(one) == "playing"] or [0]

    return kept(cache, f"opening {rules} {number}", play)


def handed_over(cache: Path, rules: Rules, number: int) -> tuple[list[Move], int]:
    """A game that a weak player starts and the no-peek player ends, and how many moves the first made."""

    def play() -> tuple[list[Move], int]:
        moves, moments = weak_opening(cache, rules, number)
        made = random.Random(number).choice(moments)
        positions = replay(start(numbered_deal(number), rules), moves)
        return moves[:made] + run_to_end(playing_on(positions[: made + 1]))[0], made

    return kept(cache, f"game {rules} {number}", play)
