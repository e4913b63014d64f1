"""What the presenter is handed. The page supplies the real things, and tests supply fakes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from game.engine import Card
from game.play.flights import Flight
from game.play.view import View

Json: TypeAlias = dict[str, Any]


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    no: str


class Screen(Protocol):
    def draw(self, view: View, flights: Sequence[Flight]) -> None: ...

    def announce(self, words: str) -> None:
        """Say something to a screen reader."""

    def cue(self, event: str) -> None:
        """Sound and haptics for `deal`, `draw`, `move`, `up`, `undo`, `refusal`, `stuck` or `won`."""

    def shake(self, card: Card) -> None: ...

    def confirm(self, question: Question, then: Callable[[], None]) -> None: ...

    def later(self, seconds: float, action: Callable[[], None]) -> None: ...


class Solver(Protocol):
    """Runs one job at a time. A job that is replaced or cancelled never replies."""

    def ask(
        self,
        request: Json,
        on_reply: Callable[[Json], None],
        on_progress: Callable[[float], None] | None = None,
    ) -> None: ...

    def cancel(self) -> None: ...


class World(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def new_id(self) -> str: ...

    def random_deal(self) -> int: ...
