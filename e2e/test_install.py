"""A `demon` installed from a wheel or a git address serves the game with no checkout in sight."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.clones import HOME, clone, run
from tools.chromium import wait_until_playable

# The dependencies are the test environment's own, so that these tests need no network.
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation")


def wheel(repository):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", repository / "dist", repository)
    return next((repository / "dist").glob("demon_solitaire-*.whl"))


def git_address(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_address])
@pytest.mark.idle_worker
def test_an_installed_demon_serves_the_game(source, tmp_path, page, problems):
    target = tmp_path / HOME / "installed"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, source(clone(tmp_path)))
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}
    root = run(sys.executable, "-c", "from game.site.sources import ROOT; print(ROOT)", **elsewhere)
    assert root.startswith(str(target.resolve()))
    assert run(shutil.which("demon", path=target / "bin"), "autoplay", "3", **elsewhere).startswith("Deal 3")

    command = [shutil.which("demon", path=target / "bin"), "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            problems.origins.append(address)
            page.goto(address + "?deal=42")
            wait_until_playable(page)
            assert page.locator("[data-card][data-in=reserve]").count() >= 1
            page.close()
        finally:
            server.terminate()
