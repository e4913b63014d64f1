"""A position: where every card lies."""

from typing import NamedTuple, TypeAlias

from game.engine.cards import SUITS, Card
from game.engine.rules import Rules

Pile: TypeAlias = tuple[Card, ...]  # top card last

COLUMNS = ("1", "2", "3", "4")
FOUNDATIONS = tuple(f"F{suit}" for suit in SUITS)


class Position(NamedTuple):
    """An immutable position, with no forced move pending."""

    rules: Rules
    base: int  # the rank that starts each foundation
    reserve: Pile
    foundations: tuple[int, ...]  # how many cards each suit has up
    columns: tuple[Pile, ...]
    stock: Pile
    waste: Pile
    pass_number: int = 1

    @property
    def placed(self) -> int:
        """How many cards are on the foundations."""
        return sum(self.foundations)

    def foundation(self, suit: int) -> Pile:
        return tuple(suit * 13 + (self.base + step) % 13 for step in range(self.foundations[suit]))

    def piles(self) -> dict[str, Pile]:
        """Every pile, under the name that the page gives it."""
        return {
            "stock": self.stock,
            "waste": self.waste,
            "reserve": self.reserve,
            **dict(zip(COLUMNS, self.columns, strict=False)),
            **{name: self.foundation(suit) for suit, name in enumerate(FOUNDATIONS)},
        }

    def pile_of(self, card: Card) -> str:
        return next(name for name, pile in self.piles().items() if card in pile)

    def unseen(self) -> Pile:
        """The cards that the player has not been shown yet."""
        reserve = self.reserve[:-1] if self.rules.reserve == "hidden" else ()
        return reserve + (self.stock if self.pass_number == 1 else ())
