"""Sets up what a task needs, in .venv and node_modules, and runs it.

python3 run.py play      open the game; takes the options of `demon serve`
python3 run.py test      run all the tests, or pass arguments to pytest
python3 run.py lint      check the style, the types and the order of imports
python3 run.py check     both of those, with the slow setting-up side by side
python3 run.py browsers  run the smoke test in Firefox and WebKit
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = "requirements.lock"
OLDEST_PYTHON = (3, 11)
# Each process of the browser tests runs a Chromium of its own.
MOST_TEST_PROCESSES = 4


def call(*command: str) -> None:
    """Run a program, from .venv if it is there, and stop if it fails."""
    program = shutil.which(command[0], path=BIN) or shutil.which(command[0])
    if program is None:
        sys.exit(f"`{command[0]}` is not on the PATH. The game needs Python and Node.js with npm.")
    if status := subprocess.call([program, *command[1:]], cwd=ROOT):
        sys.exit(status)


def once(stamp: Path, sources: list[str], *command: str) -> None:
    """Run an installer, unless it has succeeded since the files `sources` last changed."""
    version = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in sources)).hexdigest()
    if not stamp.exists() or stamp.read_text() != version:
        print("Setting up:", " ".join(command), flush=True)
        call(*command)
        stamp.write_text(version)


def install(extra: str = "") -> None:
    """Install the project into .venv, with one of its extras, at the locked versions."""
    if shutil.which("pip", path=BIN) is None:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except subprocess.CalledProcessError:
            sys.exit(
                "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
            )
    pip = ("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", LOCK)
    project = f".[{extra}]" if extra else "."
    once(VENV / f"installed-{extra or 'game'}", ["pyproject.toml", LOCK], *pip, "--editable", project)
    # On Windows, Python 3.11 may misread an accent in the path that pip has noted. A relative path has none.
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for note in VENV.glob(f"{packages}/*demon_solitaire.pth"):
        if not note.read_bytes().isascii():
            note.write_text(os.path.relpath(ROOT, note.parent))


def play(arguments: list[str]) -> None:
    install()
    call("demon", "serve", *arguments)


def install_test_packages() -> None:
    npm = ("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    once(ROOT / "node_modules" / ".installed", ["package-lock.json"], *npm)


def prepare_browser_tests() -> None:
    """Find or install Chromium, and fill the builder's cache, which each test process would fill again."""
    call("python", "-m", "tools.chromium")
    call("python", "-c", "from game.site.build import build_release; build_release()")


def run_pytest(arguments: list[str]) -> None:
    in_parallel = ["-n", "auto", f"--maxprocesses={MOST_TEST_PROCESSES}", "--dist=worksteal"]
    call("pytest", *(arguments or in_parallel))


def run_linters(arguments: list[str]) -> None:
    call("ruff", "check", *arguments)
    call("ruff", "format", "--check", *arguments)
    call("mypy")
    call("lint-imports", "--no-logo")


def side_by_side(*steps: Callable[[], None]) -> None:
    """Run steps at the same time, and stop once all have ended if any failed."""
    with ThreadPoolExecutor() as pool:
        for running in [pool.submit(step) for step in steps]:
            running.result()


def test(arguments: list[str]) -> None:
    side_by_side(lambda: install("test"), install_test_packages)
    prepare_browser_tests()
    run_pytest(arguments)


def lint(arguments: list[str]) -> None:
    install("lint")
    run_linters(arguments)


def check(arguments: list[str]) -> None:
    side_by_side(lambda: install("lint"), install_test_packages)  # The lint extra includes the test extra.
    side_by_side(lambda: run_linters([]), prepare_browser_tests)
    run_pytest(arguments)


def browsers(arguments: list[str]) -> None:
    install("browsers")
    call("pytest", "e2e/other_browsers.py", *arguments)


TASKS: dict[str, Callable[[list[str]], None]] = {
    task.__name__: task for task in (play, test, lint, check, browsers)
}


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The game needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    name, *arguments = sys.argv[1:] or [""]
    if name not in TASKS:
        print(__doc__, file=sys.stderr)
        sys.exit(0 if name in ("-h", "--help") else 2)
    try:
        TASKS[name](arguments)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
