"""The words of the stock memory, which shows the cards of the stock that have been seen."""

from typing import Literal, TypeAlias

from game.coach.memory import Remembered
from game.engine import Card
from game.text.cards import spoken
from game.text.catalogue import Phrase, Text, say_counted

CardMark: TypeAlias = Literal["on-top", "surfaces", "this-pass", "if-taken", "buried"]

ORDER = Phrase("The stock, in the order of the next pass")

_MARKS: dict[CardMark, Phrase] = {
    "on-top": Phrase("{card}, on top of the waste"),
    "surfaces": Phrase("{card}, comes up next pass"),
    "this-pass": Phrase("{card}, comes up on this pass"),
    "if-taken": Phrase("{card}, comes up if you take the waste’s card"),
}


def state(known: Remembered, on_top: bool) -> CardMark:
    """How a card is marked. Of several marks that apply, the most useful is chosen."""
    if on_top:
        return "on-top"
    if known.surfaces:
        return "surfaces"
    if known.this_pass:
        return "this-pass"
    return "if-taken" if known.if_taken else "buried"


def remembered(card: Card, how: CardMark) -> Text:
    return _MARKS[how](card=spoken(card)) if how in _MARKS else spoken(card)


def unseen(count: int) -> Text:
    return say_counted("{count} unseen", "{count} unseen", count)
