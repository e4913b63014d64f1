"""Numbers, dates and lists as the browser's `Intl` writes them."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import js
from pyodide.ffi import JsException

from game.text.formats import Formats

_UNSPACED = ("ja", "zh")  # languages with no space between sentences
_MONDAY = "2024-01-01"


def _plain(value: object) -> Any:
    return js.JSON.parse(json.dumps(value))


@cache
def _formatter(kind: str, tag: str, **options: object) -> Any:
    return getattr(js.Intl, kind).new(tag, _plain(options))


class BrowserWeek(Formats):
    """British wording, with the week starting where the player's does."""

    def __init__(self, language: str) -> None:
        self._language = language

    @cached_property
    def _tag(self) -> str:
        """The tag to format by. A player with de-AT reads the German catalogue, and Austria's dates."""
        stem = self._language.partition("-")[0] + "-"
        own = (wish for wish in js.navigator.languages if wish.startswith(stem))
        return next(filter(_is_valid, own), self._language)

    @cached_property
    def first_weekday(self) -> int:  # type: ignore[override]
        locale = js.Intl.Locale.new(self._tag)
        # A method in new browsers, a property in older ones, and absent from Firefox.
        week = locale.getWeekInfo() if hasattr(locale, "getWeekInfo") else getattr(locale, "weekInfo", None)
        usual = getattr(js.demon.language.spoken, self._language).first_weekday
        return int(week.firstDay - 1 if week else usual)


def _is_valid(tag: str) -> bool:
    """Whether `Intl` accepts a language tag. Some systems report ones such as `en-US@posix`."""
    try:
        js.Intl.getCanonicalLocales(tag)
    except JsException:
        return False
    return True


class BrowserFormats(BrowserWeek):
    """Another language's formats. Each formatter is made on first use, since one takes milliseconds."""

    def __init__(self, language: str, courts: str) -> None:
        super().__init__(language)
        self.courts = courts
        self.space = "" if language.partition("-")[0] in _UNSPACED else " "

    @cached_property
    def weekday_letters(self) -> Sequence[str]:  # type: ignore[override]
        return [self._date(f"{_MONDAY[:-1]}{day}", weekday="narrow") for day in range(1, 8)]

    def number(self, value: float, digits: int = 0) -> str:
        if not digits and isinstance(value, int) and 0 <= value < 1000:
            return str(value)  # all that most starts need
        return self._number(value, digits, "decimal").replace("-", "−")

    def percent(self, share: float, digits: int = 0) -> str:
        return self._number(share, digits, "percent")

    def day(self, date: str) -> str:
        return self._date(date, day="numeric", month="long")

    def month(self, date: str) -> str:
        return self._date(f"{date[:7]}-01", month="long", year="numeric")

    def all_of(self, items: Sequence[str]) -> str:
        return self._list(items, type="conjunction")

    def one_of(self, items: Sequence[str]) -> str:
        return self._list(items, type="disjunction")

    def series(self, items: Sequence[str]) -> str:
        # Intl has no list without a last "and", but the first gap of a longer list is the plain separator.
        return self.all_of(["0", "1", "2"]).partition("1")[0][1:].join(items)

    def _number(self, value: float, digits: int, style: str) -> str:
        places = {"minimumFractionDigits": digits, "maximumFractionDigits": digits}
        numbers = _formatter("NumberFormat", self._tag, style=style, numberingSystem="latn", **places)
        return str(numbers.format(value))

    def _date(self, date: str, **parts: str) -> str:
        dates = _formatter("DateTimeFormat", self._tag, timeZone="UTC", calendar="gregory", **parts)
        return str(dates.format(js.Date.new(date)))

    def _list(self, items: Sequence[str], **options: str) -> str:
        return str(_formatter("ListFormat", self._tag, **options).format(_plain(list(items))))
