"""Stores a picture of the table for static/js/paint.js to show at the next start. Losing it is harmless."""

import json

from game.engine import card_code
from game.play.view import View
from game.web import language
from game.web.board import back_class
from game.web.browser import LocalStorage, StorageError

KEY = "demon:paint"


def store_picture(
    storage: LocalStorage, view: View, look: dict[str, str], shape: dict[str, str], text: dict[str, str]
) -> None:
    piles = {
        pile.name: [(back_class(pile.name), place, "") for place in range(pile.backs)]
        + [("card", place, card_code(card)) for card, place, shown in pile.places() if shown]
        for pile in view.piles
    }
    picture = {
        "v": 1,
        "look": look,
        "shape": shape,
        "language": language.in_use(),
        "text": text,
        "piles": piles,
    }
    try:
        storage.set(KEY, json.dumps(picture))
    except StorageError:
        pass  # the store tells the player about storage that is full or blocked
