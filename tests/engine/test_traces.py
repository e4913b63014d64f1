"""Whole games recorded by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from game.engine import (
    legal_moves,
    numbered_deal,
    outcome,
    parse_move,
    parse_rules,
    play,
    position_json,
    start,
)

TRACES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "fixtures" / "traces.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: f"{trace['rules']}-{trace['deal']}")
def test_every_step_is_reproduced(trace):
    position = start(numbered_deal(trace["deal"]), parse_rules(trace["rules"]))
    assert position_json(position) == trace["start"]
    for move, legal, result in trace["steps"]:
        position = play(position, parse_move(move))
        assert " ".join(sorted(map(str, legal_moves(position)))) == legal
        assert outcome(position) == result
    assert position_json(position) == trace["end"]
