"""Why a move is not among the legal ones, in a player's words. Nothing here decides legality."""

from game.engine.cards import (
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    card_label,
    is_red,
    rank_of,
    suit_of,
    with_article,
)
from game.engine.legal import can_lift
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import COLUMNS, FOUNDATIONS, Position


def why_not(position: Position, move: Move) -> str:
    """The reason against an illegal move."""
    if position.placed == 52:
        return "The game is already won."
    if move == DRAW:
        return "That was the last pass through the stock." if position.waste else "The stock is used up."
    card = move.card
    source = position.pile_of(card)
    pile = position.piles()[source]
    if source in FOUNDATIONS:
        return "Cards never leave a foundation."
    if source == "stock":
        return f"The {card_label(card)} is still in the stock."
    if source not in COLUMNS and card != pile[-1]:
        return f"Only the top card of the {source} can be played."
    if move.to == FOUNDATION:
        if card != pile[-1]:
            return f"The {card_label(card)} is covered by the {card_label(pile[pile.index(card) + 1])}."
        return _foundation_needs(position, suit_of(card))
    return _why_not_on_column(position, move, source)


def _why_not_on_column(position: Position, move: Move, source: str) -> str:
    card, rules = move.card, position.rules
    pile = position.piles()[source]
    if not 0 <= move.to < len(position.columns):
        return f"There is no column {move.to + 1} in this game."
    if source == move.target:
        return f"The {card_label(card)} is already in column {source}."
    if rank_of(card) == position.base:
        return f"The {card_label(card)} starts a foundation and can go nowhere else."
    if source in COLUMNS and not can_lift(rules, pile.index(card), len(pile)):
        part = "" if rules.moves == "piles" else " or its top card"
        return f"Only a whole column{part} can move to another column."
    if position.columns[move.to]:
        return column_needs(position, card)
    if source in COLUMNS and card == pile[0]:
        return "A whole column cannot move into a space."
    if rules.spaces == "waste-forced":
        return "This space waits for the next card drawn."
    return "A space can only be filled from the waste."


def _foundation_needs(position: Position, suit: int) -> str:
    count = position.foundations[suit]
    if not count:
        return f"A foundation starts with {with_article(RANK_NAMES[position.base])} in this game."
    wanted = suit * 13 + (position.base + count) % 13
    return f"The {SUIT_NAMES[suit]} foundation needs the {card_label(wanted)} next."


def column_needs(position: Position, card: Card) -> str:
    """What the card can be built on: `A red 7 needs a black 8.`"""
    above = (rank_of(card) + 1) % 13
    name, wanted = RANK_NAMES[rank_of(card)], RANK_NAMES[above]
    if position.rules.build == "suit":
        return f"The {card_label(card)} needs the {card_label(suit_of(card) * 13 + above)}."
    if position.rules.build == "alternate":
        own, other = ("red", "black") if is_red(card) else ("black", "red")
        name, wanted = f"{own} {name}", f"{other} {wanted}"
    return f"{with_article(name).capitalize()} needs {with_article(wanted)}."
