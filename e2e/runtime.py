"""Reaches into the page's Python, its worker and its service worker."""

from tools.chromium import wait_until_playable

IPHONE = {
    "viewport": {"width": 390, "height": 844},
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1",
}


def python(page, source):
    """Run Python in the page, and return the value of its last line."""
    return page.evaluate("async source => (await demon.python).runPython(source)", source)


def python_in(worker, source):
    """Run Python in a worker, and return the value of its last line."""
    return worker.evaluate("async source => (await python).runPython(source)", source)


def open_saved(page, host, query=""):
    """Open the game, and wait until it has been saved for offline play."""
    page.goto(host.url + query)
    wait_until_playable(page)
    wait_for(page, "navigator.serviceWorker.controller?.state === 'activated'")
    return page


def wait_for(page, condition):
    """Wait until some JavaScript is true in the page."""
    page.wait_for_function(f"() => {condition}", polling=20)


def answering_worker(page):
    """The game's worker, once it has answered a request for a hint."""
    page.click("#hint")
    page.wait_for_selector("#message[data-kind=hint]")
    return page.workers[-1]
