"""Skips the slow checks of shipped data and fixtures while nothing that they depend on has changed.

Mark such a test `@pytest.mark.recheck(PATH, ...)`, naming the data and the files or folders of the code that
makes and reads it. tests/fixtures/rechecked.json holds a fingerprint of those and of the test's own file,
taken when it last passed. A test whose fingerprint differs runs as usual, until `pytest --recheck` renews it.
"""

import json
from pathlib import Path

import pytest

from game.site.sources import digest

ROOT = Path(__file__).parents[1]
FINGERPRINTS = ROOT / "tests" / "fixtures" / "rechecked.json"


def pytest_addoption(parser):
    parser.addoption(
        "--recheck", action="store_true", help="Run just the `recheck` tests, and renew their fingerprints."
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "recheck(*paths): skipped while these paths are unchanged")
    config.pluginmanager.register(Rechecks(renew=config.getoption("--recheck")))


def function_of(test_id):
    return test_id.partition("[")[0]


class Rechecks:
    """The pytest plugin that compares fingerprints and renews them."""

    def __init__(self, renew):
        self._renew = renew
        self._stored = json.loads(FINGERPRINTS.read_text())
        self._current = {}
        self._to_pass = set()

    def pytest_itemcollected(self, item):
        if marker := item.get_closest_marker("recheck"):
            name = function_of(item.nodeid)
            if name not in self._current:
                self._current[name] = digest(item.path, *(ROOT / path for path in marker.args))
            self._to_pass.add(item.nodeid)
            if not self._renew and self._stored.get(name) == self._current[name]:
                item.add_marker(pytest.mark.skip(reason="Nothing has changed since it was last rechecked."))

    def pytest_collection_modifyitems(self, items):
        if self._renew:
            items[:] = [item for item in items if item.nodeid in self._to_pass]

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            self._to_pass.discard(report.nodeid)

    def pytest_sessionfinish(self, session):
        """Renew the fingerprint of each test that passed in all its cases."""
        # One case named on the command line is collected without the others, and proves too little.
        if self._renew and not any("[" in argument for argument in session.config.args):
            unproved = set(map(function_of, self._to_pass))
            proved = {name: value for name, value in self._current.items() if name not in unproved}
            FINGERPRINTS.write_text(json.dumps(self._stored | proved, indent=1, sort_keys=True) + "\n")
