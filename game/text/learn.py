"""The words of the Learn sheet, and for the player's own mistakes as puzzles."""

from game.text import formats, puzzles
from game.text.catalogue import Phrase, Text, joined, say, say_counted

LADDER = Phrase("The ladder of demons")
CHALLENGE = Phrase("Challenge", "a demon")
GUIDED_START_DETAIL = Phrase("Every kind of move, in two minutes.")
DONE = Phrase("Finished", "of a lesson")
STARRED = Phrase("Finished with no hints", "of a lesson")
PICK_A_LEVEL = Phrase("Or pick a level")
MISTAKES = Phrase("Your mistakes")
FROM_YOUR_GAME = Phrase("From a game of yours")
NEXT_MISTAKE = Phrase("Next mistake")
SEE_THE_LESSON = Phrase("See the lesson")
PUT_RIGHT = Phrase("You have put it right, so it will not come back.")


def record(level: int, solved: int) -> Text:
    """The player's level, and how many puzzles they have solved at the first try."""
    # Translators: counts puzzles.
    count = say_counted("{count} solved at the first try", "{count} solved at the first try", solved)
    return joined(" · ", (puzzles.level(level), count if solved else ""))


def lessons(done: int, count: int) -> Text:
    # Translators: how many are finished.
    return say("Lessons: {number} of {count}", number=done, count=count) if done else say("Lessons")


def due(count: int) -> Text:
    # Translators: counts mistakes.
    return say_counted("{count} is waiting to be put right.", "{count} are waiting to be put right.", count)


def none_due(next_day: str | None) -> Text:
    if next_day:
        return say("The next comes back on {day}.", day=formats.in_use.day(next_day))
    return say("Mistakes from your games come back here as puzzles.")


def comes_back(days: int) -> Text:
    return say_counted("It will come back in {count} day.", "It will come back in {count} days.", days)
