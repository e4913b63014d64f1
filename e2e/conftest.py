"""The built site under a sub-path, and pages that fail their test on any error or outside request."""

import re

import pytest
from playwright.sync_api import expect

from game.site.build import build_release
from tools.chromium import launched_lightly
from tools.hosting import hosted

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TIMEOUT_MS = 90_000

# Playwright's own 5 seconds are too few for a worker that is starting on a busy machine.
expect.set_options(timeout=TIMEOUT_MS)


class Problems:
    """What went wrong in a test's pages and workers."""

    def __init__(self):
        self.seen = []
        self._expected = []
        self.origins = ["data:", "blob:"]

    def expect(self, pattern):
        """Tolerate the problems that match a regular expression."""
        self._expected.append(pattern)

    def watch(self, context):
        context.on("console", self._check_message)
        context.on(
            "weberror", lambda error: self.seen.append(f"Page error: {error.error.stack or error.error}")
        )
        context.on("request", self._check_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._expected)]

    def _check_message(self, message):
        if message.type == "error":
            self.seen.append(f"Console error: {message.text} ({message.location['url']})")

    def _check_request(self, request):
        if not request.url.startswith(tuple(self.origins)):
            self.seen.append(f"Outside request: {request.url}")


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
def browser():
    with launched_lightly() as browser:
        yield browser


@pytest.fixture
def problems(site):
    problems = Problems()
    problems.origins.append(site)
    yield problems
    if unexpected := problems.unexpected():
        pytest.fail("\n".join(unexpected), pytrace=False)


@pytest.fixture
def new_page(browser, problems):
    """Opens a blank page in a new profile, given Playwright's context options.

    For a second tab use `page.context.new_page()`. The service worker is left out, to save its download,
    unless `service_workers="allow"` is passed.
    """
    contexts = []

    def open_page(**options):
        context = browser.new_context(**{**DESKTOP, "service_workers": "block", **options})
        context.set_default_timeout(TIMEOUT_MS)
        problems.watch(context)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """A blank page the size of a laptop's."""
    return new_page()
