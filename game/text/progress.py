"""The top of the Statistics sheet: the headline, the commonest mistake, and wins by difficulty."""

from collections.abc import Sequence

from game.storage.progress import WINDOW, Share, SkillSummary
from game.text import formats, names
from game.text.catalogue import Phrase, Text, joined, say, say_counted

# Translators: the heading over a percentage. A "decision" is a moment at which one move was a mistake.
DECISIONS = Phrase("Decisions got right")
WHAT_DECISIONS_ARE = Phrase(
    "A decision is a moment when a move on show was a mistake. "
    "Each game counts until your first undo or hint."
)
RECENT_WINS = Phrase("Recent wins")
NO_GAMES = Phrase("Finish a game to start your statistics.")
COMING = Phrase("After a few more games, you will also see how many decisions you get right.")
COMMONEST = Phrase("Your commonest mistake")
BY_DIFFICULTY = Phrase("Wins by difficulty")
KINDS_OF_DEAL = {**names.GRADE_NAMES, "daily": Phrase("Daily"), "other": Phrase("Other deals")}


def out_of(share: Share) -> Text:
    # Translators: as in "7 of 20" games won.
    return say("{part} of {whole}", part=share.part, whole=share.whole)


def decisions(share: Share, games: int) -> Text:
    return say_counted(
        "{part} of {whole} in your last {count} game.",
        "{part} of {whole} in your last {count} games.",
        games,
        part=share.part,
        whole=share.whole,
    )


def trend(progress: SkillSummary) -> str:
    """How the headline has changed.

    Only full windows are compared, since fewer games were not shown to tell players apart.
    """
    if progress.reviewed < WINDOW:
        return say_counted(
            "A rough figure until you have played {count} more game.",
            "A rough figure until you have played {count} more games.",
            WINDOW - progress.reviewed,
        )
    if not (progress.decisions and progress.before):
        return ""
    now, then = round(100 * progress.decisions.value), round(100 * progress.before.value)
    share = formats.in_use.percent(progress.before.value)
    if now > then:
        return say("Up from {share} in the games before.", share=share)
    if now < then:
        return say("Down from {share} in the games before.", share=share)
    return say("The same as in the games before.")


def trend_described(shares: Sequence[float]) -> Text:
    first, last = map(formats.in_use.percent, (shares[0], shares[-1]))
    return say("Decisions got right, game by game: from {first} to {last}.", first=first, last=last)


def commonest_mistake_detail(share: Share, lesson: str) -> Text:
    """How often the commonest mistake was made, and the lesson for it."""
    among = say_counted(
        "{part} of your last {count} mistake.",
        "{part} of your last {count} mistakes.",
        share.whole,
        part=share.part,
    )
    return joined("\n", [among, say("Lesson: {title}", title=lesson)])
