"""Runs the programs that the builder needs: npm, esbuild and Pyodide under Node."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from game.site.sources import ROOT, BuildError, cached_folder, digest

SCRIPTS = Path(__file__).with_name("node")
# The same bytecode each time, and without the column numbers that are a sixth of its size.
PYTHON_ENV = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}


def run(program: str, *arguments: str | Path, stdin: str = "", cwd: Path | None = None) -> bytes:
    """Run a program and return its output."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"Building the site needs Node.js with npm, but `{program}` is not on the PATH.")
    done = subprocess.run([found, *arguments], input=stdin.encode(), capture_output=True, cwd=cwd)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.decode(errors='replace').strip()[-3000:]}")
    return done.stdout


def node_modules() -> Path:
    """The npm packages that the site is made of, downloaded on first use."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(ROOT / name, folder)
        run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached_folder("npm", digest(ROOT / "package-lock.json"), install) / "node_modules"


def esbuild(options: Mapping[str, object], replace: Mapping[str, str] | None = None) -> bytes:
    """Bundle and minify. `replace` gives a file for an import's name, or "" to leave the import alone."""
    job = {"modules": str(node_modules()), "options": options, "replace": replace or {}}
    return run("node", SCRIPTS / "bundle.mjs", stdin=json.dumps(job))


def run_in_pyodide(script: str, folder: Path, library: Path | None = None) -> str:
    """Run Python source in `folder` and return what it prints. `library` replaces the standard library."""
    job = {
        "modules": node_modules(),
        "script": script,
        "folder": folder,
        "library": library,
        "env": PYTHON_ENV,
    }
    return run("node", SCRIPTS / "pyodide.mjs", stdin=json.dumps(job, default=str)).decode()
