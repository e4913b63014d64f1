"""How a player is getting on. `python -m bench.progress` checks that the headline tells players apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine import Rules
from game.engine.game import GRADES
from game.storage.history import History
from game.storage.reviews_and_scores import Report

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


class Progress(NamedTuple):
    reviewed: int  # games in the latest window
    decisions: Share | None  # got right in those games
    before: Share | None  # in the window before, if that is full and its deals were like these
    trend: list[float]  # `decisions` as it stood after each game, the oldest first
    commonest: tuple[str, Share] | None  # a kind of mistake, among those of the last two windows
    wins: dict[str, Share]  # by kind of deal
    seconds: int


def progress(history: History, rules: Rules, reports: Mapping[str, Report]) -> Progress:
    """Reports count only through their games' results, so a reset of the statistics takes them too."""
    results = [entry for entry in history.entries.values() if entry.counted and entry.rules == rules]
    reviewed = [reports[entry.id] for entry in results if entry.id in reports]
    kinds = [_kind_of_deal(entry.origin) for entry in results if entry.id in reports]
    ends = range(FEWEST, len(reviewed) + 1)[-_TREND:]
    shares = [got_right(reviewed[:end][-WINDOW:]) for end in ends]
    before = got_right(reviewed[-2 * WINDOW : -WINDOW])
    played = Counter(_kind_of_deal(entry.origin) for entry in results)
    won = Counter(_kind_of_deal(entry.origin) for entry in results if entry.outcome == "won")
    return Progress(
        reviewed=len(reviewed[-WINDOW:]),
        decisions=shares[-1] if shares and shares[-1].whole else None,
        before=before if before.whole and _are_alike(kinds[-2 * WINDOW : -WINDOW], kinds[-WINDOW:]) else None,
        trend=[share.value for share in shares if share.whole],
        commonest=_commonest(reviewed[-2 * WINDOW :]),
        wins={kind: Share(won[kind], played[kind]) for kind in KINDS_OF_DEAL if played[kind]},
        seconds=sum(entry.seconds for entry in results),
    )


def got_right(reports: Sequence[Report]) -> Share:
    found = sum(report.found for report in reports)
    return Share(found, found + sum(report.missed for report in reports))


def _kind_of_deal(origin: str) -> str:
    return origin if origin in KINDS_OF_DEAL else "other"


def _are_alike(earlier: list[str], later: list[str]) -> bool:
    """One player gets more right on easier deals, so a change of difficulty would pass for one of skill."""
    return (Counter(earlier) & Counter(later)).total() >= _ALIKE and len(earlier) == WINDOW


def _commonest(reports: Sequence[Report]) -> tuple[str, Share] | None:
    """Once is not a habit, and `other` is not a kind. Of two as common, the more recent is named."""
    kinds = Counter(kind for report in reversed(reports) for kind in report.kinds)
    habits = ((kind, count) for kind, count in kinds.most_common() if kind != "other" and count > 1)
    return next(((kind, Share(count, kinds.total())) for kind, count in habits), None)
