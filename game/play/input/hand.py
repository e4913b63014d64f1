"""The commands of taps, drops and keys on the cards, in any mode that takes moves."""

from game.engine import COLUMNS, DRAW, FOUNDATIONS, Card, Move, legal_moves
from game.engine.errors import Refusal
from game.engine.refusals import why_it_stays, why_not
from game.play.effects import Effects, Hold, MakeMove, Refuse
from game.play.input import aim
from game.play.input.aim import Box
from game.play.state import Context


def play(context: Context, move: Move) -> Effects:
    """Make the move, or say why it cannot be made."""
    position = context.shown.position
    if move in legal_moves(position):
        return [MakeMove(move)]
    return _refuse(context, why_not(position, move), None if move == DRAW else move.card)


def tap(context: Context, pile: str, card: Card | None) -> Effects:
    """A tap on a card, or on an empty pile."""
    picks_up = context.held is not None or context.settings["tap"] == "select"
    if card is None or pile in FOUNDATIONS or picks_up:
        return choose(context, pile, card)
    return _play_best(context, card)


def would_act(context: Context, pile: str, card: Card | None) -> bool:
    """Whether that tap would move a card or pick one up."""
    return context.takes_moves and any(
        isinstance(effect, MakeMove) or (isinstance(effect, Hold) and effect.card is not None)
        for effect in tap(context, pile, card)
    )


def choose(context: Context, pile: str, card: Card | None = None) -> Effects:
    """Pick a card up, or put the held one down here."""
    position, held = context.shown.position, context.held
    if pile == "stock":
        return play(context, DRAW)
    if card is not None and pile not in COLUMNS:
        card = position.piles()[pile][-1]  # no other can move
    if held is not None and pile == position.pile_of(held):
        return _play_best(context, held) if card is None else [Hold(None if card == held else card)]
    if held is not None and (move := aim.move_to(held, pile)):
        meant = held_moves(context).get(move.target)
        if meant or card is None or not aim.moves_of(position, card):
            return play(context, meant or move)
    cards = position.piles().get(pile)
    if pile in FOUNDATIONS or not cards:
        return [Hold(None)]
    return [Hold(cards[-1], whole_pile=True) if card is None else Hold(card)]


def drop(context: Context, card: Card, pile: str | None) -> Effects:
    """Let go of a dragged card over a pile."""
    move = aim.move_to(card, pile) if pile and pile != context.shown.position.pile_of(card) else None
    return [Hold(None)] if move is None else play(context, move)


def drop_at(
    context: Context, card: Card, box: Box, pointer: tuple[float, float], piles: dict[str, Box]
) -> Effects:
    """Let go of a dragged card at a place on the screen."""
    return drop(context, card, aim.landing(context.shown.position, card, box, pointer, piles))


def reach(context: Context, deeper: int) -> Effects:
    """Hold one card more, or one fewer, of the held column."""
    position, held = context.shown.position, context.held
    if held is None or position.pile_of(held) not in COLUMNS:
        return []
    cards = position.piles()[position.pile_of(held)]
    return [Hold(cards[min(max(cards.index(held) - deeper, 0), len(cards) - 1)])]


def targets_of(context: Context, card: Card) -> list[str]:
    """The piles that the card can move to."""
    return [move.target for move in aim.moves_of(context.shown.position, card)]


def held_moves(context: Context) -> dict[str, Move]:
    """The moves of the held card, by the pile that each goes to."""
    if context.held is None:
        return {}
    find = aim.pile_moves if context.holds_whole_pile else aim.moves_of
    return {move.target: move for move in find(context.shown.position, context.held)}


def _play_best(context: Context, card: Card) -> Effects:
    position = context.shown.position
    if move := aim.best_move(position, card):
        return [MakeMove(move)]
    return _refuse(context, why_it_stays(position, card), card)


def _refuse(context: Context, reason: Refusal, card: Card | None) -> Effects:
    from game.text.refusals import refusal

    return [Refuse(refusal(reason), card)] if context.takes_moves else []
