"""The messages about starting a game, leaving one, and a link that cannot be opened."""

from game.counting import Cost
from game.engine.errors import InputError
from game.engine.rules import STAKE
from game.text.catalogue import Phrase, Text, say, sentences

BAD_LINK = Phrase("That link cannot be opened")
SEARCHING = Phrase("Finding a winnable deal for these rules…")
CANCEL = Phrase("Cancel")
TAKE_RANDOM = Phrase("Take a random deal")
NONE_FOUND = Phrase("No winnable deal was found. Try again, or take a random deal.")
PLAYED_ON = Phrase("You played on, so this game stays. Choose New when you want the next.")
PLAYED_ELSEWHERE = Phrase("You have played this deal before, so this go is practice.")
SEEN_SINCE = Phrase("You have seen this deal’s hidden cards since, so the game goes on as practice.")

_COSTS: dict[Cost, Phrase] = {
    "practice": Phrase("Your game is practice, so leaving it does not count."),
    "already-won": Phrase("You have already won your game, and that win stands."),
    "stake": Phrase("A new deal does not refund your stake."),
    "loss": Phrase("A new deal counts your game as a loss."),
    "loss-and-stake": Phrase("A new deal counts your game as a loss, and does not refund your stake."),
}


def cost_of_leaving(cost: Cost) -> str:
    return _COSTS[cost]() if cost in _COSTS else ""


def stake_note() -> Text:
    return say("Each deal costs {stake} in play money.", stake=STAKE)


def stake_question() -> tuple[str, str, str, str]:
    return say("Play this Casino deal?"), stake_note(), say("Stake {stake}", stake=STAKE), say("Not now")


def bad_link(error: InputError, has_a_game: bool) -> Text:
    from game.text.faults import fault

    return sentences(fault(error), say("Your own game is as you left it.") if has_a_game else "")
