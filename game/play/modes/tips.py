"""A newcomer's tips, each given once, at the moment it matters. They teach rules and recommend no move."""

from collections.abc import Iterator, Sequence

from game.engine import COLUMNS, FOUNDATION, Position, Step, legal_moves
from game.engine.cards import rank_of
from game.play.settings import Settings
from game.play.view import Button, Message

_ACE, _KING = 0, 12
_ROOMY = 7  # a taller column leaves a small phone no room for a tip
_MOVES_SHOWN = 3  # a tip goes by itself after this many
_ALL = {"base", "reserve", "draw", "corner"}


class Tips:
    """A tip counts as seen once it is closed or played past, so a reload does not lose it."""

    def __init__(self, settings: Settings, offers_guide: bool) -> None:
        self._settings = settings
        # The guided start is offered with a newcomer's first tips, for a few moves or until one is closed.
        self._offer_lasts = _MOVES_SHOWN + 1 if offers_guide and "base" not in settings.tips_seen else 0
        self._name: str | None = None
        self._base = self._age = 0

    def message(self) -> Message | None:
        if self._name is None or not self._settings.is_on("memory" if self._name == "memory" else "tips"):
            return None
        from game.text.tips import GUIDE_ME, tip

        title, text = tip(self._name, self._base)
        offer = (Button(GUIDE_ME(), "guided-start"),) if self._offer_lasts > 0 else ()
        return Message("tip", text, title, offer)

    def follow(self, position: Position, steps: Sequence[Step]) -> None:
        """The position has changed, by these steps."""
        self._age += 1
        self._offer_lasts -= 1
        seen = {*self._settings.tips_seen, self._name}
        fitting = None
        if self._settings.is_on("tips") and not seen >= _ALL and max(map(len, position.columns)) <= _ROOMY:
            fitting = next((name for name in _fitting(position, steps) if name not in seen), None)
        if not fitting and "memory" not in seen and self._settings.is_on("memory") and position.waste:
            fitting = "memory"
        if fitting or self._age >= _MOVES_SHOWN:
            self.put_away()
            self._name, self._base, self._age = fitting, position.base, 0

    def give(self, name: str) -> None:
        """Now, whether or not it has been seen."""
        self._name, self._age = name, 0

    def close(self) -> None:
        self._offer_lasts = 0
        self.put_away()

    def put_away(self) -> None:
        if self._name and self._name not in self._settings.tips_seen:
            self._settings.tips_seen = [*self._settings.tips_seen, self._name]
        self._name = None

    def skip_the_basics(self) -> None:
        """The guided start has taught all but the corner."""
        self._offer_lasts = 0
        self._settings.tips_seen, self._name = sorted({*self._settings.tips_seen, *_ALL - {"corner"}}), None

    def start_again(self) -> None:
        self._settings.tips_seen, self._name = [], None


def _fitting(position: Position, steps: Sequence[Step]) -> Iterator[str]:
    yield "base"
    if any(step.source == "reserve" and step.target in COLUMNS for step in steps[1:]):
        yield "reserve"
    if steps and steps[0].source == "stock" and position.rules.draw == 3:
        yield "draw"
    for move in legal_moves(position) if steps else ():  # going back, it would point at the move just undone
        ace_on_king = move.to == FOUNDATION and rank_of(move.card) == _ACE != position.base
        king_on_ace = move.to >= 0 and rank_of(move.card) == _KING and position.columns[move.to]
        if ace_on_king or king_on_ace:
            yield "corner"
