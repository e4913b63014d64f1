"""The table has room for one message. This decides which."""

from collections.abc import Sequence

from game.engine import Position, Step
from game.play.settings import Settings
from game.play.tips import next_tip
from game.play.view import Message

_TIP_MOVES = 3  # a tip goes by itself after this many moves


class Messages:
    def __init__(self) -> None:
        self.passing: Message | None = None  # a hint or a refusal: gone at the next move
        self._notices: list[Message] = []  # stay until they are dismissed
        self._ending: Message | None = None
        self._tip: Message | None = None
        self._tip_age = 0
        self._announced: Message | None = None

    @property
    def current(self) -> Message | None:
        return self.passing or self._ending or (self._notices[0] if self._notices else self._tip)

    def notice(self, text: str, title: str = "", actions: tuple[tuple[str, str], ...] = ()) -> None:
        self._notices.append(Message("notice", text, title, actions, closable=True))

    def dismiss(self) -> None:
        if self.passing:
            self.passing = None
        elif self._ending:
            self._ending = None
        elif self._notices:
            del self._notices[0]
        else:
            self._tip = None

    def add_to_ending(self, words: str) -> bool:
        """Says whether the words are new. They are for the caller to announce, without the rest."""
        ending = self._ending
        if ending is None or ending.text.endswith(words):
            return False
        self._ending = ending._replace(text=f"{ending.text}\n{words}")
        if self._announced is ending:
            self._announced = self._ending
        return True

    def drop_tip(self) -> None:
        self._tip = None

    def turn_over(
        self, ending: Message | None, position: Position, steps: Sequence[Step], settings: Settings
    ) -> None:
        """The position has changed."""
        self.passing, self._ending = None, ending
        self._tip_age += 1
        if self._tip_age >= _TIP_MOVES or not settings.is_on("tips"):
            self._tip = None
        free = settings.is_on("tips") and not (ending or self._notices)
        if free and (tip := next_tip(position, steps, settings.tips_seen)):
            name, self._tip = tip
            self._tip_age = 0
            settings.tips_seen = [*settings.tips_seen, name]

    def news(self) -> str:
        """The current message's words, if a screen reader has not been given them yet."""
        message, before = self.current, self._announced
        self._announced = message
        if (
            message is None
            or message is before
            or (before and None not in (before.progress, message.progress))
        ):
            return ""
        return f"{message.title}. {message.text}" if message.title else message.text
