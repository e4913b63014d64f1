"""Whole games by each simulated player, in real time and on a fresh device: `python -m bench.hands`."""

from random import Random
from typing import Any

import typer
from playwright.sync_api import Browser, Page

from game.engine import numbered_deal, start
from game.site.build import build_release
from game.solver.search import solve
from tools.chromium import launched, wait_until_playable
from tools.hands import PLAYERS, events_of, with_stalls
from tools.hands_in_chromium import perform, rehearse
from tools.hosting import hosted

DEALS = [12196, 223]
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
_SAVED_MOVES = """() => Object.entries(localStorage)
  .filter(([key]) => key.startsWith("demon:game:")).map(([, save]) => JSON.parse(save).moves)"""


def fresh_page(browser: Browser, address: str) -> Page:
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.goto(address)
    wait_until_playable(page)
    return page


def play_deal(browser: Browser, site: str, deal: int) -> list[bool]:
    """Whether each player, with and without stalls, won by exactly the moves of a slow rehearsal."""
    address, position = f"{site}?deal={deal}", start(numbered_deal(deal))
    page = fresh_page(browser, address)
    aims = rehearse(page, position, solve(position).moves)
    meant = "won", page.evaluate(_SAVED_MOVES)
    page.context.close()
    results = []
    for player in PLAYERS:
        for stalls in (False, True):
            chance, page = Random(deal), fresh_page(browser, address)
            events = events_of(player, aims, chance)
            batches = with_stalls(events, chance) if stalls else [(False, [event]) for event in events]
            perform(page, batches, mouse=player == "mouse", paced=True)
            results.append((page.get_attribute("html", "data-state"), page.evaluate(_SAVED_MOVES)) == meant)
            stalled = sum(stalled for stalled, _ in batches)
            verdict = "exact" if results[-1] else "WRONG"
            print(f"Deal {deal}, {len(aims)} moves, {player}, {stalled} stalls: {verdict}", flush=True)
            page.context.close()
    return results


def main(deal: list[int] = DEALS) -> None:
    """Play winnable deals to the end. Exits with status 1 if any game differs from the one meant."""
    with hosted(build_release()) as host, launched() as browser:
        results = [result for number in deal for result in play_deal(browser, host.url, number)]
    raise typer.Exit(not all(results))


if __name__ == "__main__":
    typer.run(main)
