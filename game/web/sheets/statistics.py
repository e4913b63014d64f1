"""Statistics for each set of rules, and the recent games."""

from functools import partial

from game.deals.starters import day_of
from game.engine import DEMON, parse_rules
from game.play.background import review_results
from game.play.table import Table
from game.storage.statistics import Result
from game.text import formats, names
from game.text import statistics as words
from game.text.rules import full_name
from game.web.browser import local_day
from game.web.dom import Element, by_id, el
from game.web.sheets import charts, progress
from game.web.sheets.frame import Action, close, present, redraw
from game.web.sheets.widgets import figures, group, note, report, row, select, status_line

_RECENT = 30


def show(table: Table, back: Action | None = None) -> None:
    store, current = table.store, table.game
    chosen = current.rules

    def choose(text: str) -> None:
        nonlocal chosen
        chosen = parse_rules(text)
        redraw()

    def reopen(result: Result) -> None:
        if game := store.reopen(result.id):
            close()
            table.playing.review(game)
        else:
            report(words.NOT_KEPT(), trouble=True)

    def result_row(result: Result) -> Element:
        symbol = "tick" if result.outcome == "won" else "close"
        return row(symbol, words.headline(result), partial(reopen, result), _details(table, result))

    def content() -> list[Element | None]:
        played = (current.rules, *store.rules_played())
        labels: dict[str, str] = {
            str(rules): full_name(rules, table.settings.preset_of(rules)) for rules in played
        }
        statistics, recent = store.statistics(chosen), store.recent(_RECENT)
        standing = store.progress(chosen)
        form = [result.placed for result in statistics.form[-30:]]
        return [
            group(select("statistics-rules", words.RULES(), labels, str(chosen), choose))
            if len(labels) > 1
            else None,
            progress.headline(standing, statistics, chosen),
            progress.commonest_mistake(table, standing),
            charts.bankroll_chart(store.bankroll()[1]) if chosen.stakes else None,
            progress.by_difficulty(standing),
            el(
                "section.totals",
                el("h3", words.ALL_GAMES()),
                figures(words.figures(statistics, standing.seconds)),
            ),
            charts.form_chart(form) if form else None,
            charts.histogram(statistics.histogram) if statistics.played else None,
            note(words.COUNTING()),
            group(*map(result_row, recent), title=words.RECENT()) if recent else None,
            status_line(),
        ]

    def refresh() -> None:
        if (headline := by_id("headline")) and headline.closest("[open]"):
            headline.replaceWith(progress.headline(store.progress(chosen), store.statistics(chosen), chosen))

    present(words.TITLE(), content, back)
    table.run(partial(review_results, table, refresh))


def _details(table: Table, result: Result) -> str:
    played = local_day(table.store.started(result))
    daily = day_of(result.deal, played) if result.origin == "daily" and result.rules == DEMON else None
    return names.tags(
        "" if daily == played else formats.in_use.day(played),
        names.rules_name(result.rules, table.settings.preset_of(result.rules)),
        names.deal_name(result.deal, result.origin, daily),
        formats.clock(result.seconds),
        words.verdict(result),
    )
