"""Why a move is not among the legal ones. Nothing here decides legality."""

from game.engine.cards import Card, is_red, rank_of, suit_of
from game.engine.errors import Refusal
from game.engine.legal import builds_on, can_lift
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import COLUMNS, FOUNDATIONS, Position


def why_not(position: Position, move: Move) -> Refusal:
    """The reason against an illegal move."""
    if move == DRAW and position.placed < 52:
        return Refusal("last-pass" if position.waste else "stock-used-up")
    card = move.card
    if out_of_play := _out_of_play(position, card):
        return out_of_play
    source = position.pile_of(card)
    pile = position.piles()[source]
    if move.to == FOUNDATION:
        if card != pile[-1]:
            return Refusal("covered", card, pile[pile.index(card) + 1])
        return _foundation_needs(position, card)
    if not 0 <= move.to < len(position.columns):
        return Refusal("no-such-column", card, column=move.to + 1)
    if source == move.target:
        return Refusal("already-there", card, column=move.to + 1)
    if rank_of(card) == position.base:
        return Refusal("base-card", card)
    if held_down := _held_down(position, card):
        return held_down
    if position.columns[move.to]:
        return _column_needs(position, card)
    if source in COLUMNS and card == pile[0]:
        return Refusal("column-into-space", card)
    waits = position.rules.spaces == "waste-forced" and position.stock
    return Refusal("space-waits" if waits else "space-from-waste", card)


def why_it_stays(position: Position, card: Card) -> Refusal:
    """The reason that a tapped card has no move."""
    return (
        _out_of_play(position, card)
        or _held_down(position, card)
        or _column_needs(position, card)._replace(nowhere=True)
    )


def _out_of_play(position: Position, card: Card) -> Refusal | None:
    if position.placed == 52:
        return Refusal("won")
    if position.pile_of(card) in FOUNDATIONS:
        return Refusal("on-foundation", card)
    if card in position.stock:
        return Refusal("in-stock", card)
    if card in position.reserve[:-1]:
        return Refusal("under-reserve", card)
    return Refusal("under-waste", card) if card in position.waste[:-1] else None


def _held_down(position: Position, card: Card) -> Refusal | None:
    for column in position.columns:
        if card in column and not can_lift(position.rules, column.index(card), len(column)):
            return Refusal("whole-column" if position.rules.moves == "piles" else "whole-column-or-top", card)
    return None


def _foundation_needs(position: Position, card: Card) -> Refusal:
    count = position.foundations[suit_of(card)]
    wanted = suit_of(card) * 13 + (position.base + count) % 13
    return Refusal("foundation-needs" if count else "foundation-starts", card, wanted)


def _column_needs(position: Position, card: Card) -> Refusal:
    """What the card needs to be built on. It names only a card that could still top another column."""
    rules = position.rules
    if rank_of(card + 1) == position.base:  # a base-rank card never rests on a column
        return Refusal("last-rank", card)
    elsewhere = [column for column in position.columns if card not in column]
    piles = (position.reserve, position.stock, position.waste, *elsewhere)
    wanted = min((top for pile in piles for top in pile if builds_on(rules, card, top)), default=None)
    if wanted is None:
        return Refusal("nothing-left", card)
    if rules.build == "alternate":
        return Refusal("needs-black" if is_red(card) else "needs-red", card, wanted)
    return Refusal("needs-card" if rules.build == "suit" else "needs-rank", card, wanted)
