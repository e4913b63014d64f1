"""Animates a win: the whole deck wheels round the beaten demon."""

from game.engine import FOUNDATIONS, card_code
from game.web.board import Board, box_of
from game.web.dom import by_id, el


def celebrate(board: Board, wait: float) -> None:
    """Play the win's animation, after the `wait` beats that the last cards need to land."""
    stage = by_id("celebration")
    whole, boxes = box_of(stage), board.boxes()
    width = boxes["stock"].right - boxes["stock"].left
    height = boxes["stock"].bottom - boxes["stock"].top
    stage.style.cssText = f"--w:{width}px;--h:{height}px;--wait:{wait}"
    cards = []
    for order in range(52):
        pile = FOUNDATIONS[order % 4]
        box = boxes[pile]
        x, y = (box.left + box.right - whole.right) / 2, box.top + (height - whole.bottom) / 2
        card = el("div.card", data_face=card_code(board.views[pile].faces[12 - order // 4]))
        card.style.cssText = f"--from:{x}px {y}px;--order:{order}"
        cards.append(card)
    stage.replaceChildren(*cards)
