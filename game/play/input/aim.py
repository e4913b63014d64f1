"""Which move a tap or a drop means. Every answer is one of the engine's legal moves, or is refused by it."""

from typing import NamedTuple

from game.engine import COLUMNS, FOUNDATION, FOUNDATIONS, Card, Move, Position, legal_moves


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def around(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def share_over(self, other: "Box") -> float:
        """How much of this box lies over the other."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0) / ((self.right - self.left) * (self.bottom - self.top))


def moves_of(position: Position, card: Card) -> list[Move]:
    return [move for move in legal_moves(position) if move.card == card]


def move_to(card: Card, pile: str) -> Move | None:
    """The move that names this pile, legal or not. Any foundation means the card's own."""
    if pile in FOUNDATIONS:
        return Move(card, FOUNDATION)
    return Move(card, COLUMNS.index(pile)) if pile in COLUMNS else None


def best_move(position: Position, card: Card) -> Move | None:
    """Its foundation, else a card to build on, else a space. Tapping again tries the next column."""
    source = position.pile_of(card)
    after = COLUMNS.index(source) + 1 if source in COLUMNS else 0

    def order(move: Move) -> tuple[int, int]:
        return (
            (0, 0)
            if move.to == FOUNDATION
            else (1 if position.columns[move.to] else 2, (move.to - after) % 4)
        )

    return min(moves_of(position, card), key=order, default=None)


def pile_moves(position: Position, top: Card) -> list[Move]:
    """The moves of any card in this card's pile, its own last."""
    pile = position.piles()[position.pile_of(top)]
    return sorted(
        (move for move in legal_moves(position) if move.card in pile), key=lambda move: move.card == top
    )


def landing(
    position: Position, card: Card, box: Box, pointer: tuple[float, float], piles: dict[str, Box]
) -> str | None:
    """The pile that a dragged card was meant for: a legal one that it touches, else the one pointed at."""
    legal = moves_of(position, card)
    welcoming = [name for name in piles if move_to(card, name) in legal]
    pointed = next((name for name, pile in piles.items() if pile.holds(*pointer)), None)
    if pointed in welcoming:
        return pointed
    nearest = max(welcoming, key=lambda name: box.share_over(piles[name]), default=None)
    enough = 0.3 if pointed == position.pile_of(card) else 0.05  # back over its own pile, it is put back
    return nearest if nearest and box.share_over(piles[nearest]) > enough else pointed
