"""A `recheck` test is skipped only after it has passed on the very same files."""

import shutil
import subprocess
import sys
from pathlib import Path

CHECK = """
import pathlib, pytest
@pytest.mark.recheck("data.txt")
@pytest.mark.parametrize("word", ["one", "two"])
def test_data(word):
    assert word in pathlib.Path("data.txt").read_text()
"""


def test_only_a_whole_pass_renews_a_fingerprint_and_a_change_voids_it(tmp_path):
    (tmp_path / "tests" / "fixtures").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path / "tests")
    (tmp_path / "tests" / "fixtures" / "rechecked.json").write_text("{}")
    (tmp_path / "tests" / "test_data.py").write_text(CHECK)

    def summary(data, *options):
        (tmp_path / "data.txt").write_text(data)
        command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "tests", *options]
        output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
        return output.splitlines()[-1].partition(" in ")[0]

    assert summary("one two", "--recheck") == "2 passed"
    assert summary("one two") == "2 skipped"
    assert summary("one", "--recheck") == "1 failed, 1 passed"
    assert summary("one") == "1 failed, 1 passed"
