"""The reference gives the answers that the fixtures hold."""

import pytest

from tests.reference.regenerate import FIXTURES, trace_row, verdict_row, win_row

pytestmark = pytest.mark.recheck(
    "tests/reference", *(f"tests/fixtures/{name}" for name in ("traces.jsonl", "wins.tsv", "verdicts.tsv"))
)


def rows(name):
    return (FIXTURES / name).read_text().splitlines()


def test_the_traces_are_reproduced_exactly():
    for row in rows("traces.jsonl"):
        assert trace_row(row) == row


def test_the_lines_win():
    for row in rows("wins.tsv")[1:]:
        assert win_row(row, 0) == row


@pytest.mark.parametrize("preset", ["demon", "canfield", "canfield-strict"])
def test_the_search_finds_the_recorded_verdicts(preset):
    sample = [row for row in rows("verdicts.tsv") if row.startswith(preset + "\t")][:25]
    found = {verdict_row(row.rpartition("\t")[0], 800) for row in sample}
    decided = {row for row in found if not row.endswith("unknown")}
    assert decided <= set(sample)
    assert {row.split()[-1] for row in decided} == {"winnable", "unwinnable"}


def test_a_missing_line_is_found_and_a_wrong_answer_is_refused():
    assert len(win_row("demon\t2", 800).split()) > 52
    with pytest.raises(ValueError, match="No winning line"):
        win_row("demon\t93\tD D", 0)
    with pytest.raises(ValueError, match="contradicts"):
        verdict_row("demon\t2\tunwinnable", 800)
