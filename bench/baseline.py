"""Builds and serves the site of any commit, so that a benchmark can run it beside the working tree."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.site.build import build_release
from game.site.sources import ROOT, cached_folder, files_under
from tools.hosting import Host, hosted

CURRENT, BASELINE = "current", "baseline"
BaselineOption = Annotated[
    str | None, typer.Option(metavar="COMMIT", help="Also measure this commit, taking turns with it.")
]


def _full_hash(commit: str) -> str:
    command = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if found.returncode:
        raise typer.BadParameter(f"{commit} is not a commit of this repository.")
    return found.stdout.strip()


def checkout(commit: str) -> Path:
    """A cached folder with a commit's files. Python that is run there imports that commit's `game`."""
    commit = _full_hash(commit)

    def unpack(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch) / "source.zip"
            subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, folder)

    return cached_folder("checkouts", commit, unpack)


def build_commit(commit: str) -> dict[str, bytes]:
    """A commit's site, by address, made by that commit's own builder from its own package-lock.json."""
    source = checkout(commit)

    def build(site: Path) -> None:
        command = [sys.executable, "-m", "game.cli", "build", "--out", str(site)]
        environment = os.environ | {"PYTHONPATH": str(source)}
        subprocess.run(command, cwd=source, env=environment, stdout=subprocess.DEVNULL, check=True)

    site = cached_folder("sites", source.name, build)
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files_under(site)}


@contextmanager
def hosted_sites(baseline: str | None, *, compress: bool = False) -> Iterator[dict[str, Host]]:
    """Serve the working tree's site as CURRENT and, if a commit is given, its site as BASELINE."""
    sites = {CURRENT: build_release()} | ({BASELINE: build_commit(baseline)} if baseline else {})
    with ExitStack() as stack:
        yield {name: stack.enter_context(hosted(files, compress=compress)) for name, files in sites.items()}


def in_turns(hosts: Mapping[str, Host], round_number: int) -> list[tuple[str, Host]]:
    """The hosts in the order for one round. It alternates, as whichever comes second finds warmer caches."""
    return list(hosts.items())[:: -1 if round_number % 2 else 1]


def comparison(figures: Mapping[str, Sequence[float]]) -> str:
    """The median of one figure for each site, and the median of their ratios round by round."""
    text = ", ".join(f"{name} {statistics.median(values):.2f}" for name, values in sorted(figures.items()))
    if BASELINE not in figures:
        return text
    ratios = [new / old for new, old in zip(figures[CURRENT], figures[BASELINE], strict=True)]
    return f"{text}, ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
