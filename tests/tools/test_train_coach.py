import ctypes
import json
import random
import shutil
import subprocess
import sys

import pytest

from game.coach.lines import after
from game.coach.no_peek.features import COUNT
from game.coach.no_peek.judge import NOUGHT, UNITS, Judge, network_for, packed, weights_in
from game.coach.no_peek.knowledge import View
from game.coach.no_peek.planner import FINALISTS, chance_after, endings
from game.coach.seen import look_through
from game.coach.work import run_to_end
from game.engine import DRAW, PRESETS, numbered_deal, start
from game.solver.search import solve
from tests.solver.small_games import random_rules, small_position
from tools.self_play import compiled, use_rules, use_weights
from tools.self_play.stand_in import Byte, Cards, CNode, CView, StandIn, state_in_python, struct, view_in_c
from tools.train_coach import Course, Training

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="Training needs GCC.")

CGame = struct(view=CView, reserve=Cards * 14, stock=Byte * 36)


def in_c(position):
    view = View(position)
    bits = view.names.bits
    return CGame(
        view_in_c(view),
        (0, *(bits[card] for card in position.reserve)),
        tuple(bits[card].bit_length() - 1 for card in position.stock),
    )


@pytest.fixture(scope="module")
def helpers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    return {network: compiled(network, folder, ("-O0",)) for network in UNITS}


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(20))], ids=str
)
def test_the_helper_plays_as_the_python_does(helpers, rules):
    """With random weights, a single fact that differed would change a plan's value."""
    units, helper = UNITS[network_for(rules)], helpers[network_for(rules)]
    chance = random.Random(str(rules))
    weights = bytes(chance.choices(range(NOUGHT - 8, NOUGHT + 9), k=COUNT * units))
    use_weights(helper, weights)
    judge, stand_in = Judge(rules, packed(weights, units)), StandIn(helpers.get)
    helper.after.restype = CGame
    compared = 0
    while compared < 30:
        position = start(numbered_deal(chance.randint(1, 9999)), rules)
        position = after(position, look_through(position))
        while True:
            view = View(position)
            found, plan = run_to_end(endings(view, judge, 15))
            assert run_to_end(stand_in.endings(view, judge, 15)) == (found[:FINALISTS], plan)
            compared += 1
            if not found:
                break
            best = ctypes.byref(CNode.in_dll(helper, "best"))
            in_the_helper = helper.after(in_c(position), best).view.root
            position = after(position, view.written_out(position, plan.steps) + (DRAW,) * plan.drawing)
            assert state_in_python(in_the_helper, len(position.columns)) == View(position).root
            if compared % 10 == 0 and not view.unseen_stock and plan.state[5]:
                in_python = run_to_end(chance_after(view, judge, plan, 100))
                assert run_to_end(stand_in.chance_after(view, judge, plan, 100)) == pytest.approx(
                    in_python, abs=1
                )


def test_a_command_gives_the_same_game_with_the_helper():
    command = ["game.cli", "autoplay", "7", "--json"]
    plain, helped = (
        subprocess.check_output([sys.executable, "-m", *first, *command])
        for first in ([], ["tools.self_play"])
    )
    assert plain == helped
    assert json.loads(plain)["moves"]


def test_the_helper_decides_endings_as_the_solver_does(helpers):
    helper, chance, verdicts = helpers["round"], random.Random(1), []
    helper.wins.restype = ctypes.c_bool
    while len(verdicts) < 60:
        position = small_position(chance, random_rules(chance)._replace(reserve="open", layout="small"), 22)
        if len(position.columns) == 3 and (position.pass_number > 1 or not position.stock):
            use_rules(helper, position.rules)
            verdicts.append(solve(position, shorten=False).verdict)
            assert helper.wins(ctypes.byref(in_c(position).view), 10_000) == (verdicts[-1] == "winnable")
    assert set(verdicts) == {"winnable", "unwinnable"}


@pytest.mark.parametrize("network", UNITS)
def test_training_that_is_stopped_and_resumed_ends_with_the_same_weights(helpers, network, tmp_path):
    course = Course(rounds=3, games=4, budget=10, trace=0.7, rate=0.5, decay=0.01)

    def begun(name):
        (tmp_path / name).mkdir(exist_ok=True)
        return Training(network, course, tmp_path / name, helpers[network])

    next(begun("stopped").rounds())
    straight = begun("straight")
    untrained = straight.file()
    assert len(list(straight.rounds())) == 3
    trained = straight.file()
    resumed = begun("stopped")
    assert len(list(resumed.rounds())) == 2
    assert resumed.file() == trained != untrained
    assert len(weights_in(trained, UNITS[network])) == COUNT * UNITS[network]
