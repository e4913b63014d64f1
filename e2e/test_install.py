"""A `demon` installed from a wheel or a git address serves the game with no checkout in sight."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game.site.sources import ROOT
from tools.chromium import wait_until_playable

# The dependencies are the test environment's own, so that these tests need no network.
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as it would be committed."""
    folder = tmp_path / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Test"]):
        run(*git, *step, cwd=folder)
    return folder


def wheel(repository):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", repository / "dist", repository)
    return next((repository / "dist").glob("demon_solitaire-*.whl"))


def git_address(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_address])
@pytest.mark.idle_worker
def test_an_installed_demon_serves_the_game(source, repository, tmp_path, page, problems):
    target = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, source(repository))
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
