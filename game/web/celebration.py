"""The win: the whole deck wheels round the beaten demon."""

from game.engine import FOUNDATIONS, card_code
from game.web.board import Board, box_of
from game.web.dom import by_id, el


def celebrate(board: Board, wait: float) -> None:
    """`wait` is how many beats the last cards need to land."""
    stage = by_id("celebration")
    whole, boxes = box_of(stage), board.boxes()
    cards = []
    for order in range(52):
        pile = FOUNDATIONS[order % 4]
        box = boxes[pile]
        x, y = (box.left + box.right - whole.right) / 2, (box.top + box.bottom - whole.bottom) / 2
        card = el("div.card", data_face=card_code(board.views[pile].faces[12 - order // 4]))
        size = f"--w:{box.right - box.left}px;--h:{box.bottom - box.top}px"
        card.style.cssText = f"{size};--from:{x}px {y}px;--order:{order};--wait:{wait}"
        cards.append(card)
    stage.replaceChildren(*cards)
