"""The sentences that explain a wrong move, in a review and in Learn: what it did, and why that mattered.

An explanation has at most 30 words and names at most three cards. Each sentence has a checker in
tools/claims/explanations.py, which tests it against the engine.
"""

from game.coach.facts import Cause, Kind, Loss, Mistake, Obstacle
from game.text.catalogue import Phrase, Text, say, say_counted, sentences
from game.text.hints import explained, goal, labels

_KINDS: dict[Kind, Phrase] = {
    # Translators: a "group of three" is the cards that one draw turns. Only its top card can be played.
    "packets": Phrase("The groups of three shifted"),
    "passed": Phrase("Passed a needed card"),
    "sent-up": Phrase("Sent a card up too soon"),
    # Translators: "twins" are the two cards of one rank and colour, such as the black nines.
    "twin": Phrase("Played the wrong twin"),
    "covered": Phrase("Covered a needed card"),
    "space": Phrase("A space at the wrong moment"),
    "blind": Phrase("Played before seeing the stock"),
    "dead-end": Phrase("Left a card with no way out"),
    "other": Phrase("Missed a better plan"),
}
# How the move changed the stock, and then what that did to a card there.
_SHIFTS: dict[Kind, Phrase] = {
    "packets": Phrase("Taking the {moved} shifted the groups of three."),
    "passed": Phrase("The {moved} went up, shifting the groups of three."),
    "space": Phrase("The space took the {moved} from the waste."),
}
_IN_THE_STOCK = {
    "out-of-reach": Phrase("After that, drawing would not bring up the {card}."),
    "not-brought-up": Phrase("After that, playing the {via} would no longer bring up the {card}."),
    "no-way-back": Phrase("After playing the {via}, you could not draw to the {card}."),
    "not-in-plan": Phrase("The better plan brings up the {card}; the same plays no longer would."),
    "too-early": Phrase("The {card} was in reach, but not when the better plan needed it."),
}
_PASSED = {
    "out-of-reach": Phrase("You turned past the {card}, and drawing would not bring it up again."),
    "next-pass": Phrase("You turned past the {card}, and getting back to it costs a pass."),
}
_OBSTACLES = {
    "place-gone": Phrase("Sending up the {moved} took away a place for the {card}."),
    "place-taken": Phrase("The {moved} took the place where the {card} could have gone."),
    "space-taken": Phrase("The {moved} took the space where the {card} could have gone."),
    "covered": Phrase("The {moved} covered the {card}, which had to go up."),
    "space-too-soon": Phrase("The space took the {moved}. Made later, it would have taken the {card}."),
    "could-wait": Phrase("The {card} could have waited until you had seen the stock. Looking is free."),
    "taken-blind": Phrase("Taking the {card} shifted the groups of three before you had seen the stock."),
    "wasted": Phrase("Moving the {card} did not help."),
}
_LOSSES = {
    "needed": Phrase("You needed the {key} to reach the {card}."),
    "stranded": Phrase("The reserve’s {card} then had no way out."),
    "luck": Phrase("That left you relying on luck."),
    # Translators: "it" is the card that the sentence before ends with.
    "helps": Phrase("It could have helped to free the {card}, still hidden in the reserve."),
    "to-come": Phrase("The {card} was still to come."),
    "never-played": Phrase("The {card} could then never be played."),
    "never-up": Phrase("The {card} could then never go up."),
    "too-far": Phrase("From here, no route is short enough."),
}
_MOST_CARDS = 3


def kind_name(kind: Kind) -> Text:
    return _KINDS[kind]()


def why(mistake: Mistake) -> Text:
    """The explanation of a mistake. Where no cause was found, it only points to the better plan."""
    return explanation(mistake.cause) or say("The coach had a different plan here.")


def explanation(cause: Cause) -> Text:
    """What a move did, and why that mattered. It is empty if no cause was found."""
    return sentences(
        _obstacle(cause, cause.obstacle) if cause.obstacle else "",
        _loss(cause, cause.loss) if cause.loss else "",
    )


def instead(mistake: Mistake) -> Text:
    """The better move as a hint gives it. If the mistake stranded the reserve's card, also its way out."""
    target = mistake.aim
    if target and target.card == mistake.cause.stranded and target.plays > 1:
        return sentences(explained(mistake.advice), goal(target))
    return explained(mistake.advice)


def _obstacle(cause: Cause, obstacle: Obstacle) -> Text:
    cards = labels(moved=cause.moved, card=obstacle.card, via=obstacle.via)
    if obstacle.how in _OBSTACLES:
        return _OBSTACLES[obstacle.how](**cards)
    if obstacle.card == cause.moved:
        return _PASSED[obstacle.how](**cards)
    return sentences(_SHIFTS[cause.kind](**cards), _IN_THE_STOCK[obstacle.how](**cards))


def _loss(cause: Cause, loss: Loss) -> str:
    cards = labels(card=loss.card, key=cause.obstacle.card if cause.obstacle else None)
    if len({cause.moved, *cause.cards}) > _MOST_CARDS:
        return say("The reserve could then never be emptied.") if loss.what in ("needed", "stranded") else ""
    if loss.what == "luck" and cause.obstacle is None:
        return say("If the {card} came next in the reserve, your move would leave it no way out.", **cards)
    if loss.what == "plays-short":
        return sentences(
            say_counted(
                "The {card} still needs {count} play.",
                "The {card} still needs {count} plays.",
                loss.plays,
                **cards,
            ),
            # Translators: counts plays.
            say_counted("You have {count} left.", "You have {count} left.", loss.plays - 1),
        )
    return _LOSSES[loss.what](**cards)
