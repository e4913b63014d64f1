"""The words of the Language sheet."""

from game.text.catalogue import Phrase

TITLE = Phrase("Language")
BY_A_MODEL = Phrase("The translations from English were made by an AI model, and may have mistakes.")
# Translators: a choice between two sets of letters for the jack, queen, king and ace.
COURTS = Phrase("Letters on the cards")
