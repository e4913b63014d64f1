"""What is said when a game is won, stuck, ready to finish, or somebody else's."""

from game.engine.game import Game
from game.engine.legal import can_draw
from game.engine.rules import CARD_PAYS, STAKE
from game.text.catalogue import Phrase, Text, say, say_counted, sentences
from game.text.formats import clock

NOTHING_TO_DECIDE = Phrase("Nothing is left to decide.")
BEATEN = Phrase("The demon is beaten")
STUCK = Phrase("You are stuck")
STUCK_AT_ONCE = Phrase("Stuck from the start")
THEIRS = Phrase("Someone’s game")
PLAY_IT_FIRST = Phrase("Play the deal first")

BUTTONS = {
    "finish": Phrase("Finish"),
    "next-deal": Phrase("Next deal"),
    "review": Phrase("Review"),
    "share": Phrase("Share"),
    "statistics": Phrase("Statistics"),
    "undo": Phrase("Take back"),
    "restart": Phrase("Restart"),
    "watch-theirs": Phrase("Watch it"),
}


def won(game: Game) -> Text:
    if not game.practice:
        remark = say("With undo or hints.") if game.helped else say("No undo, no hints.")
    elif game.day:
        remark = say("A second go counts for the calendar, but not in your statistics.")
    else:
        remark = say("Practice games do not count.")
    time = clock(game.seconds)
    result = say_counted(
        "Won in {time}, with {count} move.", "Won in {time}, with {count} moves.", game.cursor, time=time
    )
    return sentences(result, remark, _takings(game))


def honours(*, best_time: bool, fewest_moves: bool, streak: int, daily_streak: int, full_month: bool) -> Text:
    return sentences(
        say("Your best time.") if best_time else "",
        say("Your fewest moves.") if fewest_moves else "",
        say_counted("{count} win in a row.", "{count} wins in a row.", streak) if streak > 1 else "",
        say_counted("Daily streak: {count} day.", "Daily streak: {count} days.", daily_streak)
        if daily_streak
        else "",
        say("Every day won. The month’s medal is yours.") if full_month else "",
    )


def stuck(game: Game) -> Text:
    # The game can end with most of the stock unseen, which looks like a mistake unless it is explained.
    position = game.position
    cause = (
        say("No draw can turn up a card that plays.") if can_draw(position) else say("No move frees a card.")
    )
    placed = say("You placed {number} of 52.", number=position.placed) if game.cursor else ""
    return sentences(cause, _takings(game) or placed)


def theirs(game: Game) -> Text:
    if game.outcome == "won":
        return say_counted(
            "They won this deal in {count} move.", "They won this deal in {count} moves.", game.cursor
        )
    if game.outcome == "stuck":
        placed = game.position.placed
        return say_counted(
            "They got stuck with {count} card up.", "They got stuck with {count} cards up.", placed
        )
    return say_counted(
        "This is how it stood after {count} move. Playing on from here is practice.",
        "This is how it stood after {count} moves. Playing on from here is practice.",
        game.cursor,
    )


def _takings(game: Game) -> str:
    if not game.staked:
        return ""
    placed = game.position.placed
    paid = CARD_PAYS * placed
    if paid > STAKE:
        return say_counted(
            "{count} card paid {paid}, so you are up {gain} on this deal.",
            "{count} cards paid {paid}, so you are up {gain} on this deal.",
            placed,
            paid=paid,
            gain=paid - STAKE,
        )
    return say_counted(
        "{count} card paid {paid}, so you are down {loss} on this deal.",
        "{count} cards paid {paid}, so you are down {loss} on this deal.",
        placed,
        paid=paid,
        loss=STAKE - paid,
    )
