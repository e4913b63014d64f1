"""Taps, drops and keys on the cards, in any mode that takes moves."""

from typing import TYPE_CHECKING

from game.engine import COLUMNS, DRAW, FOUNDATIONS, Card, Move, Position, legal_moves
from game.engine.errors import Refusal
from game.engine.refusals import why_it_stays, why_not
from game.play.input import aim
from game.play.mode import command
from game.text import speech

if TYPE_CHECKING:
    from game.play.table import Table


class Hand:
    """Each command that can make a move says whether it did."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.held: Card | None = None
        self._whole_pile = False  # a key named the pile and no card, so the target may settle which one goes

    @property
    def position(self) -> Position:
        return self.table.mode.game.position

    def targets(self) -> tuple[str, ...]:
        return () if self.held is None else tuple(self._held_moves(self.held))

    @command
    def play(self, move: Move) -> bool:
        if not self.table.mode.takes_moves:
            return False
        if move not in legal_moves(self.position):
            self._refuse(why_not(self.position, move), None if move == DRAW else move.card)
            return False
        self.table.mode.play(move)
        return True

    @command
    def tap(self, pile: str, card: Card | None) -> bool:
        """A tap on a card, or on an empty pile."""
        picks_up = self.held is not None or self.table.settings["tap"] == "select"
        if card is None or pile in FOUNDATIONS or picks_up:
            return self.choose(pile, card)
        return self._play_best(card)

    @command
    def choose(self, pile: str, card: Card | None = None) -> bool:
        """Pick a card up, or put the held one down here."""
        position, held = self.position, self.held
        if pile == "stock":
            return self.play(DRAW)
        if held is not None and pile == position.pile_of(held):
            if card is None:
                return self._play_best(held)
            self.hold(None if card == held else card)
            return False
        if held is not None and (move := aim.move_to(held, pile)):
            meant = self._held_moves(held).get(move.target)
            if meant or card is None or not aim.moves_of(position, card):
                return self.play(meant or move)
        cards = position.piles().get(pile)
        if pile in FOUNDATIONS or not cards:
            self.hold(None)
        else:
            self.hold(cards[-1] if card is None else card, whole_pile=card is None)
        return False

    @command
    def drop(self, card: Card, pile: str | None) -> bool:
        """The end of a drag."""
        move = aim.move_to(card, pile) if pile and pile != self.position.pile_of(card) else None
        if move is None:
            self.hold(None)
        return move is not None and self.play(move)

    @command
    def hold(self, card: Card | None, *, whole_pile: bool = False) -> None:
        self._whole_pile = whole_pile
        before, self.held = self.held, card if self.table.mode.takes_moves else None
        if self.held is not None:
            self.table.screen.announce(speech.holding(self.held, self.targets()))
        elif before is not None:
            self.table.screen.announce(speech.PUT_DOWN())

    def put_down(self) -> None:
        self.hold(None)

    @command
    def reach(self, deeper: int) -> None:
        """Hold one card more, or one fewer, of the held column."""
        if self.held is not None and (pile := self.position.pile_of(self.held)) in COLUMNS:
            cards = self.position.piles()[pile]
            self.hold(cards[min(max(cards.index(self.held) - deeper, 0), len(cards) - 1)])

    def _held_moves(self, held: Card) -> dict[str, Move]:
        moves = aim.pile_moves(self.position, held) if self._whole_pile else aim.moves_of(self.position, held)
        return {move.target: move for move in moves}

    def _play_best(self, card: Card) -> bool:
        if move := aim.best_move(self.position, card):
            return self.play(move)
        self._refuse(why_it_stays(self.position, card), card)
        return False

    def _refuse(self, reason: Refusal, card: Card | None) -> None:
        from game.text.refusals import refusal

        self.table.refuse(refusal(reason), card)
