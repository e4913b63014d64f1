"""The message for beating a demon of the ladder."""

from game.learn.ladder import Demon
from game.play.messages import Button, Message
from game.text import ladder as words


def victory(demon: Demon, onward: Button) -> Message:
    actions = Button(words.SEE_THE_LADDER(), "learn"), onward
    return Message("won", words.WORDS[demon].last_words(), words.beaten(demon), actions, closable=False)
