"""A puzzle's goal, a hint, and how a try went. mistakes.py says why one has failed."""

from game.engine import Position
from game.learn.puzzles import LEVELS, Goal, Puzzle
from game.text.cards import label
from game.text.catalogue import Phrase, Text, say, say_counted
from game.text.faults import excerpt

LEARN = Phrase("Learn")
PUZZLES = Phrase("Puzzles")
NEXT_PUZZLE = Phrase("Next puzzle")
SHARE = Phrase("Share")
SHARE_PUZZLE = Phrase("Share this puzzle")
TAKEN_BACK = Phrase("Your wrong move has been taken back.")
GONE_BACK = Phrase("The cards have gone back to where the hint starts.")
WAS_WRONG = Phrase("The move that you took back was a wrong one, so it counts as a miss.")
CHECKING = Phrase("Checking your move…")
TRY_AGAIN = Phrase("Try again")
FINISH = Phrase("Finish")
SOLVED = Phrase("Solved!")
FIRST_TRY = Phrase("Solved at the first try!")
MET_BEFORE = Phrase("You have met this one before, so it does not count again.")
GOT_THERE = Phrase("You got there. Only a first try with no hint moves you up.")
DUG_OUT = Phrase("You have found the way")
ONLY_UP = Phrase("All that is left is to send the cards up.")
CANNOT_CHECK = Phrase("Your moves cannot be checked just now, but a solution will still count.")

HOW_THEY_WORK = Phrase("How puzzles work")
# Translators: a play is any move but a draw from the stock.
THE_GOAL = Phrase(
    "Free the reserve’s card in so many plays, or win the ending. A play is any move but a draw. "
    "You have seen every card that you need, and any solution counts."
)
# Translators: a tap on three small cards draws from the stock until they are turned over.
THE_SHORT_CUT = Phrase("Tap a packet to draw to it.")

# Translators: these describe small cards in the stock memory.
THE_COLOURS = Phrase("Outlined cards come up on this pass, white ones on the next.")
A_HINT_IS_A_MISS = Phrase("A hint or a wrong move counts as a miss.")

WRONG: dict[Goal, Phrase] = {
    "reserve": Phrase("Now it cannot be done"),
    "win": Phrase("Now it cannot be won"),
    "better": Phrase("There is a better move"),
}


def puzzle_name(name: str) -> Text:
    return say("Puzzle {number}", number=name)


def level(number: int) -> Text:
    if number < LEVELS[-1]:
        return say("Level {number}", number=number)
    # Translators: the hardest level of puzzles, with a pun on fiend.
    return say("Level {number}: fiendish", number=number)


def no_such_puzzle(name: str) -> Text:
    return say("There is no puzzle “{name}”. Check the link, or update the game.", name=excerpt(name))


def goal(puzzle: Puzzle, start: Position) -> Text:
    if puzzle.goal == "win":
        return say("Win this ending")
    if puzzle.goal == "better":
        return say("Find a better move")
    # Translators: get the reserve's top card out of the reserve. A play is any move but a draw.
    one = label(start.reserve[-1])
    return say_counted(
        "Free the {card} in {count} play", "Free the {card} in {count} plays", puzzle.plays, card=one
    )


def advice(puzzle: Puzzle, plays_made: int) -> Text:
    if puzzle.goal == "win":
        return say("Every card is known, and there is a way.")
    if not plays_made:
        # Translators: drawing from the stock does not count as a play.
        return say("Get it out of the reserve. Drawing does not count.")
    return say_counted("{count} play left.", "{count} plays left.", max(puzzle.plays - plays_made, 0))


def level_reached(number: int) -> Text:
    return say("That takes you up to level {number}.", number=number)


def still_to_solve(count: int, level: int) -> Text:
    if not count:
        return say("You are at the highest level.")
    return say_counted(
        "Solve {count} more at level {level} to move up.",
        "Solve {count} more at level {level} to move up.",
        count,
        level=level,
    )
