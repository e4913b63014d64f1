"""The daily deal and its calendar."""

from datetime import date, timedelta
from functools import partial

from game.counting import is_unfinished
from game.deals.starters import daily_deal
from game.engine import DEMON, numbered_deal
from game.engine.game import Game
from game.play.friends import own_score
from game.play.par import par_of_day, rate_day
from game.play.table import Table
from game.storage.reviews_and_scores import Par
from game.storage.statistics import days_of, full_months
from game.text import daily as words
from game.text import formats
from game.text.catalogue import sentences
from game.text.friends import result
from game.text.new_game import GAME_WAITS
from game.web.dom import Element, by_id, el, icon, icon_button
from game.web.sheets.frame import Action, closing, present, pressed, redraw
from game.web.sheets.widgets import button, figures, note

_MEDALS_SHOWN = 24


def show(table: Table, back: Action) -> None:
    today, won = table.world.today(), table.store.days_won()
    now = date.fromisoformat(today)
    month = now.replace(day=1)

    def play(day: date) -> Action:
        return closing(partial(table.dealer.deal_daily, day.isoformat()))

    def turn_to(day: date) -> None:
        nonlocal month
        month = min(day, now).replace(day=1)
        redraw()

    def arrow(symbol: str, label: str, name: str, days: int) -> Element:
        last = str(days > 0 and month == now.replace(day=1)).lower()
        turn = pressed(lambda: turn_to(month + timedelta(days)))
        return icon_button(symbol, label, id=name, aria_disabled=last, **turn)

    def shelf() -> Element | None:
        firsts = [days_of(full)[0] for full in full_months(won)[:_MEDALS_SHOWN]]
        medals = [
            el("button", _medal(1), formats.in_use.month(day.isoformat()), **pressed(partial(turn_to, day)))
            for day in firsts
        ]
        return el("section", el("h3", words.MEDALS()), el("div.medals", *medals)) if medals else None

    def todays_par() -> list[Element | str]:
        if par := par_of_day(table, today):
            return [el("b", words.difficulty(par)), " ", el("span", words.par_line(par))]
        return [el("span", words.RATING())]

    def show_par(par: Par | None) -> None:
        if line := by_id("todays-par"):
            line.replaceChildren(*(todays_par() if par else ()))

    def square(day: date) -> Element:
        solved = day.isoformat() in won
        return el(
            "button" + ".won" * solved,
            str(day.day),
            icon("tick") if solved else None,
            aria_label=words.square(day.isoformat(), solved),
            aria_current=day == now and "date",
            disabled=day > now,
            **pressed(play(day)),
        )

    def content() -> list[Element | None]:
        streak, best = table.store.daily_streak(today)
        days = days_of(month.isoformat()[:7])
        left = sum(day.isoformat() not in won for day in days)
        missed = any(day < now and day.isoformat() not in won for day in days)
        first, letters = formats.in_use.first_weekday, formats.in_use.weekday_letters
        heads = [el("span", letters[(first + n) % 7], aria_hidden="true") for n in range(7)]
        blanks = [el("span") for _ in range((month.weekday() - first) % 7)]
        unfinished = is_unfinished(table.game)
        here = unfinished and table.game.day == today
        second_go = table.game.practice if here else _is_spent(table, today)
        remark = _own_result(table, today) if today in won else words.SECOND_GO() if second_go else ""
        label = words.CARRY_ON if here else words.PLAY_AGAIN if second_go else words.PLAY
        return [
            figures(((words.STREAK(), streak), (words.BEST_STREAK(), best), (words.DAYS_WON(), len(won)))),
            el(
                "div.month",
                arrow("back", words.EARLIER(), "earlier", -1),
                el("h3", formats.in_use.month(month.isoformat()), aria_live="polite"),
                arrow("next", words.LATER(), "later", 31),
            ),
            el("div.calendar" + ".full" * (not left), *heads, *blanks, *map(square, days)),
            el(
                "p.towards",
                _medal(1 - left / len(days)),
                sentences(words.towards_the_medal(left), words.EARLIER_DAYS() if missed else ""),
            ),
            shelf(),
            note(sentences(words.ABOUT(), GAME_WAITS() if unfinished and not here else "")),
            el(
                "div.sheet-foot",
                el("p", *todays_par(), id="todays-par", aria_live="polite"),
                el("p.note.centred", remark) if remark else None,
                button(label(), play(now), "primary"),
            ),
        ]

    present(words.TITLE(), content, back)
    rate_day(table, today, show_par)


def _is_spent(table: Table, day: str) -> bool:
    """Whether its first attempt is over."""
    game = _game_of(day)
    record, waiting = (
        table.store.deal_record(game.deal, game.rules),
        table.store.waiting(game.deal, game.rules),
    )
    return record.first_game is not None and (waiting is None or waiting.practice)


def _own_result(table: Table, day: str) -> str:
    score = own_score(table, _game_of(day))
    return result(score) if score and score.placed == 52 else ""


def _game_of(day: str) -> Game:
    return Game("", numbered_deal(daily_deal(day)), DEMON, 0.0)


def _medal(share: float) -> Element:
    """Its rim fills as the month's days are won."""
    medal = el("span.medal" + ".earned" * (share == 1), aria_hidden="true")
    medal.style.setProperty("--share", f"{share:.1%}")
    return medal
