"""The tips that a newcomer is shown."""

from game.text.cards import a_rank
from game.text.catalogue import Phrase, Text

# Translators: offers a newcomer the guided start.
GUIDE_ME = Phrase("Learn to play in two minutes")

_TIPS = {
    "base": (
        Phrase("Foundations start with {a_rank}"),
        Phrase("Build all four up in suit to win. Tap or drag a card to play it, or tap the stock to draw."),
    ),
    "reserve": (
        Phrase("The reserve fills spaces"),
        Phrase("That pile is the demon. Emptying it is most of the battle."),
    ),
    "draw": (
        Phrase("Cards come in threes"),
        Phrase("Only the top one can be played. Taking a card changes which ones come up on the next pass."),
    ),
    "memory": (
        Phrase("Plan with the stock"),
        # Translators: "white", "outlined", "gold" and "dashed" describe small cards in the stock memory.
        Phrase(
            "Each packet is one draw. White cards come up next pass, outlined ones on this pass. "
            "Take the gold card from the waste, and the dashed ones come up instead."
        ),
    ),
    "corner": (
        Phrase("Turn the corner"),
        Phrase("On a foundation, an ace follows a king. In a column, a king goes on an ace."),
    ),
}


def tip(name: str, base: int) -> tuple[Text, Text]:
    """A tip's title and text."""
    title, text = _TIPS[name]
    return title(a_rank=a_rank(base)), text()
