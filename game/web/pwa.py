"""Installing and updating the app. static/js/releases.js catches the events, which may precede Python."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable


def watch(on_update: Callable[[], None]) -> None:
    """Call `on_update` once, as soon as a new release is ready."""
    js.demon.releases.whenUpdateReady(create_once_callable(on_update))


def installable() -> bool:
    """Whether the browser offers to install the app just now."""
    return bool(js.demon.releases.isInstallable())


def install() -> None:
    """Show the browser's offer to install. Call this from a tap or a key press."""
    js.demon.releases.install()


def apply_update() -> None:
    """Reload into the new release. Other tabs keep theirs, and are offered the new one."""
    js.demon.releases.applyUpdate()


def ask_to_persist() -> None:
    """Ask the browser not to clear the saved games when space runs short. Firefox asks the player in turn."""
    js.demon.releases.askToPersist()
