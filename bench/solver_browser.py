"""The solver inside the built site's worker, in Chromium: `python -m bench.solver_browser --help`."""

import json
import statistics
from pathlib import Path
from typing import Any

import typer
from playwright.sync_api import Browser, Page, Worker

from bench import solver_clock
from bench.baseline import BASELINE, CURRENT, BaselineOption, checkout, hosted_sites
from bench.solver import HEADING, DealsOption, PresetsArgument, row
from game.coach.jobs import AskVerdict
from game.engine import PRESETS, numbered_deal, start
from game.site.sources import ROOT
from game.solver.search import solve
from game.web.worker import pack
from tools.chromium import launched, start_solver, wait_until_playable
from tools.hosting import Host

HARD = (("demon", 112), ("rainfall", 12), ("rainbow", 103))  # each comes to the limit on memory, or near

# A hard request runs for a while, and then an empty search takes its place.
_REPLACE = """([hard, easy, wait]) => new Promise((done) => {
  const ask = (id, job) => solver.postMessage(JSON.stringify({ id, job }));
  let asked;
  solver.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.id === 2 && "answer" in message) done(performance.now() - asked);
  };
  ask(1, hard);
  setTimeout(() => { asked = performance.now(); ask(2, easy) }, wait);
})"""
_HELPERS = """
import json, time
from game.solver.search import solve

def answer(preset, number, nodes):
    verdict, moves, used = solve(start(numbered_deal(number), PRESETS[preset]), nodes=nodes)
    return verdict, [str(move) for move in moves], used
"""


def job(preset: str, number: int) -> str:
    return pack(AskVerdict(numbered_deal(number), PRESETS[preset], ()))


def evaluate(worker: Worker, expression: str) -> Any:
    return json.loads(run(worker, f"json.dumps({expression})"))


def run(worker: Worker, code: str) -> Any:
    return worker.evaluate("(code) => python.then((started) => started.runPython(code))", code)


def heap(worker: Worker) -> float:
    """The size of the worker's heap in megabytes. It never shrinks, so it is also the peak."""
    return float(worker.evaluate("python.then((started) => started._module.HEAPU8.length)")) / 2**20


def open_site(browser: Browser, host: Host, source: Path) -> tuple[Page, Worker]:
    """Open a site, and a worker in it that times verdicts with the code of the checkout `source`."""
    page = browser.new_context(service_workers="block").new_page()
    with page.expect_worker(timeout=120_000):
        page.goto(host.url)
        wait_until_playable(page)
    start_solver(page)
    worker = page.workers[-1]
    run(worker, (source / "bench" / "solver_clock.py").read_text(encoding="utf-8") + _HELPERS)
    return page, worker


def measure(preset: str, deals: int, workers: dict[str, Worker]) -> str:
    """Time a preset's deals. The workers take turns, so that the machine's speed affects them alike."""
    timings: dict[str, list[solver_clock.Timing]] = {name: [] for name in workers}
    for number in range(1, deals + 1):
        for name, worker in workers.items():
            timings[name].append(evaluate(worker, f"time_verdict({preset!r}, {number}, time.perf_counter)"))
    return "\n".join(row(preset, name, timings[name], heap(worker)) for name, worker in workers.items())


def main(presets: PresetsArgument = None, deals: DealsOption = 1000, baseline: BaselineOption = None) -> None:
    """Time verdicts by the clock, then check replacing a job, memory, and that answers equal native ones."""
    with hosted_sites(baseline) as hosts, launched() as browser:
        sources = {CURRENT: ROOT} | ({BASELINE: checkout(baseline)} if baseline else {})
        sites = {name: open_site(browser, host, sources[name]) for name, host in hosts.items()}
        workers = {name: worker for name, (_, worker) in sites.items()}
        page, worker = sites[CURRENT]
        idle = heap(worker)

        print(HEADING)
        for preset in presets or PRESETS:
            print(measure(preset, deals, workers), flush=True)

        waits = range(100, 500, 100)
        delays = [
            page.evaluate(_REPLACE, [job(*hard), job("demon", 4), wait]) for hard in HARD for wait in waits
        ]
        print(
            f"\nA stale request is replaced in {statistics.median(delays):.0f} ms (most {max(delays):.0f})."
        )

        for rules, deal in HARD:
            verdict, _, nodes = evaluate(worker, f"answer({rules!r}, {deal}, None)")
            print(f"Without a budget, {rules} {deal} is {verdict} after {nodes:,} nodes.")
        print(f"The heap grew from {idle:.0f} MB to {heap(worker):.0f} MB.")

        for preset, chosen in PRESETS.items():
            for number in range(1, 4):
                verdict, moves, nodes = solve(start(numbered_deal(number), chosen), nodes=5000)
                if evaluate(worker, f"answer({preset!r}, {number}, 5000)") != [
                    verdict,
                    [*map(str, moves)],
                    nodes,
                ]:
                    raise RuntimeError(f"The worker's answer differs on {preset} deal {number}.")
        print("Verdicts, lines and node counts equal the native ones.")


if __name__ == "__main__":
    typer.run(main)
