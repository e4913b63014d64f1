"""What is said when a game is won, stuck or ready to finish."""

from game.play.game import Game
from game.play.names import clock_text
from game.play.speech import counted
from game.play.view import Message

FINISH = Message("finish", "Nothing is left to decide.", actions=(("Finish", "finish"),))


def won(game: Game) -> Message:
    remark = ""
    if game.practice:
        remark = " Practice games do not count."
    elif not game.helped:
        remark = " No undo, no hints."
    text = f"Won in {clock_text(game.seconds)}, with {counted(game.cursor, 'move')}.{remark}"
    actions = (
        ("Next deal", "next-deal"),
        ("Review", "review"),
        ("Share", "share"),
        ("Statistics", "statistics"),
    )
    return Message("won", text, "The demon is beaten", actions, closable=True)


def stuck(game: Game) -> Message:
    text = f"No draw or move can free another card. You placed {game.position.placed} of 52."
    take_back = () if game.rules.stakes else (("Take back", "undo"),)
    actions = (("Review", "review"), *take_back, ("Restart", "restart"), ("Next deal", "next-deal"))
    return Message("stuck", text, "You are stuck", actions, closable=True)
