"""The README's two commands work in a fresh clone, in a folder with accents, spaces and brackets."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import urlopen

import pytest

from game.site.tools import node_modules
from tests.clones import clone, run


def without_downloads(folder):
    """An environment in which pip finds the packages that are installed here, and npm only pretends."""
    folder.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if not re.search("demon|^pip", entry.name):
            (folder / entry.name).symlink_to(entry)
    node_modules()  # The builder's own packages must really be there.
    # pip reads PIP_NO_BUILD_ISOLATION the wrong way round.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "npm_config_dry_run": "true"}
    return os.environ | offline | {"PYTHONPATH": str(folder)}


@pytest.mark.skipif(os.name == "nt", reason="It needs symbolic links and process groups.")
@pytest.mark.recheck("run.py", "pyproject.toml", "requirements.lock", "game/site", "game/cli/site.py")
def test_play_and_test(tmp_path):
    repository = clone(tmp_path)
    (repository / "node_modules").mkdir(exist_ok=True)
    there = {"cwd": repository, "env": without_downloads(tmp_path / "packages")}

    play = [sys.executable, "run.py", "play", "--port", "0", "--no-open"]
    with subprocess.Popen(play, stdout=subprocess.PIPE, text=True, process_group=0, **there) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            with urlopen(next(filter(None, addresses))[0]) as page:
                assert b"<title>Demon solitaire" in page.read()
        finally:
            os.killpg(server.pid, signal.SIGTERM)  # run.py, and the server that it started
    (noted_path,) = repository.glob(".venv/lib/*/site-packages/*demon_solitaire.pth")
    assert noted_path.read_bytes().isascii(), "Windows would read it in another encoding."

    one_test = ("tests/site/test_server.py", "-k", "only_this_computer")
    assert "1 passed" in run(sys.executable, "run.py", "test", *one_test, **there)
