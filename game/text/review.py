"""The words for what a review finds: its summary, verdicts, luck and decisions, and a second try's grade.

Each sentence has a checker in tools/claims/review.py, which tests it against the engine.
"""

from game.coach.facts import Attempt, Blow, Decision, Review
from game.engine import DRAW, FOUNDATION, Move, Position
from game.text import formats
from game.text.cards import label
from game.text.catalogue import Phrase, Text, say, say_counted, sentences
from game.text.mistakes import why

_STORIES = {
    "won": Phrase("Won, with no clear mistake."),
    "left": Phrase("Unfinished, with a good chance left: {chance}."),
    "thrown": Phrase("Thrown away at move {number}."),
    "mistakes": Phrase("Move {number} cost you the most."),
    "hasty": Phrase("No big mistake, but playing before you had seen the stock cost you."),
    "slips": Phrase("No big mistake, but small slips added up."),
    "fading": Phrase("Unfinished, with a small chance left: {chance}."),
    "unlucky": Phrase("Well played, but unlucky."),
    "hopeless": Phrase("The cards never gave you much of a chance."),
    "lost": Phrase("Lost, with no clear mistake."),
}
_BLOWS = {
    "stranded": Phrase("Move {number} turned up the {card}, and there was no way to play it."),
    "awkward": Phrase(
        "Move {number} turned up an awkward {card}: your chance fell from {before} to {after}."
    ),
    "stock": Phrase("After one pass through the stock, there was no way to play the reserve’s {card}."),
    "stuck": Phrase("No card that the stock could still bring up had anywhere to go."),
}
_GRADES = {
    "open": Phrase("Nothing lost so far. Find the next play."),
    "good": Phrase("Yes. That is as good as any move here."),
    "close": Phrase("Close, but there is a slightly better move."),
    "loses": Phrase("After that, the game cannot be won."),
    "unsure": Phrase("The solver cannot tell whether that wins."),
}
_NO_WIN_LEFT = Phrase("As the hidden cards lay, though, the game could not be won from here.")


def summary(review: Review) -> Text:
    """How the game went, in one line. It rests on the cards seen, so the solver's proof never changes it."""
    number = review.mistakes[0].move if review.mistakes else 0
    if review.story == "won" and number:
        return say("Won, despite a mistake at move {number}.", number=number)
    if review.story == "left" and review.chances[-1] == 1:
        return say("Unfinished, with a win there for the taking.")
    if review.story == "mistakes" and (len(review.mistakes) == 1 or not _is_costliest(review, number)):
        return say("A mistake at move {number} hurt your chances.", number=number)
    return _STORIES[review.story](number=number, chance=percent(review.chances[-1]))


def _is_costliest(review: Review, move: int) -> bool:
    """The graph's largest fall is no mistake if play-outs did not bear it out."""
    return review.costs[move - 1] == max(review.costs)


def opening(review: Review) -> Text:
    """The bad luck that goes under the summary, in a game with no mistake to show."""
    explains = review.story in ("fading", "unlucky", "hopeless", "lost")
    return bad_luck(review.blow) if review.blow and explains else sentences()


def proved(review: Review) -> Text:
    """What the solver showed, seeing every card. Empty for a win, and until the review is complete."""
    if review.story == "won" or not review.complete:
        return sentences()
    if review.losing_move:
        return _losing_move(review, review.losing_move)
    if between := review.lost_between:
        return say(
            "The deal could be won, and it was lost somewhere from move {first} to move {last}.",
            first=between[0],
            last=between[1],
        )
    verdicts = review.verdicts
    if verdicts[0] == "unwinnable" and review.story not in ("unlucky", "hopeless", "lost"):
        return say("As the hidden cards lay, though, this deal could never be won.")
    if verdicts[0] == "unwinnable":
        return say("This deal could never be won, whatever was played.")
    if verdicts[-1] == "winnable":
        return say("This game can still be won.")
    if verdicts[0] == "winnable":
        return say("This deal could be won. The solver is not sure whether it still can.")
    return say("The solver is not sure whether this deal could be won.")


def _losing_move(review: Review, number: int) -> Text:
    """Blames the move only if the summary names it too, so that a review never has two culprits."""
    blamed = [mistake.move for mistake in review.mistakes[:1]]
    if review.story in ("thrown", "mistakes") and number in blamed:
        return say("The deal could be won, and move {number} lost it.", number=number)
    lost = say("With every card in view, the deal could be won until move {number}.", number=number)
    if review.hidden and all(mistake.move > number for mistake in review.mistakes):
        return sentences(lost, say("From the cards seen by then, that move was reasonable."))
    return lost


def bad_luck(blow: Blow) -> Text:
    before, after = map(percent, blow.chances)
    if blow.how == "stock" and blow.card is None:
        return say(
            "The stock lay badly: your chance fell from {before} to {after}.", before=before, after=after
        )
    card = "" if blow.card is None else label(blow.card)
    return _BLOWS[blow.how](number=blow.move, card=card, before=before, after=after)


def chance(share: float) -> Text:
    """The answer to "Can I still win?" that does not peek."""
    return say("From the cards seen so far, a strong player’s chance is {chance}.", chance=percent(share))


def percent(share: float) -> str:
    """A chance as a percentage. Only a certainty is shown as 0% or 100%."""
    return formats.in_use.percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def decisions(review: Review) -> Text:
    """How many of the real decisions the player got right. Empty until the review is complete."""
    if not review.decisions:
        return sentences()
    # Translators: a "real decision" is a moment at which one of the moves on show was a mistake.
    return say_counted(
        "You got {found} of {count} real decision right.",
        "You got {found} of {count} real decisions right.",
        len(review.decisions),
        found=sum(one.found for one in review.decisions),
    )


def avoided(decision: Decision) -> Text:
    """Praises a decision that the player got right, by naming the move that they declined."""
    move, onto, showing = decision.trap[1:]
    if move is None:
        return say("You were right not to draw past the {card}.", card=label(showing or 0))
    if move.to == FOUNDATION:
        return say("You were right not to send up the {card} here.", card=label(move.card))
    if onto is None:
        return say("You were right not to put the {card} in the space here.", card=label(move.card))
    return say(
        "You were right not to put the {card} on the {onto} here.", card=label(move.card), onto=label(onto)
    )


def judged(attempt: Attempt) -> Text:
    """The answer to a second try. A good move in a game that was lost all the same is told so."""
    if attempt.mistake:
        return why(attempt.mistake)
    if attempt.is_right and attempt.proved:
        return say("Yes. The game can still be won.")
    if attempt.is_right and attempt.verdict == "unwinnable":
        return sentences(_GRADES["good"](), _NO_WIN_LEFT())
    return _GRADES[attempt.grade]()


def last_time(position: Position, move: Move, already_lost: bool = False) -> Text:
    """Greets a player who tries a move again, and warns them if no win is left to find."""
    return sentences(_name_last_move(position, move), _NO_WIN_LEFT() if already_lost else "")


def _name_last_move(position: Position, move: Move) -> Text:
    if move == DRAW:
        return say("Last time you drew here.")
    card = label(move.card)
    if move.to == FOUNDATION:
        return say("Last time you sent the {card} to its foundation.", card=card)
    if column := position.columns[move.to]:
        return say("Last time you put the {card} on the {onto}.", card=card, onto=label(column[-1]))
    return say("Last time you put the {card} in the space.", card=card)
