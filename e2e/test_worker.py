"""The solver's worker drops stale jobs, and can fail in any way without hurting the game."""

import pytest
from playwright.sync_api import expect

from e2e.runtime import python, python_in, wait_for
from tools.chromium import wait_until_playable

A_HINT = "AskHint(numbered_deal(1), DEMON, (), False)"
TOY_JOBS = """
dropped = []
class Toy:
    def __init__(self, does):
        self.does = does
    def effort(self):
        return 4
    def work(self):
        try:
            yield 1
            while self.does == "search":
                yield 0
        finally:
            dropped.append(self.does)
        while self.does == "hang":
            pass
        if self.does == "raise":
            raise MemoryError("no room")
        return {"did": self.does, "ended": dropped}
"""


def start_worker(page):
    """Give the page's Python a WorkerClient of the test's own, named `client`, and return its worker."""
    python(
        page,
        """
        import contextlib, js, json
        from game.coach.jobs import AskHint
        from game.engine import DEMON, numbered_deal
        from game.web.worker_client import WorkerClient
        client = WorkerClient()
        js.heard = js.Array.new()
        @contextlib.contextmanager
        def address_ending(suffix):
            js.demon.workerAddress += suffix
            yield
            js.demon.workerAddress = js.demon.workerAddress.removesuffix(suffix)
        def hear(tag):
            def listener(report):
                kind = type(report).__name__
                told = {"error": report[0]} if kind == "Failed" else report[0]
                name = tag + " progress" * (kind == "Working")
                js.heard.push(js.JSON.parse(json.dumps([name, told])))
            return listener
        """,
    )
    return start_next_worker(page)


def start_next_worker(page):
    """Warm `client` up, and return its worker, told from the game's own by its address."""
    with page.expect_worker(lambda worker: worker.url.endswith("?test")) as started:
        python(page, "with address_ending('?test'): client.warm_up()")
    return started.value


def ask(page, tag, job):
    """Start a job, given as Python source. Answers and progress are pushed to `heard` as [tag, value]."""
    python(page, f"client.start({job}, hear({tag!r}))")


def heard(page, tag):
    """Wait for the first thing heard under a tag, and return it."""
    wait_for(page, f"heard.some(([tag]) => tag === {tag!r})")
    return page.evaluate("wanted => heard.find(([tag]) => tag === wanted)[1]", tag)


@pytest.fixture
def page(page, site):
    page.goto(site + "?deal=42")
    wait_until_playable(page)
    python(page, TOY_JOBS)
    return page


def expect_recovery(page):
    ask(page, "afterwards", A_HINT)
    assert "error" not in heard(page, "afterwards")
    page.locator("[data-pile=stock]").click()
    expect(page.locator("[data-in=waste]")).to_have_count(3)


def test_a_new_request_or_a_cancel_drops_the_job_under_way(page):
    python_in(start_worker(page), TOY_JOBS)
    ask(page, "first", "Toy('search')")
    assert heard(page, "first progress") == 0.5
    python(page, "client.start(Toy('search'), hear('second')); js.heard.length = 0")
    heard(page, "second progress")
    assert {tag for tag, _ in page.evaluate("heard")} == {"second progress"}

    # A reply already on its way is dropped too.
    python(page, "client.start(Toy('finish'), hear('third')); client.cancel(); js.heard.length = 0")
    ask(page, "last", "Toy('answer')")
    assert heard(page, "last")["did"] == "answer"
    assert [tag for tag, _ in page.evaluate("heard") if tag != "last progress"] == ["last"]

    # A quick answer may go out before the search it replaced is freed, so only the next job can tell.
    ask(page, "next", "Toy('answer')")
    assert heard(page, "next")["ended"].count("search") == 2


def test_a_job_that_raises_or_hangs_gives_an_error_and_then_a_fresh_worker(page):
    python_in(start_worker(page), TOY_JOBS)
    ask(page, "raised", "Toy('raise')")
    assert heard(page, "raised") == {"error": "MemoryError: no room"}

    python_in(start_next_worker(page), TOY_JOBS)
    ask(page, "alive", "Toy('answer')")
    heard(page, "alive")
    python(page, "import game.web.worker_client as module; module.TICK_MS = 10")
    ask(page, "hung", "Toy('hang')")
    assert heard(page, "hung") == {"error": "silent"}
    python(page, "module.TICK_MS = 1000")
    expect_recovery(page)


def test_a_worker_that_cannot_load_gives_an_error(page, problems):
    problems.expect("404")
    start_worker(page)
    ask(page, "refused", "None")
    assert heard(page, "refused")["error"].startswith("AttributeError")

    python(page, "with address_ending('.gone'): client.start(None, hear('missing'))")
    assert heard(page, "missing") == {"error": "not loaded"}
    expect_recovery(page)
