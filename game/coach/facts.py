"""What the coach answers. The page imports this, so it holds no search; game/text/ puts it into words."""

from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from game.coach.memory import Packets
from game.coach.work import Line
from game.engine import DRAW, Card, Move

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

Purpose: TypeAlias = Literal[
    "look",  # draws: see the whole stock before committing
    "turn-up",  # draws: nothing on show is better than a new card
    "goes-up",  # draws: `card` comes to the top and the rules send it up
    "fills-space",  # draws: `card` comes to the top and the rules put it in a space
    "wins",
    "uncovers-reserve",
    "empties-reserve",
    "empties-column",  # for `card`, if it is known what fills it
    "lets-up",  # `card` can follow it to the foundation
    "makes-place",  # for `card`
    "uncovers",  # `card`
    "uncovers-place",  # `via`, on which `card` can go
    "brings-up",  # the packets change, so that `card` comes to the top on the next pass
    "unneeded",  # nothing has to be built on it any more
    "prepares",  # the line's later play of `card` fails without it
    "now-or-never",  # the waste's top card ends no packet, and the stock is still being looked through
    "next-step",
]


class Proof(NamedTuple):
    """Whether a position can be won by a player who sees every card."""

    verdict: Verdict
    line: Line = ()  # a win, if there is one


class Play(NamedTuple):
    """A move other than a draw, with the draws that lead to it."""

    draws: int
    move: Move | None  # None: the draws themselves are the point
    onto: Card | None = None  # the card in a column that it lands on
    showing: Card | None = None  # the waste's top card when the move is made


class Reason(NamedTuple):
    """A play, and what it makes possible."""

    play: Play
    purpose: Purpose
    card: Card | None = None
    via: Card | None = None
    in_reserve: bool = False  # `card` is the reserve's


class Aim(NamedTuple):
    """What the next few plays achieve: `card` leaves the reserve or goes up, or a column is cleared."""

    goal: Literal["reserve", "space", "foundation"]
    card: Card
    plays: int


class Hint(NamedTuple):
    reason: Reason | Literal["won", "nothing-to-gain", "never-winnable", "lost"]
    plan: Line = ()  # it starts with the move to make now
    verdict: Verdict = "unknown"
    back_to: int | None = None  # in a lost game, the moves made at the last position proved winnable
    unsure: bool = False  # the search for a win gave no answer, so this is the no-peek player's advice
    peeked: bool = False  # the cards seen so far point to another play
    aim: Aim | None = None

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None

    @property
    def draws(self) -> int:
        return self.reason.play.draws if isinstance(self.reason, Reason) else 0

    @property
    def then(self) -> Move | None:
        """The play that the draws lead to, unless they are made for their own sake."""
        return self.reason.play.move if isinstance(self.reason, Reason) else None


Kind: TypeAlias = Literal[
    "packets",  # taking a card from the waste changed which others come to the top
    "passed",  # drew past a card that was needed
    "sent-up",  # sent up a card that was needed for building
    "twin",  # gave a place to the wrong one of two cards that fit it
    "covered",  # built on a card that had to go up
    "space",  # made or filled a space at the wrong moment
    "blind",  # played before the stock had been seen
    "other",
]


class Obstacle(NamedTuple):
    """What a move did to `card`, which the better line plays."""

    how: Literal[
        "out-of-reach",  # drawing brought it to the top before the move, and does not after
        "not-brought-up",  # playing `via` would have brought it to the top, and no longer does
        "not-in-time",  # the line's earlier plays together would have brought it up, and no longer do
        "place-gone",  # `via`, on which it was to go, went up
        "place-taken",  # `via`, on which it was to go, was built on; or, with no `via`, the space was filled
        "covered",  # it was to go up, and was built on
        "space-gone",  # the space took `swallowed`; made later, it would have taken `card`
    ]
    card: Card
    via: Card | None = None
    swallowed: Card | None = None  # the waste card that the move drew into a space


class Use(NamedTuple):
    """What the better line wanted the obstacle's card for. One of the reserve's is wanted for itself."""

    goal: Literal[
        "reserve",  # to free the reserve's top card, `cards[0]`
        "space",  # to clear the column that starts with `cards[0]`
        "hidden",  # to free any of `cards`, should it be the next that the reserve turns up
        "win",  # in the ending, to get as far as playing `cards[0]`
    ]
    cards: tuple[Card, ...]
    ways: tuple[Line, ...]  # for each of the cards, a line from before the mistake, unless it is itself
    sends_up: int = 0  # cards on the way, if that is clearly more than the mistake's best sequel sends


