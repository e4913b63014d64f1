"""The demons of the ladder: their names, what beats each, and what each says."""

from typing import NamedTuple

from game.learn.ladder import DUELS, RUN, Demon
from game.text.catalogue import Phrase, Text, say, say_counted


class DemonWords(NamedTuple):
    name: Phrase
    taunt: Phrase
    last_words: Phrase  # on being beaten


CHOOSE_HARD = Phrase("Choose a Hard deal")
SEE_THE_LADDER = Phrase("See the ladder")

WORDS: dict[Demon, DemonWords] = {
    "flicker": DemonWords(
        # Translators: each demon has a name, a taunt and last words. Keep the name playful.
        Phrase("Flicker", "demon"),
        Phrase("“Don’t think. Just tap.”"),
        Phrase("“You looked ahead! Nobody looks ahead.”"),
    ),
    "snatch": DemonWords(
        Phrase("Snatch", "demon"),
        Phrase("“Go on, take it.”"),
        Phrase("“But it was right there! Why didn’t you take it?”"),
    ),
    "tangle": DemonWords(
        Phrase("Tangle", "demon"),
        Phrase("“Pull any thread you like.”"),
        Phrase("“I spent all night on that knot.”"),
    ),
    "dusk": DemonWords(
        Phrase("Dusk", "demon"),
        Phrase("“Nearly home. Do relax.”"),
        Phrase("“They usually doze off at the end.”"),
    ),
    "riddle": DemonWords(
        Phrase("Riddle", "demon"),
        Phrase("“How far can you see?”"),
        Phrase("“Who told you the answer?”"),
    ),
    "brimstone": DemonWords(
        Phrase("Brimstone", "demon"),
        Phrase("“Puzzles are for imps.”"),
        Phrase("“Not even one undo. I feel quite cold.”"),
    ),
    "scratch": DemonWords(
        # Translators: a folk name for the Devil himself.
        Phrase("Old Scratch", "demon"),
        Phrase("“I invented this game.”"),
        Phrase("“Take the crown. I shall take up chess.”"),
    ),
}


def challenge(demon: Demon) -> Text:
    if demon == "flicker":
        return say("Finish the first three lessons with no hints.")
    if demon == "brimstone":
        return say("Win a Hard deal of Demon with no undo and no hint.")
    level, goal = DUELS[demon]
    if goal == "win":
        return say("Win three level {level} endings in a row, each at the first try.", level=level)
    if goal == "reserve":
        # Translators: puzzles whose goal is to free the reserve's card.
        return say("Solve three level {level} reserve puzzles in a row, each at the first try.", level=level)
    return say("Solve three level {level} puzzles in a row, each at the first try.", level=level)


def beaten(demon: Demon) -> Text:
    return say("You have beaten {name}!", name=WORDS[demon].name())


def still_to_solve(count: int) -> Text:
    return say_counted(
        "{count} more in a row beats this demon.", "{count} more in a row beat this demon.", count
    )


def run(demon: Demon, solved: int) -> Text:
    """How many puzzles in a row have been solved against a demon."""
    # Translators: puzzles solved in a row against a demon, as in "Snatch: 2 of 3".
    return say("{name}: {number} of {count}", name=WORDS[demon].name(), number=solved, count=RUN)


def standing(demon: Demon, is_beaten: bool) -> Text:
    """A demon's name, and whether it is beaten."""
    return beaten(demon) if is_beaten else WORDS[demon].name()
