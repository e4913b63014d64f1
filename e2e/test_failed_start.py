"""A slow start shows progress, and a failed one a message and a retry."""

import json
import threading

import pytest
from playwright.sync_api import expect

from e2e.runtime import wait_for
from tools.chromium import persistent_context, wait_until_playable

pytestmark = pytest.mark.idle_worker


def address(release, part):
    return next(name for name in release if part in name)


def expect_failure(page, words):
    page.locator("#loading[data-failed]").wait_for()
    expect(page.locator("#loading-text")).to_contain_text(words)
    expect(page.locator("#loading-retry")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")


@pytest.mark.parametrize(
    "part", [".wasm", ".asm.mjs", "/pyodide.mjs", "/library-", "/game-", "/pyscript-", "/interpreter-"]
)
def test_a_missing_file_is_reported_at_once(page, host, problems, part):
    problems.expect(".")
    host.allow = lambda name: part not in name
    page.goto(host.url)
    expect_failure(page, "could not start")


@pytest.mark.parametrize("part", [".wasm", "/library-", "/game-"])
def test_a_file_cut_short_is_reported_at_once(page, host, release, problems, part):
    problems.expect(".")
    name = address(release, part)
    host.files[name] = release[name][:5000]
    page.goto(host.url)
    expect_failure(page, "could not start")


def test_retry_gets_past_a_damaged_file_in_the_browsers_cache(page, host, release, problems):
    problems.expect(".")
    name = address(release, "/game-")
    host.files[name] = b"<h1>Please sign in to this network</h1>"
    page.goto(host.url)
    expect_failure(page, "could not start")
    host.files = release
    with page.expect_navigation():
        page.locator("#loading-retry").click()
    wait_until_playable(page)
    expect(page.locator("#loading")).to_be_hidden()


def test_an_exception_in_the_entry_point_is_reported(page, host, release, problems):
    problems.expect("ZeroDivisionError")
    host.files["index.html"] = release["index.html"].replace(b"; main()<", b"; 1 / 0<")
    page.goto(host.url)
    expect_failure(page, "could not start")


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ("delete window.WebAssembly", "Lockdown Mode"),
        ("delete window.DecompressionStream", "too old"),
        ("CSS.supports = () => false", "too old"),
        ("delete window.WebAssembly; delete window.DecompressionStream", "too old"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why_and_downloads_no_runtime(
    page, host, problems, lack, cause
):
    problems.expect("is missing|is turned off")
    page.add_init_script(lack)
    page.goto(host.url)
    expect_failure(page, cause)
    assert not any(name.endswith(".wasm") for name, _ in host.sent)


def test_a_stalled_download_shows_its_progress_then_a_retry_and_can_still_finish(page, host, release):
    resume = threading.Event()
    host.allow = lambda name: "/library-" not in name or resume.wait(60)
    wasm, library, game = (len(release[address(release, part)]) for part in (".wasm", "/library-", "/game-"))
    page.clock.install()
    page.goto(host.url, wait_until="domcontentloaded")
    share = (wasm + game) / (wasm + library + game)
    wait_for(page, f"Math.abs(document.getElementById('loading-progress').value - {share}) < 1e-9")
    expect(page.locator("#loading-retry")).to_be_hidden()

    page.clock.fast_forward(31_000)
    expect_failure(page, "taking too long")
    resume.set()
    page.locator("#loading[data-failed]").wait_for(state="detached")
    wait_until_playable(page)
    expect(page.locator("#loading")).to_be_hidden()


def test_the_game_starts_where_the_browser_blocks_all_storage(chromium, site, problems, tmp_path):
    (tmp_path / "Default").mkdir()
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_site_data))
    with persistent_context(chromium, tmp_path) as context, problems.watch(context):
        page = context.pages[0]
        page.goto(site + "?deal=42")
        wait_until_playable(page)
        assert (
            page.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
            == "SecurityError"
        )
        page.locator("[data-pile=stock]").click()
        expect(page.locator("[data-in=waste]")).to_have_count(3)