class Harm(NamedTuple):
    """What an exhaustive search shows to be impossible after a move."""

    what: Literal[
        "reserve",  # the reserve's top card, `cards[0]`, can never be played
        "hidden",  # nor could any of `cards`, should it be the next to turn up, as it could otherwise
        "stock",  # `cards[0]` can never leave the stock and waste
        "foundation",  # `cards[0]` can never go up
        "win",
    ]
    cards: tuple[Card, ...] = ()
    among: int = 0  # how many cards the reserve still hides


class Cause(NamedTuple):
    kind: Kind
    obstacle: Obstacle | None = None
    brings_up: Card | None = None  # what playing the obstacle's card brings to the top, and the move does not
    use: Use | None = None
    harm: Harm | None = None


class Mistake(NamedTuple):
    """A move that the cards seen by then showed to be clearly worse than another."""

    move: int  # counted from 1
    cost: float  # the chance of a win that it gave away
    played: Play
    better: Line  # the no-peek hint's plan from just before it
    advice: Reason  # for that plan's first play
    aim: Aim | None
    cause: Cause
    packets_before: Packets
    packets_after: Packets

    @property
    def kind(self) -> Kind:
        return self.cause.kind

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to point at: the one that suffered first, then the others that the cause names."""
        _, obstacle, brings_up, use, harm = self.cause
        named = [*(obstacle[1:] if obstacle else ()), brings_up, *(use.cards if use else ())]
        named += harm.cards if harm else ()
        return tuple(dict.fromkeys(card for card in named if card is not None))


Phase: TypeAlias = Literal["reserve", "ending"]  # the ending starts when every card is known


class Decision(NamedTuple):
    """A moment at which one of the moves on show was a mistake."""

    move: int  # counted from 1
    phase: Phase
    found: bool
    trap: Play  # that mistake: the player's own move, if they did not find better
    cost: float


class Blow(NamedTuple):
    """The worst luck of a game that was not won."""

    move: int  # counted from 1
    how: Literal[
        "stranded",  # the move turned up `card` in the reserve, and there was no way to play it
        "awkward",  # there was a way, but the chance fell
        "stock",  # the stock lay badly; so badly, if there is a `card`, that it could not be played
    ]
    card: Card | None = None
    chances: tuple[float, float] = (0.0, 0.0)  # before and after


Story: TypeAlias = Literal[
    "won",
    "left",  # it stops with a good chance
    "thrown",  # the costliest mistake gave away most of the chance, and the game was not lost before it
    "mistakes",
    "hasty",  # small losses added up, most of them before the stock had been seen
    "slips",  # small losses added up
    "unlucky",
    "hopeless",  # there was never much of a chance
    "unrated",  # these rules have no chance, or the review is not that far yet
]


class Review(NamedTuple):
    """Positions are numbered by the moves made before them.

    `chances[i + 1] == chances[i] - costs[i] + luck[i]`. All three are empty under rules that have no chance.
    """

    verdicts: tuple[Verdict, ...]  # one for each position, seeing every card
    story: Story = "unrated"
    chances: tuple[float, ...] = ()
    costs: tuple[float, ...] = ()
    luck: tuple[float, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # the costliest first
    slip: Mistake | None = None  # the largest of them, where the story is "slips" or "hasty"
    blow: Blow | None = None
    decisions: tuple[Decision, ...] = ()
    losing_move: int | None = None  # counted from 1, with a win proved before it and a loss after it
    losing: Mistake | None = None  # why it lost, if it was no mistake. This names cards that were unseen
    better: Line | None = None  # a win from position `better_from`: the one that the hint there starts
    better_from: int | None = None
    hidden: bool = False  # the cards seen by then did not show that the losing move was worse
    complete: bool = False

    @property
    def lost_between(self) -> tuple[int, int] | None:
        """The first and last of the moves that may have lost the game, where no one can be named."""
        if self.losing_move or {"winnable", "unwinnable"} - set(self.verdicts):
            return None
        return self.verdicts.count("winnable"), self.verdicts.index("unwinnable")


class Attempt(NamedTuple):
    """How good a second try is."""

    grade: Literal[
        "open",  # only draws so far, and they lose nothing
        "good",
        "close",  # a little worse than the best
        "mistake",
        "loses",  # under rules that have no chance: proved lost, which may have been impossible to know
        "unsure",
    ]
    mistake: Mistake | None = None


def draws_first(line: Line) -> int:
    return len(list(takewhile(DRAW.__eq__, line)))
