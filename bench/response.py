"""How quickly the table answers: `python -m bench.response`. docs/design/performance.md gives the method."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import typer
from playwright.sync_api import Browser, CDPSession, Page

from bench.baseline import CURRENT, BaselineOption, comparison, hosted_sites, in_turns
from game.engine import DRAW, Position, card_code, format_moves, numbered_deal, play, start
from game.play.input.aim import best_move
from game.solver.search import solve
from tools.chromium import launched, wait_until_playable
from tools.hosting import Host

DEAL = 93
GAMES = 200
WINS = 6  # for each row, so that the 99th percentile does not rest on two or three moves
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "service_workers": "block"}

# The first listener to hear a release starts the watch, and the last reads it, before and after layout.
_STOPWATCH = """() => {
  window.answers = [];
  let began;
  addEventListener("pointerup", () => { began = performance.now() }, true);
  addEventListener("pointerup", () => {
    const updated = performance.now() - began;
    document.body.offsetTop;
    answers.push([updated, performance.now() - began]);
  });
}"""
_CENTRE = """(selector) => {
  const element = document.querySelector(selector), pile = element.closest("[data-pile]");
  const { left, top } = pile.getBoundingClientRect(), own = element === pile ? 0 : 1;
  return [left + own * element.offsetLeft + element.offsetWidth * 0.9, top + own * element.offsetTop + 10];
}"""
_FRAMES = """() => {
  window.frames_ = [];
  const tick = (time) => { frames_.push(time); requestAnimationFrame(tick) };
  requestAnimationFrame(tick);
}"""
# A game is dealt from the New sheet, drawn through, undone in part and left for the next.
_PLAY_GAMES = """async (games) => {
  const press = (name) =>
    [...document.querySelectorAll("button")].findLast((button) => button.textContent.startsWith(name));
  for (let game = 0; game < games; game++) {
    press("New").click();
    press("Random deal").click();
    for (let move = 0; move < 14; move++) {
      document.querySelector("#stock").click();
      document.querySelector("#waste [data-card]:last-child")?.click();
    }
    press("Undo").click();
    await new Promise(requestAnimationFrame);
  }
}"""


def open_game(browser: Browser, address: str, throttle: int) -> tuple[Page, CDPSession]:
    page = browser.new_context(**PHONE).new_page()
    with page.expect_worker(timeout=120_000) as started:
        page.goto(address)
        wait_until_playable(page)
    started.value.evaluate("python.then(() => 0)")
    devtools = page.context.new_cdp_session(page)
    page.wait_for_timeout(1500)  # a player looks at the deal first
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    return page, devtools


def play_line(page: Page, position: Position) -> list[list[float]]:
    """Win the game by taps, with drags where a tap would go elsewhere. Two times for each move."""
    page.evaluate(_STOPWATCH)
    for move in solve(position).moves:
        source = "#stock" if move == DRAW else f'[data-card="{card_code(move.card)}"]'
        page.mouse.move(*page.evaluate(_CENTRE, source))
        page.mouse.down()
        if move != DRAW and best_move(position, move.card) != move:
            page.mouse.move(*page.evaluate(_CENTRE, f'[data-pile="{move.target}"]'), steps=2)
        page.mouse.up()
        page.wait_for_timeout(100)  # a very quick player
        position = play(position, move)
    if page.get_attribute("html", "data-state") != "won":
        raise RuntimeError("The game was not won, so the timings are not of real moves.")
    return list(page.evaluate("answers"))


def time_moves(browser: Browser, site: str) -> Iterator[str]:
    for draws in (0, 2002):
        position = start(numbered_deal(DEAL))
        for _ in range(draws):
            position = play(position, DRAW)
        address = f"{site}?deal={DEAL}&moves={format_moves([DRAW] * draws, ',')}"
        for throttle in (1, 4):
            times: list[list[float]] = []
            for _ in range(WINS):
                page, _devtools = open_game(browser, address, throttle)
                times += play_line(page, position)
                page.context.close()
            updated, laid_out = map(_spread, zip(*times, strict=True))
            yield f"From move {draws}, {throttle}x, {len(times)} moves: {updated}; with layout {laid_out}"


def _spread(times: tuple[float, ...]) -> str:
    worst = statistics.quantiles(times, n=100, method="inclusive")[98]
    return f"median {statistics.median(times):.1f} ms, 99th percentile {worst:.1f} ms"


def time_drag(browser: Browser, site: str) -> str:
    page, _devtools = open_game(browser, f"{site}?deal={DEAL}", 4)
    page.mouse.move(*page.evaluate(_CENTRE, "#reserve [data-card]"))
    page.mouse.down()
    page.mouse.move(200, 400, steps=5)
    page.evaluate(_FRAMES)
    for corner in [(60, 250), (330, 250), (330, 600), (60, 600)]:
        page.mouse.move(*corner, steps=60)
    times = page.evaluate("frames_")
    page.context.close()
    return (
        f"Dragging at 4x throttling: {(len(times) - 1) / (times[-1] - times[0]) * 1000:.1f} frames a second"
    )


def measure_memory(browser: Browser, site: str) -> Iterator[str]:
    page, devtools = open_game(browser, f"{site}?deal={DEAL}", 1)
    for played in range(50, GAMES + 1, 50):
        page.evaluate(_PLAY_GAMES, 50)
        for _ in range(2):
            devtools.send("HeapProfiler.collectGarbage")
        script = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        wasm, blocks = page.evaluate(
            """demon.python.then((python) => [python._module.HEAPU8.length,
                python.runPython("import gc; gc.collect(); len(gc.get_objects())")])"""
        )
        heaps = f"wasm heap {wasm / 1e6:.1f} MB, JavaScript heap {script:.1f} MB"
        yield f"After {played} games: {heaps}, {blocks} Python objects, {nodes} DOM nodes"


def compare_moves(browser: Browser, hosts: Mapping[str, Host]) -> Iterator[str]:
    """The median time of a move on each site. The sites take turns, win by win."""
    updates: dict[str, list[float]] = defaultdict(list)
    layouts: dict[str, list[float]] = defaultdict(list)
    for number in range(WINS):
        for site, host in in_turns(hosts, number):
            page, _devtools = open_game(browser, f"{host.url}?deal={DEAL}", 1)
            updated, laid_out = zip(*play_line(page, start(numbered_deal(DEAL))), strict=True)
            updates[site].append(statistics.median(updated))
            layouts[site].append(statistics.median(laid_out))
            page.context.close()
    yield f"A move, ms: {comparison(updates)}"
    yield f"A move with layout, ms: {comparison(layouts)}"


def main(baseline: BaselineOption = None) -> None:
    """Time moves and drags, and watch the memory over many games. With a baseline, only time moves."""
    with hosted_sites(baseline) as hosts, launched() as browser:
        if baseline:
            print(*compare_moves(browser, hosts), sep="\n")
            return
        site = hosts[CURRENT].url
        for line in time_moves(browser, site):
            print(line, flush=True)
        print(time_drag(browser, site), flush=True)
        for line in measure_memory(browser, site):
            print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
