"""Finds and launches Chromium. `python -m tools.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page, sync_playwright

COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
ARGUMENTS = ["--disable-gpu", "--disable-quic"]
# These make the game cheaper to start, which suits tests but no benchmark.
HEADLESS_SHELL = "chromium-headless-shell"
NO_OPTIMISING = "--js-flags=--liftoff-only"
ONE_PROCESS = "--process-per-site"  # so that a profile's pages share compiled code
IS_LOADING = "document.documentElement.dataset.state === 'loading'"
NOT_FOUND = "No Chromium found. Install Chromium or Chrome, or set CHROMIUM to the path of one."


def find_chromium(chromium: BrowserType) -> str | None:
    """The browser named by $CHROMIUM, else Playwright's own, else one installed on this computer."""
    chosen = os.environ.get("CHROMIUM")
    candidates = [chosen] if chosen else [chromium.executable_path, *COMMANDS, *USUAL_PLACES]
    return next(filter(None, map(shutil.which, candidates)), None)


def _executable(chromium: BrowserType) -> str:
    path = find_chromium(chromium)
    if path is None:
        raise FileNotFoundError(NOT_FOUND)
    return path


def launch(chromium: BrowserType) -> Browser:
    """A headless Chromium."""
    return chromium.launch(executable_path=_executable(chromium), args=ARGUMENTS)


@contextmanager
def launched() -> Iterator[Browser]:
    """A headless Chromium, closed when the block ends."""
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


def launch_for_tests(chromium: BrowserType, *arguments: str) -> Browser:
    """Launch the headless shell, which is much lighter than Chromium, if it is installed."""
    shell = None if "CHROMIUM" in os.environ else shutil.which(HEADLESS_SHELL)
    return chromium.launch(executable_path=shell or _executable(chromium), args=[*ARGUMENTS, *arguments])


def persistent_context(chromium: BrowserType, profile: str | Path) -> BrowserContext:
    """A headless Chromium with a profile on disk. Only such a one caches large files or installs apps."""
    return chromium.launch_persistent_context(profile, executable_path=_executable(chromium), args=ARGUMENTS)


def start_solver(page: Page) -> None:
    """Give the page a worker of its own to time, as `solver`, and wait until it is ready."""
    page.evaluate("""() => new Promise((ready) => {
      window.solver = new Worker(demon.workerAddress, { type: "module" });
      solver.onmessage = () => ready();
    })""")


def wait_until_playable(page: Page) -> None:
    """Wait until the game accepts moves, or says that it cannot start."""
    settled = "html[data-state]:not([data-state=loading]), #loading[data-failed]"
    if page.wait_for_selector(settled, state="attached") and page.evaluate(IS_LOADING):
        raise RuntimeError(f"The game did not start: {page.inner_text('#loading-text')}")


def _is_installed() -> bool:
    with sync_playwright() as playwright:
        return find_chromium(playwright.chromium) is not None


def _install_from_debian() -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    install = ["install", "--yes", "--no-install-recommends"]
    for step in (["update"], [*install, "chromium"], [*install, HEADLESS_SHELL]):
        subprocess.run([*sudo, "apt-get", "--quiet", *step], check=False)


def main() -> None:
    if not _is_installed() and "CHROMIUM" not in os.environ:
        print("Installing Chromium", flush=True)
        # Debian's package brings the libraries that Playwright's download would lack there.
        release = Path("/etc/os-release")
        if release.exists() and "ID=debian" in release.read_text().split():
            _install_from_debian()
        if not _is_installed():
            subprocess.run(
                [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=False
            )
    if not _is_installed():
        sys.exit(NOT_FOUND)


if __name__ == "__main__":
    main()
