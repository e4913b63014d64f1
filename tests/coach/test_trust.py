import json

import pytest

from bench.coach_chance import TABLE, Sample, probes, summarised
from game.coach.chance.calibration import has_chance, rescaled
from game.engine import PRESETS, parse_rules

MEASURED = json.loads(TABLE.read_text())


@pytest.mark.parametrize("name", MEASURED)
def test_the_chance_was_measured_with_todays_judge(name):
    assert MEASURED[name]["probes"] == probes(parse_rules(name)), "Run python -m bench.coach_chance"


def test_the_main_presets_have_a_chance():
    assert has_chance(PRESETS["demon"])
    assert has_chance(PRESETS["canfield"])


def games(*groups):
    """Each group is what was said, and how many of a hundred such games were won."""
    return [
        Sample(100 * group + (game * 37 + game // 20) % 100, "later", False, said, game < won, 0.0)
        for group, (said, won) in enumerate(groups)
        for game in range(100)
    ]


def test_a_steady_error_is_corrected_and_a_crooked_one_withholds_the_number():
    row = summarised(games((0.3, 15), (0.5, 30), (0.7, 50), (0.9, 79)))
    assert row["trusted"]
    assert rescaled(0.5, *row["corrections"]["later"]) == pytest.approx(0.3, abs=0.03)
    assert not summarised(games((0.1, 5), (0.3, 60), (0.7, 35), (0.9, 95)))["trusted"]
