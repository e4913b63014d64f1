"""The built site under a sub-path, and pages that fail their test on any error or outside request.

Mark a test `idle_worker` if it waits for no answer from the coach or the solver. Its pages then get a
stand-in for the worker, which saves starting a second Python and leaves nothing to happen in the background.
"""

from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.player import Player
from e2e.profiles import IDLE_WORKER, TIMEOUT_MS, LastingProfile, Problems, new_profile
from game.site.build import build_release
from tools.chromium import NO_OPTIMISING, ONE_PROCESS, launch_for_tests
from tools.hosting import hosted

LAPTOP = {"width": 1280, "height": 800}
DEVICE_OPTIONS = {"has_touch", "is_mobile"}

# Playwright's own 5 seconds are too few for a worker that is starting on a busy machine.
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def release():
    """The site's files by address."""
    return build_release()


@pytest.fixture(scope="session")
def site(release):
    """The site's address, ending in a slash."""
    with hosted(release) as host:
        yield host.url


@pytest.fixture
def host(release, problems):
    """A server of the test's own, to stop, break or publish to."""
    with hosted(dict(release)) as host:
        problems.origins.append(host.url)
        yield host


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    """For profiles that last one test, which is too short to repay optimising Pyodide."""
    with launch_for_tests(chromium, NO_OPTIMISING) as browser:
        yield browser


@pytest.fixture(scope="session")
def lasting_profile(chromium, site, release):
    """Gives the lasting profile of a device, by its DEVICE_OPTIONS."""
    wasm = next(name for name in release if name.endswith("pyodide.asm.wasm"))
    with launch_for_tests(chromium, ONE_PROCESS) as browser:
        yield cache(lambda **device: LastingProfile(browser, site, wasm, **device))


@pytest.fixture
def problems(site):
    problems = Problems()
    problems.origins.append(site)
    yield problems
    if unexpected := problems.unexpected():
        pytest.fail("\n".join(unexpected), pytrace=False)


@pytest.fixture
def new_page(request, browser, lasting_profile, problems):
    """Opens a blank page with empty storage, given Playwright's context options and a `time` for its clock.

    Each call is another device. For a second tab use `page.context.new_page()`.
    """
    # A test's own server may get the port of an earlier one, whose files a lasting profile has cached.
    may_borrow = "host" not in request.fixturenames

    def open_page(viewport=LAPTOP, reduced_motion=None, color_scheme=None, time=None, **options):
        nonlocal may_borrow
        if may_borrow and time is None and set(options) <= DEVICE_OPTIONS:
            context, may_borrow = stack.enter_context(lasting_profile(**options).borrow()), False
        else:
            context = stack.enter_context(new_profile(browser, viewport=viewport, **options))
        stack.enter_context(problems.watch(context))
        page = context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=reduced_motion, color_scheme=color_scheme)
        if time:
            page.clock.set_system_time(time)
        if request.node.get_closest_marker("idle_worker"):
            page.add_init_script(IDLE_WORKER)
        return page

    with ExitStack() as stack:
        yield open_page


@pytest.fixture
def page(new_page):
    """A blank page the size of a laptop's."""
    return new_page()


@pytest.fixture(scope="module")
def _first_deal_page(browser, site):
    with new_profile(browser, viewport=LAPTOP) as context:
        context.add_init_script(IDLE_WORKER)
        yield Player(context.new_page(), site).open(1).page


@pytest.fixture
def first_deal(_first_deal_page, site, problems):
    """A player at the start of deal 1, on a page that is started once. For tests that only move cards."""
    player = Player(_first_deal_page, site)
    with problems.watch(player.page.context):
        player.page.keyboard.press("Escape")
        player.undo_all()
        player.adopt_deal()
        player.check()
        yield player
