"""A copy of the project in a home folder with an awkward name."""

import shutil
import subprocess

from game.site.sources import ROOT

HOME = "José Müller (work) [1]"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def clone(tmp_path):
    """The working tree as it would be committed."""
    folder = tmp_path / HOME / "repository"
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
