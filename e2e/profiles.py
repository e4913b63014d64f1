"""Browser profiles for the tests, and the record of what went wrong in their pages.

Compiling Pyodide is half the cost of starting the game. Most tests therefore borrow a profile that lasts the
whole run, in whose process the compiled code stays, and get it with empty storage and a new page.
"""

import re
from contextlib import contextmanager

TIMEOUT_MS = 90_000

# Layout, hit tests and focus go on as before, at two thirds of the cost. e2e/measuring.py undoes it for axe.
NO_PAINTING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
# Stands in for the game's worker: it stays alive, and never finishes a job.
IDLE_WORKER = """window.Worker = class {
  #beat = setInterval(() => this.onmessage?.({ data: '{"ready": true}' }), 1000);
  postMessage() {}
  terminate() { clearInterval(this.#beat) }
}"""


def new_profile(browser, **options):
    """A Playwright context. The service worker is left out, to save its download, unless it is asked for."""
    context = browser.new_context(**{"service_workers": "block", **options})
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script(NO_PAINTING)
    return context


class LastingProfile:
    """A profile that is lent to one test after another. A page of its own holds the compiled Pyodide."""

    def __init__(self, browser, site, wasm, **options):
        self._context = new_profile(browser, **options)
        self._holder = self._context.new_page()
        self._holder.goto(site + "licences.txt")
        self._holder.evaluate(
            "async (file) => { window.held = await WebAssembly.compileStreaming(fetch(file)) }", site + wasm
        )

    @contextmanager
    def borrow(self):
        self._holder.evaluate("localStorage.clear()")
        try:
            yield self._context
        finally:
            for page in self._context.pages:
                if page is not self._holder:
                    page.close()
        # Playwright sets the clock of a whole profile, and cannot put it back.
        assert self._holder.evaluate("!globalThis.__pwClock"), "To set the clock, use new_page(time=...)."


class Problems:
    """The errors and outside requests of a test's pages and workers."""

    def __init__(self):
        self.seen = []
        self._expected = []
        self.origins = ["data:", "blob:"]

    def expect(self, pattern):
        """Tolerate the problems that match a regular expression."""
        self._expected.append(pattern)

    @contextmanager
    def watch(self, context):
        listeners = {"console": self._on_message, "weberror": self._on_error, "request": self._on_request}
        for event, listener in listeners.items():
            context.on(event, listener)
        yield
        for event, listener in listeners.items():
            context.remove_listener(event, listener)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._expected)]

    def _on_message(self, message):
        if message.type == "error":
            self.seen.append(f"Console error: {message.text} ({message.location['url']})")

    def _on_error(self, error):
        self.seen.append(f"Page error: {error.error.stack or error.error}")

    def _on_request(self, request):
        if not request.url.startswith(tuple(self.origins)):
            self.seen.append(f"Outside request: {request.url}")
