"""The daily deal and its calendar."""

from datetime import date, timedelta
from functools import partial

from game.play.names import MONTHS, day_name
from game.play.table import Table
from game.web.browser import today
from game.web.dom import Element, el, icon, icon_button
from game.web.sheets.frame import Action, closing, present, pressed, redraw
from game.web.sheets.widgets import button, figures, note


def show(table: Table, back: Action) -> None:
    now, won = date.fromisoformat(today()), table.library.days_won()
    month = now.replace(day=1)

    def play(day: date) -> Action:
        return closing(partial(table.dealer.deal_daily, day.isoformat()))

    def turn(days: int) -> None:
        nonlocal month
        month = min(month + timedelta(days), now).replace(day=1)
        redraw()

    def square(day: date) -> Element:
        solved = day.isoformat() in won
        return el(
            "button" + ".won" * solved,
            str(day.day),
            icon("tick") if solved else None,
            aria_label=day_name(day.isoformat()) + ", won" * solved,
            aria_current=day == now and "date",
            disabled=day > now,
            **pressed(play(day)),
        )

    def content() -> list[Element | None]:
        streak, best = table.library.daily_streak(now.isoformat())
        days = [day for day in (month + timedelta(n) for n in range(31)) if day.month == month.month]
        heads = [el("span", letter, aria_hidden="true") for letter in "MTWTFSS"]
        blanks = [el("span") for _ in range(month.weekday())]
        leaving, begun = table.dealer.cost_of_leaving(), table.dealer.is_playing_daily(now.isoformat())
        last = str(month == now.replace(day=1)).lower()
        return [
            figures((("Streak", streak), ("Best streak", best), ("Days won", len(won)))),
            el(
                "div.month",
                icon_button("back", "Earlier month", id="earlier", **pressed(partial(turn, -1))),
                el("h3", f"{MONTHS[month.month - 1]} {month.year}", aria_live="polite"),
                icon_button(
                    "next", "Later month", id="later", aria_disabled=last, **pressed(partial(turn, 31))
                ),
            ),
            el("div.calendar", *heads, *blanks, *map(square, days)),
            el(
                "div.sheet-foot",
                note(f"One winnable deal of Demon a day, the same for all. {leaving}"),
                button("Back to today’s deal" if begun else "Play today’s deal", play(now), "primary"),
            ),
        ]

    present("Daily deal", content, back)
