"""Reads the deal files of the solver Solvitaire: JSON, with each pile's top card last."""

import json

from game.decks.piles import check_layout
from game.decks.tokens import card_of
from game.engine.cards import Card
from game.engine.errors import Fault, NotationError
from game.engine.rules import Rules


def solvitaire_cards(text: str, rules: Rules | None) -> list[Card]:
    """The cards of a Solvitaire deal, in dealing order."""
    try:
        piles, end = json.JSONDecoder().raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise NotationError(Fault("not-json", numbers=(error.lineno,))) from None
    except (RecursionError, ValueError):
        raise NotationError(Fault("not-a-deal-file")) from None
    if "legal" in piles and "tableau piles" not in piles:
        raise NotationError(Fault("a-position"))
    if "{" in text[end:]:  # a note may follow, but not another deal
        raise NotationError(Fault("several-deals"))

    def pile(name: str) -> list[Card]:
        listed = piles.get(name, [] if name == "waste" else None)
        if not isinstance(listed, list) and listed != "":  # an empty pile is exported as ""
            raise NotationError(Fault("no-such-pile", name=name))
        flat = [item for entry in listed for item in (entry if isinstance(entry, list) else [entry])]
        return [_card(str(item)) for item in flat if item != ""]

    reserve, up, columns = pile("reserve"), pile("foundations"), pile("tableau piles")
    stock = pile("waste") + pile("stock")[::-1]
    return check_layout({"reserve": reserve, "foundations": up, "columns": columns, "stock": stock}, rules)


def _card(typed: str) -> Card:
    if not (token := card_of(typed.rstrip("\ufe0e\ufe0f"))):
        raise NotationError(Fault("not-a-card", typed))
    return token.value
