"""The words for results that friends share.

A friend's name is only ever a label, since no sentence could agree with it in every language.
"""

from typing import Literal, NamedTuple, TypeAlias

from game.storage.reviews_and_scores import Aid, Score
from game.text import formats
from game.text.catalogue import Phrase, Text, joined, say, say_counted, sentences

Ground: TypeAlias = Literal["attempt", "cards", "help", "moves", "time"]
GROUNDS: tuple[Ground, ...] = ("attempt", "cards", "help", "moves", "time")


class Comparison(NamedTuple):
    """How the player's result compares with a friend's."""

    ahead: bool
    ground: Ground | None  # what decided it; None for a tie


UNREADABLE = Phrase("The result in that link cannot be read, so here is just the deal.")
# Translators: a button that takes up a friend's challenge.
ACCEPT = Phrase("Play", "button")
COMPARE = Phrase("Compare")
RESULTS = Phrase("Results")
# Translators: the headings of two columns of results.
YOU = Phrase("You")
FRIEND = Phrase("Your friend")
CARDS = Phrase("Cards up")
MOVES = Phrase("Moves")
TIME = Phrase("Time")
HELP = Phrase("Undo or hints")
NOT_YET = Phrase("Finish your game to compare.")
NAME = Phrase("Your name, if you like")
SEND = Phrase("Challenge a friend")
SEND_BACK = Phrase("Send yours back")
COPIED = Phrase("Result copied. Paste it into a message.")

# Translators: whether undo or hints were used in a game. A game that is practice is a second go at its deal.
AIDS: dict[Aid, Phrase] = {"clean": Phrase("No"), "helped": Phrase("Yes"), "practice": Phrase("Practice")}
_AID_REMARKS: dict[Aid, Phrase] = {
    "clean": Phrase("No undo, no hints."),
    "helped": Phrase("With undo or hints."),
    "practice": Phrase("Not a first attempt."),
}
_THEIR_AID: dict[Aid, Phrase] = {
    # Translators: "that" is the friend's result.
    "clean": Phrase("That was without undo or hints."),
    "helped": Phrase("That was with undo or hints."),
    "practice": Phrase("That was not a first attempt."),
}
_VERDICTS: dict[tuple[bool, Ground | None], Phrase] = {
    (True, "attempt"): Phrase("You win: yours was a first attempt."),
    (True, "cards"): Phrase("You win, with more cards up."),
    (True, "help"): Phrase("You win, with no undo or hints."),
    (True, "moves"): Phrase("You win, in fewer moves."),
    (True, "time"): Phrase("You win, in less time."),
    (False, "attempt"): Phrase("Your friend wins: yours was not a first attempt."),
    (False, "cards"): Phrase("Your friend wins, with more cards up."),
    (False, "help"): Phrase("Your friend wins, with no undo or hints."),
    (False, "moves"): Phrase("Your friend wins, in fewer moves."),
    (False, "time"): Phrase("Your friend wins, in less time."),
    (False, None): Phrase("You and your friend are level."),
}


def challenge(name: str) -> Text:
    # Translators: {name} is whatever the friend typed, so it cannot be declined.
    return say("A challenge from {name}", name=name) if name else say("A challenge from a friend")


def reply(name: str) -> Text:
    return say("A result from {name}", name=name) if name else say("A result from a friend")


def to_beat(score: Score) -> Text:
    if score.placed == 52:
        target = say_counted(
            "To beat: a win in {count} move.", "To beat: a win in {count} moves.", score.moves
        )
    else:
        target = say_counted("To beat: {count} card up.", "To beat: {count} cards up.", score.placed)
    return sentences(target, _THEIR_AID[score.aid]())


def verdict(standing: Comparison) -> Text:
    return _VERDICTS[standing]()


def result(score: Score) -> Text:
    if score.placed == 52:
        figures = say_counted(
            "Won in {time}, with {count} move.",
            "Won in {time}, with {count} moves.",
            score.moves,
            time=formats.clock(score.seconds),
        )
    else:
        figures = say_counted("{count} card up, of 52.", "{count} cards up, of 52.", score.placed)
    return sentences(figures, _AID_REMARKS[score.aid]())


def shared(heading: str, score: Score, *, replying: bool) -> Text:
    """A result as text to send. It names no card and no move, and each square stands for four cards up."""
    squares = ("🟩" * (score.placed // 4)).ljust(13, "⬜")
    close = say("See how we compare:") if replying else say("Can you beat that?")
    return joined("\n", [f"😈 {heading}", squares, result(score), close])
