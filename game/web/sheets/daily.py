"""The sheet of the daily deal, with its calendar."""

from datetime import date, timedelta
from functools import partial

from game.play import dealer
from game.play.chores import rate_todays_deal
from game.play.days import days_of
from game.play.screens.daily import DailyScreen, read_daily
from game.play.table import Table
from game.text import daily as words
from game.text import formats
from game.text.catalogue import sentences
from game.text.friends import result
from game.text.new_game import GAME_WAITS
from game.web.dom import Element, by_id, el, icon, icon_button
from game.web.sheets.frame import closing, present, pressed, redraw
from game.web.sheets.widgets import button, figures, note

_MEDALS_SHOWN = 24
_PLAY_LABELS = {"new": words.PLAY, "begun": words.CARRY_ON, "over": words.PLAY_AGAIN}


def show(table: Table) -> None:
    table.run(rate_todays_deal)
    sheet = _Calendar(table)
    present(words.TITLE(), sheet.content, sheet.refresh)


class _Calendar:
    def __init__(self, table: Table) -> None:
        self._table, self._daily = table, table.read(read_daily)
        self._month = self._today.replace(day=1)

    @property
    def _today(self) -> date:
        return date.fromisoformat(self._daily.today)

    def refresh(self) -> None:
        """Follow the coach's rating of the deal, and the turn of the day."""
        before, self._daily = self._daily, self._table.read(read_daily)
        if self._daily.today != before.today:
            self._turn_to(self._today)
            self._table.run(rate_todays_deal)
        elif self._daily != before:
            by_id("todays-par").replaceChildren(*_par(self._daily))

    def _turn_to(self, day: date) -> None:
        self._month = min(day, self._today).replace(day=1)
        redraw()

    def content(self) -> list[Element | None]:
        daily, month = self._daily, self._month
        days = days_of(month.isoformat()[:7])
        left = [day for day in days if day.isoformat() not in daily.won]
        missed = bool(left) and left[0] < self._today
        first, letters = formats.in_use.first_weekday, formats.in_use.weekday_letters
        heads = [el("span", letters[(first + n) % 7], aria_hidden="true") for n in range(7)]
        blanks = [el("span") for _ in range((month.weekday() - first) % 7)]
        counts = daily.streak, daily.best_streak, len(daily.won)
        return [
            self._about_today(),
            figures(zip((words.STREAK(), words.BEST_STREAK(), words.DAYS_WON()), counts, strict=True)),
            el(
                "div.month",
                self._arrow("back", words.EARLIER(), "earlier", -1),
                el("h3", formats.in_use.month(month.isoformat()), aria_live="polite"),
                self._arrow("next", words.LATER(), "later", 31),
            ),
            el("div.calendar" + ".full" * (not left), *heads, *blanks, *map(self._square, days)),
            el(
                "p.towards",
                _medal(1 - len(left) / len(days)),
                sentences(words.towards_the_medal(len(left)), words.EARLIER_DAYS() if missed else ""),
            ),
            self._shelf(),
            note(sentences(words.ABOUT(), GAME_WAITS() if daily.other_game_would_wait else "")),
            el(
                "div.sheet-foot.prompt",
                button(
                    _PLAY_LABELS[daily.state](),
                    closing(partial(self._table.run, dealer.deal_daily)),
                    "primary",
                ),
            ),
        ]

    def _arrow(self, symbol: str, label: str, name: str, days: int) -> Element:
        is_last = days > 0 and self._month == self._today.replace(day=1)
        turn = pressed(partial(self._turn_to, self._month + timedelta(days)))
        return icon_button(symbol, label, id=name, aria_disabled=str(is_last).lower(), **turn)

    def _square(self, day: date) -> Element:
        won = day.isoformat() in self._daily.won
        return el(
            "button" + ".won" * won,
            str(day.day),
            icon("tick") if won else None,
            aria_label=words.square(day.isoformat(), won),
            aria_current=day == self._today and "date",
            disabled=day > self._today,
            **pressed(closing(partial(self._table.run, dealer.deal_daily, day.isoformat()))),
        )

    def _shelf(self) -> Element | None:
        firsts = [days_of(month)[0] for month in self._daily.full_months[:_MEDALS_SHOWN]]
        medals = [
            el(
                "button",
                _medal(1),
                formats.in_use.month(day.isoformat()),
                **pressed(partial(self._turn_to, day)),
            )
            for day in firsts
        ]
        return el("section", el("h3", words.MEDALS()), el("div.medals", *medals)) if medals else None

    def _about_today(self) -> Element:
        daily = self._daily
        if daily.today in daily.won:
            remark = result(daily.win) if daily.win else ""
        else:
            remark = words.SECOND_GO() if daily.is_second_go else ""
        return el(
            "div.stack",
            el("p", *_par(daily), id="todays-par", aria_live="polite"),
            el("p.note.centred", remark) if remark else None,
        )


def _par(daily: DailyScreen) -> list[Element | str]:
    if daily.par:
        return [el("b", words.difficulty(daily.par)), " ", el("span", words.par_line(daily.par))]
    return [el("span", words.RATING())] if daily.is_being_rated else []


def _medal(share: float) -> Element:
    """A medal whose rim fills as the month's days are won."""
    medal = el("span.medal" + ".earned" * (share == 1), aria_hidden="true")
    medal.style.setProperty("--share", f"{share:.1%}")
    return medal
