"""A deck being entered by hand: its text, the layout that the text stands for, and taps on the picker."""

import re
from typing import Literal, NamedTuple, TypeAlias

from game.decks import MAX_DECK_LENGTH
from game.decks.parse import parse_deal
from game.decks.piles import TWOS
from game.decks.reader import read_cards
from game.decks.tokens import GAP
from game.engine import Card, Deal, NotationError
from game.engine.errors import Fault
from game.engine.rules import LAYOUTS
from game.play.effects import Effects, SetSetting
from game.play.settings import Settings
from game.text.cards import label

Place: TypeAlias = Literal["reserve", "base", "columns", "stock"]

_DRAFT, _REPLACED = "deck-draft", "deck-replaced"
# A written deck that is short by no more than this was meant to be whole. One with fewer cards is unfinished.
_MOST_LEFT_OUT = 4


class Understood(NamedTuple):
    cards: list[Card]  # one for each place and perhaps more, with `GAP` where none is given yet
    deal: Deal | None = None  # a numbered deal has no `cards`, which would give its hidden ones away
    error: NotationError | None = None  # something that more cards would not mend


class Choice(NamedTuple):
    """A tap that could mean several decks, and waits for the player to pick a place."""

    kind: Literal["take-back", "replace", "insert"]
    card: Card  # the one that was tapped
    places: list[int]  # counted from 0 in dealing order


class DeckEntry:
    """The deck being entered. Only its text is stored, and each change to it can be undone."""

    def __init__(self, settings: Settings) -> None:
        self._rules = rules = settings.rules
        self.text, self._replaced = settings.text(_DRAFT), settings.text(_REPLACED)
        self._earlier: list[str] = []
        self._typing = False
        self.laid_already = TWOS if rules.layout == "twos" else []
        reserve, up, columns = LAYOUTS[rules.layout]
        sizes: dict[Place, int] = {
            "reserve": reserve,
            "base": up - len(self.laid_already),
            "columns": columns,
            "stock": 52 - reserve - up - columns,
        }
        self.places = [place for place, size in sizes.items() for _ in range(size)]
        self.choice: Choice | None = None
        self._left_out = False  # the text lacks a few cards, and does not say where
        self._take_up_earlier_text()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) or self._replaced not in ("", self.text)

    def unsaved(self, settings: Settings) -> Effects:
        """The effects that store what has changed. Text too long to be a deck would crowd the games out."""
        texts = {_DRAFT: self.text, _REPLACED: self._replaced}
        return [
            SetSetting(name, text)
            for name, text in texts.items()
            if text != settings.text(name) and len(text) <= MAX_DECK_LENGTH
        ]

    def understood(self) -> Understood:
        """The layout that the text stands for. A lone slip leaves a gap in it, for a tap to fill."""
        whole = self._read(self.text)
        fault = whole.error and whole.error.fact
        if isinstance(fault, Fault) and fault.kind == "bad-card":
            mended, slips = re.subn(rf"(?<!\w){re.escape(fault.typed)}(?!\w)", "??", self.text)
            if slips == 1:
                return whole._replace(cards=self._read(mended).cards)
        return whole

    def _read(self, text: str) -> Understood:
        cards = [GAP] * len(self.places)
        try:
            found = read_cards(text, self._rules)
            if isinstance(found, Deal):
                return Understood(cards, found)
            given = [card for card in found if card not in self.laid_already]
            cards[: len(given)] = given
            return Understood(cards, None if GAP in cards else parse_deal(text, self._rules))
        except NotationError as error:
            return Understood(cards, error=error)

    def deal(self) -> Deal:
        return parse_deal(self.text, self._rules)

    def type(self, text: str) -> None:
        """Replace the text with what is in the field. A spell of typing is one step to undo."""
        if self._typing:
            self.text = text
        else:
            self._change(text)
        self._typing = True
        self.choice, self._left_out = None, self._leaves_cards_out()

    def replace(self, text: str) -> None:
        """Clear, or open a file. This can be undone even after a reload."""
        if text != self.text:
            self._set_aside()
        self._change(text)
        self._left_out = self._leaves_cards_out()

    def tap(self, card: Card) -> None:
        """Put the card in the first free place, or take it back. If the place is in doubt, set `choice`."""
        cards, _, error = self.understood()
        if error and set(cards) == {GAP}:  # the text cannot be read, so it is not ours to rewrite
            self._change(f"{self.text.rstrip()} {label(card)}")
            return
        copies = [at for at, other in enumerate(cards) if other == card]
        gaps = [at for at, other in enumerate(cards) if other == GAP]
        if len(copies) > 1:
            self.choice = Choice("take-back", card, copies)
        elif copies:
            cards[copies[0]] = GAP
            self._write(cards)
        elif gaps and self._left_out:
            places = [at for at in range(gaps[-1] + 1) if not (at in gaps and at - 1 in gaps)]
            self.choice = Choice("insert", card, places)
        elif gaps:
            cards[gaps[0]] = card
            self._write(cards)
        else:
            self.choice = Choice(
                "replace", card, [at for at, other in enumerate(cards) if cards.count(other) > 1]
            )

    def choose(self, place: int) -> None:
        """Finish the tap that is waiting, at one of its places."""
        if self.choice is None:
            return
        cards, (kind, card, _) = self.understood().cards, self.choice
        if kind == "insert":  # the cards from there to the next gap move along
            del cards[cards.index(GAP, place)]
            cards.insert(place, card)
        elif kind == "replace":
            cards[place] = card
        elif len(cards) > len(self.places):  # one too many leaves no gap
            del cards[place]
        else:
            cards[place] = GAP
        self._write(cards)

    def _write(self, cards: list[Card]) -> None:
        self._left_out &= GAP in cards
        self._change(_as_text(cards))

    def _leaves_cards_out(self) -> bool:
        cards, _, error = self.understood()
        marked = self.text.count("??") + bool(error)  # a lone slip marks its place too
        return marked < cards.count(GAP) <= _MOST_LEFT_OUT

    def _take_up_earlier_text(self) -> None:
        """Go on from a text that was stored or undone to. If taps wrote it, it leaves nothing out."""
        self.choice = None
        self._left_out = self._leaves_cards_out() and self.text != _as_text(self.understood().cards)

    def undo(self) -> None:
        if self._earlier:
            self.text = self._earlier.pop()
        elif self.can_undo:  # the two change places, so that neither is lost
            replaced = self._replaced
            self._set_aside()
            self.text = replaced
        self._typing = False
        self._take_up_earlier_text()

    def _set_aside(self) -> None:
        if self.text.strip() and len(self.text) <= MAX_DECK_LENGTH:
            self._replaced = self.text

    def _change(self, text: str) -> None:
        if text != self.text:
            self._earlier.append(self.text)
            self.text = text
        self._typing = False
        self.choice = None


def _as_text(cards: list[Card]) -> str:
    return " ".join("??" if card == GAP else label(card) for card in cards).rstrip("? ")
