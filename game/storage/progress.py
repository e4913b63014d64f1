"""Works out the Statistics sheet's headline: the share of decisions got right, and how it is changing.

A decision is a moment when one of the moves on show was a mistake. Wins can be bought with undo, and
this cannot. `python -m bench.progress` checks that it tells players of different skill apart.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine import Rules
from game.engine.game import GRADES
from game.storage.history import History
from game.storage.reviews_and_scores import ReviewSummary

WINDOW = 20  # games
FEWEST = 5  # games, below which no share is given
KINDS_OF_DEAL = (*GRADES, "daily", "other")
_ALIKE = 15  # games of two windows that must be of the same kinds
_TREND = 60  # points


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def value(self) -> float:
        return self.part / max(self.whole, 1)


class SkillSummary(NamedTuple):
    """How well the player has been playing under one set of rules."""

    reviewed: int  # games in the latest window
    decisions: Share | None  # got right in those games
    before: Share | None  # in the window before, if that is full and its deals were like these
    trend: list[float]  # `decisions` as it stood after each game, the oldest first
    commonest: tuple[str, Share] | None  # a kind of mistake, among those of the last two windows
    wins: dict[str, Share]  # by kind of deal
    seconds: int


def summarise_skill(history: History, rules: Rules, reviews: Mapping[str, ReviewSummary]) -> SkillSummary:
    """Sum up the reviews of the games that count. A reset of the statistics therefore takes them too."""
    results = [entry for entry in history.entries.values() if entry.counted and entry.rules == rules]
    judged = [entry for entry in results if entry.id in reviews and reviews[entry.id].moves]
    reviewed = [reviews[entry.id] for entry in judged]
    kinds = [_kind_of_deal(entry.origin) for entry in judged]
    ends = range(FEWEST, len(reviewed) + 1)[-_TREND:]
    shares = [got_right(reviewed[:end][-WINDOW:]) for end in ends]
    before = got_right(reviewed[-2 * WINDOW : -WINDOW])
    played = Counter(_kind_of_deal(entry.origin) for entry in results)
    won = Counter(_kind_of_deal(entry.origin) for entry in results if entry.outcome == "won")
    return SkillSummary(
        reviewed=len(reviewed[-WINDOW:]),
        decisions=shares[-1] if shares and shares[-1].whole else None,
        before=before if before.whole and _are_alike(kinds[-2 * WINDOW : -WINDOW], kinds[-WINDOW:]) else None,
        trend=[share.value for share in shares if share.whole],
        commonest=_commonest(reviewed[-2 * WINDOW :]),
        wins={kind: Share(won[kind], played[kind]) for kind in KINDS_OF_DEAL if played[kind]},
        seconds=sum(entry.seconds for entry in results),
    )


def got_right(reviews: Sequence[ReviewSummary]) -> Share:
    found = sum(review.found for review in reviews)
    return Share(found, found + sum(review.missed for review in reviews))


def _kind_of_deal(origin: str) -> str:
    return origin if origin in KINDS_OF_DEAL else "other"


def _are_alike(earlier: list[str], later: list[str]) -> bool:
    """Whether two windows had deals of like difficulty. If not, easier deals would pass for more skill."""
    return (Counter(earlier) & Counter(later)).total() >= _ALIKE and len(earlier) == WINDOW


def _commonest(reviews: Sequence[ReviewSummary]) -> tuple[str, Share] | None:
    """The commonest named kind of mistake, if it was made more than once. A tie goes to the more recent."""
    kinds = Counter(kind for review in reversed(reviews) for kind in review.kinds)
    habits = ((kind, count) for kind, count in kinds.most_common() if kind != "other" and count > 1)
    return next(((kind, Share(count, kinds.total())) for kind, count in habits), None)
