"""Writes numbers, dates and lists, which follow a language's conventions and not its catalogue."""

from collections.abc import Sequence


class Formats:
    """The formats of British English. For another language the page uses one that asks the browser."""

    space = " "  # between sentences
    courts = "JQKA"  # the letters of the jack, queen, king and ace
    first_weekday = 0  # Monday
    weekday_letters: Sequence[str] = "MTWTFSS"  # from Monday

    def number(self, value: float, digits: int = 0) -> str:
        return f"{value:,.{digits}f}".replace("-", "−")

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{share:.{digits}%}"

    def day(self, date: str) -> str:
        """`25 December` for 2026-12-25."""
        return f"{int(date[8:])} {_MONTHS[int(date[5:7]) - 1]}"

    def month(self, date: str) -> str:
        return f"{_MONTHS[int(date[5:7]) - 1]} {date[:4]}"

    def all_of(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def one_of(self, items: Sequence[str]) -> str:
        return " or ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def series(self, items: Sequence[str]) -> str:
        return ", ".join(items)


_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

in_use = Formats()


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
