"""Measures a game's playing time."""

from collections.abc import Callable

from game.engine.game import Game


class Clock:
    """Adds up the time spent playing, for one game at a time."""

    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._game: Game | None = None
        self._since = 0.0

    def add_elapsed(self) -> None:
        """Bring the running game's seconds up to date."""
        now = self._ticks()
        if self._game is not None:
            self._game.seconds += now - self._since
        self._since = now

    def run_for(self, game: Game | None) -> None:
        self.add_elapsed()
        self._game = game
