"""Installs and updates the app. static/js/releases.js catches the events, which may precede Python."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_once_callable

from game.web.browser import LocalStorage, StorageError

if TYPE_CHECKING:
    from game.text.install import Platform

# Outside the store's prefix: it is a fact about this browser, which a backup must not carry to another.
_ASKED_TO_PERSIST = "demon-solitaire:asked-to-persist"


def watch(on_update: Callable[[], None]) -> None:
    """Call `on_update` once, as soon as a new release is ready."""
    js.demon.releases.whenUpdateReady(create_once_callable(on_update))


def platform() -> "Platform | None":
    """Where the game runs, if that is somewhere whose way to install has to be explained."""
    agent = js.navigator.userAgent
    # An iPad calls itself a Mac, and only its touch screen tells.
    if "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and js.navigator.maxTouchPoints > 1):
        return "ios"
    if "Android" in agent:
        return "android"
    if "Firefox" in agent:
        return "firefox"
    return "mac" if "Macintosh" in agent and "Chrome" not in agent else None


def installed() -> bool:
    """Whether this is the installed app, and not a browser's tab."""
    return bool(
        getattr(js.navigator, "standalone", False) or js.matchMedia("(display-mode: standalone)").matches
    )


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
    """Ask the browser not to clear the saved games when space runs short.

    Most browsers decide by themselves, and may agree at a later visit. Firefox asks the player and forgets a
    refusal, so it is asked only once.
    """
    if "Firefox" in js.navigator.userAgent:
        storage = LocalStorage()
        try:
            if storage.get(_ASKED_TO_PERSIST):
                return
            storage.set(_ASKED_TO_PERSIST, "yes")
        except StorageError:
            return
    js.demon.releases.askToPersist()
