"""What is noted about games and deals. Of two notes on one thing the later stands, and the oldest go."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from game.engine import Deal, Rules
from game.engine.game import GRADES
from game.engine.moves import MAX_MOVES
from game.storage.fields import Fields, require, rules_text, typed, whole
from game.storage.records import Records

NOTES = "notes:"
MOST_REPORTS = 200
MOST_RIVALS = 50
MOST_PARS = 60
LONGEST_NAME = 20
MOST_SECONDS = 100 * 3600 - 1
_LONGEST_KEY = 300
_MOST_KINDS = 10

_KEY = NOTES + "all"

Aid: TypeAlias = Literal["clean", "helped", "practice"]
AIDS: tuple[Aid, ...] = ("clean", "helped", "practice")


class Report(NamedTuple):
    """What the review of a game found."""

    noted: int  # milliseconds since 1970
    moves: int  # how many were reviewed: a game that was left may be carried on
    found: int  # decisions got right
    missed: int
    kinds: tuple[str, ...]  # of its mistakes


class Score(NamedTuple):
    """A result as friends compare it."""

    placed: int
    moves: int
    seconds: int
    aid: Aid


class Rival(NamedTuple):
    """A result that came in a link."""

    noted: int
    name: str  # may be empty
    score: Score


class Par(NamedTuple):
    """A deal's grade, and how the coach did without peeking or undo."""

    noted: int
    grade: str
    placed: int
    moves: int

    @property
    def needs_luck(self) -> bool:
        return self.placed < 52


class Notes(NamedTuple):
    reports: Mapping[str, Report] = {}  # by game
    rivals: Mapping[str, Rival] = {}  # by `deal_key`
    pars: Mapping[str, Par] = {}  # by `deal_key`

    @property
    def latest(self) -> int:
        return max((note.noted for notes in self for note in notes.values()), default=0)


Note = TypeVar("Note", Report, Rival, Par)


def deal_key(deal: Deal, rules: Rules) -> str:
    return f"{deal} {rules_text(rules)}"


def joined(one: Notes, other: Notes) -> Notes:
    """Order and repetition make no difference."""
    return Notes(
        _latest(one.reports, other.reports, MOST_REPORTS),
        _latest(one.rivals, other.rivals, MOST_RIVALS),
        _latest(one.pars, other.pars, MOST_PARS),
    )


def _latest(one: Mapping[str, Note], other: Mapping[str, Note], most: int) -> dict[str, Note]:
    both = {**one, **{key: max(note, one.get(key, note)) for key, note in other.items()}}
    return dict(sorted(both.items(), key=lambda item: (item[1].noted, item[0]))[-most:])


def load_notes(records: Records) -> Notes:
    return records.read(_KEY, read_notes) or Notes()


def add_notes(records: Records, more: Notes) -> bool:
    """Join them to what is stored now, which another tab may have added to. Returns whether that changed."""
    before = load_notes(records)
    both = joined(before, more)
    if both != before:
        records.write(_KEY, both._asdict(), both)
    return both != before


def read_notes(fields: Fields) -> Notes:
    def table(name: str, reader: Callable[..., Note]) -> dict[str, Note]:
        return {_text(key, _LONGEST_KEY): reader(*row) for key, row in typed(fields[name], dict).items()}

    return joined(Notes(), Notes(table("reports", _report), table("rivals", _rival), table("pars", _par)))


def checked_score(placed: object, moves: object, seconds: object, aid: Any) -> Score:
    """Raises ValueError if any figure is out of range."""
    require(aid in AIDS)
    return Score(whole(placed, 52), whole(moves, MAX_MOVES), whole(seconds, MOST_SECONDS), aid)


def _report(noted: object, moves: object, found: object, missed: object, kinds: Any) -> Report:
    require(len(typed(kinds, list)) <= _MOST_KINDS)
    return Report(whole(noted), whole(moves), whole(found), whole(missed), tuple(map(_text, kinds)))


def _rival(noted: object, name: object, score: Any) -> Rival:
    return Rival(whole(noted), _text(name), checked_score(*score))


def _par(noted: object, grade: Any, placed: object, moves: object) -> Par:
    require(grade in GRADES)
    return Par(whole(noted), grade, whole(placed, 52), whole(moves, MAX_MOVES))


def _text(value: object, longest: int = LONGEST_NAME) -> str:
    require(len(text := typed(value, str)) <= longest)
    return text
