"""A newcomer's tips, each given once, at the moment it matters."""

from collections.abc import Iterator, Sequence

from game.engine import COLUMNS, FOUNDATION, Position, Step, card_label, legal_moves
from game.engine.cards import RANK_NAMES, rank_of, with_article
from game.play.view import Message

_ACE, _KING = 0, 12
_ROOMY = 7  # a taller column leaves a small phone no room for a tip


def next_tip(position: Position, steps: Sequence[Step], seen: list[str]) -> tuple[str, Message] | None:
    """The name and words of a tip that fits the position and the steps that led to it."""
    if max(map(len, position.columns)) > _ROOMY:
        return None
    for name, title, text in _fitting(position, steps):
        if name not in seen:
            return name, Message("tip", text, title, closable=True)
    return None


def _fitting(position: Position, steps: Sequence[Step]) -> Iterator[tuple[str, str, str]]:
    base = with_article(RANK_NAMES[position.base])
    yield (
        "base",
        f"Foundations start with {base}",
        "Build all four up in suit to win. Tap or drag a card to play it, or tap the stock to draw.",
    )
    if any(step.source == "reserve" and step.target in COLUMNS for step in steps[1:]):
        yield (
            "reserve",
            "The reserve fills spaces",
            "That pile is the demon. Play its top card whenever you can: emptying it is most of the battle.",
        )
    if steps and steps[0].source == "stock" and position.rules.draw == 3:
        yield (
            "draw",
            "Cards come in threes",
            "Only the top one can be played. Taking a card changes which ones come up on the next pass.",
        )
    for move in legal_moves(position):
        up = move.to == FOUNDATION
        if up and rank_of(move.card) == _ACE != position.base:
            yield (
                "corner",
                "Turn the corner",
                f"An ace follows a king, so the {card_label(move.card)} can go up.",
            )
        elif move.to >= 0 and rank_of(move.card) == _KING and position.columns[move.to]:
            yield (
                "corner",
                "Turn the corner",
                f"A king goes on an ace, so the {card_label(move.card)} can move.",
            )
