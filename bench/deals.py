"""Measures the graded deals: `python -m bench.deals grades | kinds | speed`."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Annotated

import typer

from bench.baseline import BASELINE, CURRENT, BaselineOption, checkout, hosted_sites
from bench.coach import Site, report
from bench.coach_player import simple_game
from bench.no_peek import format_rate
from game.coach.work import run_to_end
from game.deals.jobs import FindDeal
from game.engine import DEMON, OPTIONS, Rules, parse_rules, start
from game.engine.game import GRADES
from game.site.sources import ROOT
from tools.chromium import launched

RulesOption = Annotated[str, typer.Option(help="Without it, a random mix of options for each deal.")]

app = typer.Typer(add_completion=False)


def make_requests(rules: str, deals: int) -> Iterator[FindDeal]:
    """Requests for each grade in turn, the same on every run."""
    chance = random.Random(1)
    for seed in range(1, deals + 1):
        mix = Rules()
        for name, values in OPTIONS.items():
            mix = mix.with_option(name, chance.choice(values))
        yield FindDeal(parse_rules(rules) if rules else mix, GRADES[seed % len(GRADES)], seed)


@app.command()
def grades(deals: int = 200) -> None:
    """How often a simple player, who has no part in grading, wins Demon's deals of each grade."""
    for grade in GRADES:
        found = (run_to_end(FindDeal(DEMON, grade, seed).work()).deal for seed in range(deals))
        wins = [simple_game(start(deal), seed)[1].placed == 52 for seed, deal in enumerate(found)]
        print(f"{grade}: {format_rate(wins)}")


@app.command()
def kinds(rules: RulesOption = "", deals: int = 300) -> None:
    """How many answers are numbered deals, and how many are of the grade that was asked for."""
    counts = Counter[str]()
    for job in make_requests(rules, deals):
        deal, grade = run_to_end(job.work())
        counts[
            f"{'numbered' if deal.number else 'stacked'}, {'as asked' if grade == job.grade else 'easier'}"
        ] += 1
    print(dict(counts))


@app.command()
def speed(rules: RulesOption = "", deals: int = 30, baseline: BaselineOption = None) -> None:
    """The processor time that the Web Worker takes to find a deal, in Chromium."""
    sources = {CURRENT: ROOT} | ({BASELINE: checkout(baseline)} if baseline else {})
    seconds: dict[str, list[float]] = defaultdict(list)
    with hosted_sites(baseline) as hosts, launched() as browser, ExitStack() as stack:
        sites = {name: Site(stack, browser, host.url, sources[name]) for name, host in hosts.items()}
        for site in sites.values():  # the first deal pays for imports and compiling, and is left out
            site.time("easy", 1, parse_rules("rainfall"), ())
            site.wait_until_quiet()
        for job in make_requests(rules, deals):
            for name, site in list(sites.items())[:: -1 if job.seed % 2 else 1]:
                seconds[name].append(site.time(job.grade, job.seed, job.rules, ()).to_answer)
            times = ", ".join(f"{name} {taken[-1]:.2f} s" for name, taken in sorted(seconds.items()))
            print(f"{times}: {job.grade}, {job.rules}", flush=True)
    report("a graded deal", seconds)


if __name__ == "__main__":
    app()
