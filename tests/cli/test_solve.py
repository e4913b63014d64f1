import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli.app import app
from game.engine import PRESETS, card_code, numbered_deal, parse_moves, replay, start


def demon_solve(*arguments):
    return CliRunner().invoke(app, ["solve", *arguments])


def objects(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_range_gives_one_object_a_deal_in_order(jobs):
    result = demon_solve("2-4", "1", "--rules", "canfield", "--json", "--jobs", jobs)
    rows = objects(result)
    assert [(row["deal"], row["verdict"]) for row in rows] == [
        (2, "winnable"),
        (3, "winnable"),
        (4, "unwinnable"),
        (1, "unwinnable"),
    ]
    for row in rows:
        position = start(numbered_deal(row["deal"]), PRESETS["canfield"])
        won = replay(position, parse_moves(" ".join(row["moves"])))[-1].placed == 52
        assert won == (row["verdict"] == "winnable")
        assert row["seconds"] >= 0
    assert "50.0% (95% confidence interval 15.0% to 85.0%)" in result.stderr


def test_people_get_the_line_of_a_single_deal():
    heading, line = demon_solve("2").stdout.splitlines()
    moves = parse_moves(line)
    assert heading.startswith(f"Deal 2: winnable in {len(moves)} moves")
    assert replay(start(numbered_deal(2)), moves)[-1].placed == 52


def test_people_get_the_share_of_a_range():
    assert "3 deals: 2 winnable, 1 unwinnable, 0 unknown." in demon_solve("2-4", "--jobs", "1").stdout


def test_the_line_starts_after_the_moves_given():
    (row,) = objects(demon_solve("2", "--moves", "D,D", "--json"))
    assert replay(start(numbered_deal(2)), parse_moves(" ".join(["D", "D", *row["moves"]])))[-1].placed == 52


def test_a_deck_is_named_by_its_cards():
    deck = " ".join(map(card_code, numbered_deal(4).cards))
    (row,) = objects(demon_solve(deck, "--json"))
    assert (row["deal"], row["verdict"]) == (deck, "unwinnable")


def test_running_out_of_time_is_unknown():
    (row,) = objects(demon_solve("112", "--time-limit", "0.001", "--json"))
    assert (row["verdict"], row["moves"]) == ("unknown", [])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["0"], "no deal 0"),
        (["5-2"], "5-2"),
        (["1,2,3"], "separate arguments"),
        (list(map(card_code, numbered_deal(1).cards)), "quotation marks"),
        (["1", "--rules", "demon,draw=2"], "draw"),
        (["1", "--time-limit", "0"], "--time-limit"),
        (["1", "--time-limit", "nan"], "--time-limit"),
        (["1", "--jobs", "0"], "--jobs"),
        (["1-2", "--moves", "3C-4"], "Deal 2: Move 1, 3C-4"),
    ],
)
def test_bad_input_is_refused_before_any_output(arguments, named):
    result = demon_solve(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr


@contextmanager
def long_run(jobs):
    """A process that has printed its first result, and has much more to do."""
    command = [sys.executable, "-m", "game.cli", "solve", "4", *["112"] * 9, "--json", "--jobs", jobs]
    with subprocess.Popen(
        [*command, "--time-limit", "600"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    ) as process:
        assert json.loads(process.stdout.readline())["deal"] == 4
        yield process


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_workers_end_with_a_parent_that_is_killed():
    with long_run("2") as process:
        process.kill()
        assert process.communicate(timeout=60)[0] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_every_process_and_keeps_the_results_so_far(jobs):
    with long_run(jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)  # a worker left running would hold the pipes open
    assert process.returncode == 130
    assert errors == "demon: stopped after 1 of 10.\n"
