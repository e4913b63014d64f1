"""Times the start of the game beside an empty, stock PyScript page, or beside another commit.

Run it as `python -m bench.startup`. docs/design/performance.md has the method and the figures.
"""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import typer
from playwright.sync_api import BrowserType, Page, sync_playwright
from rich.console import Console
from rich.table import Table

from bench.baseline import BaselineOption, comparison, hosted_sites, in_turns
from bench.storage import stored_games
from game.site.build import build_release
from game.site.tools import node_modules
from tools.chromium import persistent_context
from tools.hosting import Host, hosted

STOCK_PAGE = b"""<!doctype html>
<html data-state="loading">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.performance.mark("playable")
js.document.documentElement.dataset.state = "playing"
</script>
"""
# Playwright's own ways of waiting would load a large script into the page while it starts.
WHEN_PLAYABLE = """new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error("The page did not start."));
    const read = (marks) => marks.getEntriesByName("playable").forEach((mark) => resolve(mark.startTime));
    new PerformanceObserver(read).observe({ type: "mark", buffered: true });
})"""
STOCK = "Stock PyScript, first visit"
STOCK_AGAIN = "Stock PyScript, later visit"
FIRST = "Game, first visit"
AGAIN = "Game, later visit"
LOADED = "Game, later visit, 20,000 games stored"


def stock_site() -> dict[str, bytes]:
    """An empty page on the same versions of PyScript and Pyodide, exactly as npm has them."""
    folders = {"pyscript": node_modules() / "@pyscript/core/dist", "pyodide": node_modules() / "pyodide"}
    return {"index.html": STOCK_PAGE} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
        if path.suffix != ".map"
    }


class Timing(NamedTuple):
    """The milliseconds from navigation until the page accepts moves."""

    elapsed: float
    cpu: float  # of the page's main thread, which other programs on the machine disturb less


@dataclass
class Profile:
    """One browser profile on disk. Each visit starts the browser afresh, as opening an installed app does."""

    chromium: BrowserType
    profile: str
    host: Host

    @contextmanager
    def _browser(self) -> Iterator[Page]:
        with persistent_context(self.chromium, self.profile) as context:
            yield context.pages[0]

    def visit(self) -> Timing:
        """Open the page, and stay until its offline copy is stored."""
        with self._browser() as page:
            # The browser's own start must not be counted against the page.
            page.wait_for_timeout(1000)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.goto(self.host.url, wait_until="commit")
            elapsed = page.evaluate(WHEN_PLAYABLE)
            metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
            if "sw.js" in self.host.files:
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            return Timing(elapsed, metrics["ThreadTime"] * 1000)

    def store(self, records: Mapping[str, str]) -> None:
        """Replace all that the site has in localStorage."""
        with self._browser() as page:
            page.goto(self.host.url + "licences.txt")
            page.evaluate("all => { localStorage.clear(); Object.assign(localStorage, all) }", records)


def main(rounds: Annotated[int, typer.Option(min=1)] = 7, baseline: BaselineOption = None) -> None:
    """Print the median time to playable, and the bytes of a first visit."""
    if baseline:
        compare_with_commit(baseline, rounds)
    else:
        compare_with_stock(rounds)


def compare_with_commit(baseline: str, rounds: int) -> None:
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with hosted_sites(baseline, compress=True) as hosts, sync_playwright() as playwright:
        for number in range(rounds):
            for site, host in in_turns(hosts, number):
                with tempfile.TemporaryDirectory() as profile:
                    visitor = Profile(playwright.chromium, profile, host)
                    host.sent.clear()
                    visits = {"First visit": visitor.visit()}
                    figures["First download, MB"][site].append(sum(size for _, size in host.sent) / 1e6)
                    visits["Later visit"] = visitor.visit()
                for name, visit in visits.items():
                    figures[f"{name}, ms"][site].append(visit.elapsed)
                    figures[f"{name}, CPU ms"][site].append(visit.cpu)
    for name, by_site in figures.items():
        print(f"{name}: {comparison(by_site)}")


def compare_with_stock(rounds: int) -> None:
    times: dict[str, list[Timing]] = defaultdict(list)
    wire: dict[str, int] = {}
    histories = [(AGAIN, stored_games(0)), (LOADED, stored_games(20_000))]
    with (
        hosted(stock_site(), compress=True) as stock,
        hosted(build_release(), compress=True) as game,
        sync_playwright() as playwright,
    ):
        for _ in range(rounds):
            for name, host in ((STOCK, stock), (FIRST, game)):
                with tempfile.TemporaryDirectory() as profile:
                    visitor = Profile(playwright.chromium, profile, host)
                    host.sent.clear()
                    times[name].append(visitor.visit())
                    wire[name] = sum(size for _, size in host.sent)
                    if host is stock:
                        times[STOCK_AGAIN].append(visitor.visit())
                        continue
                    for later, records in histories:
                        visitor.store(records)
                        times[later].append(visitor.visit())
            histories.reverse()  # Whichever comes second finds warmer caches.
    report(times, wire)


def ratios(starts: list[Timing], others: list[Timing]) -> str:
    """Median ratios, taken round by round so that a slow spell of the machine weighs on both sides."""
    pairs = list(zip(starts, others, strict=True))
    elapsed = statistics.median(own.elapsed / other.elapsed for own, other in pairs)
    cpu = statistics.median(own.cpu / other.cpu for own, other in pairs)
    return f"{elapsed:.2f} (CPU {cpu:.2f})"


def report(times: Mapping[str, list[Timing]], wire: Mapping[str, int]) -> None:
    table = Table("Page", "Median ms", "Range", "CPU ms", "Of stock's first visit", "On the wire")
    for name, starts in times.items():
        elapsed = [start.elapsed for start in starts]
        table.add_row(
            name,
            f"{statistics.median(elapsed):.0f}",
            f"{min(elapsed):.0f} to {max(elapsed):.0f}",
            f"{statistics.median(start.cpu for start in starts):.0f}",
            ratios(starts, times[STOCK]),
            f"{wire[name] / 1e6:.2f} MB" if name in wire else "",
        )
    Console(width=120).print(table)
    print(f"With 20,000 games stored against none: {ratios(times[LOADED], times[AGAIN])}")


if __name__ == "__main__":
    typer.run(main)
