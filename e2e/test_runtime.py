"""The trimmed standard library holds all that the game needs, and the page keeps to its policy."""

import pytest

from e2e.runtime import IPHONE, answering_worker, python, python_in, wait_for
from game.site.archives import IMPORTED_LATE, game_sources, outside_imports
from tools.chromium import wait_until_playable

# Pyodide keeps wasm-gc to a few tiny modules, each of which has the instruction ref.test: FB 14.
WATCH_FOR_WASM_GC = """
globalThis.usedWasmGc = false;
const watch = (source) => {
  const bytes = new Uint8Array(source);
  usedWasmGc ||= bytes.length < 5000 && bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14);
  return source;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (source) => compile(watch(source));
WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(watch(source)) });
"""


@pytest.fixture
def page(page, site):
    page.goto(site)
    wait_until_playable(page)
    return page


@pytest.mark.idle_worker
def test_every_shipped_module_imports_and_so_does_all_it_may_import(page):
    sources = game_sources()
    own = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources}
    outside = {module for name, source in sources.items() for module in outside_imports(name, source)}
    assert "game.web.main" in own
    missing = python(
        page,
        f"""
        from importlib import import_module
        missing = []
        for name in {sorted(own | outside | set(IMPORTED_LATE))}:
            parent, _, last = name.rpartition(".")
            try:
                (parent and hasattr(import_module(parent), last)) or import_module(name)
            except ImportError as error:
                missing.append(f"{{name}}: {{error}}")
        "; ".join(missing)
        """,
    )
    assert missing == ""


@pytest.mark.idle_worker
def test_what_start_up_puts_off_works_when_it_is_needed(page):
    assert python(page, "import sys; 'asyncio.events' in sys.modules") is False
    python(
        page,
        """
        import js, traceback
        js.Promise.resolve(7).then(lambda value: setattr(js, "resolved", value))
        try:
            "".uper()
        except AttributeError:
            report = traceback.format_exc()
        """,
    )
    wait_for(page, "globalThis.resolved === 7")
    assert "Did you mean: 'upper'?" in python(page, "report")
    assert python(page, "'é'.encode('utf-16').decode('utf-16')") == "é"


def test_the_collector_runs_again_once_the_page_and_the_worker_have_started(page):
    worker = answering_worker(page)
    assert python(page, "import gc; gc.isenabled()") is True
    assert python_in(worker, "import gc; gc.isenabled()") is True


@pytest.mark.parametrize(("device", "compiled"), [({}, True), (IPHONE, False)], ids=["desktop", "iPhone"])
@pytest.mark.idle_worker
def test_an_iphone_is_spared_the_garbage_collected_wasm_that_crashes_it(new_page, site, device, compiled):
    page = new_page(**device)
    page.add_init_script(WATCH_FOR_WASM_GC)
    page.goto(site)
    wait_until_playable(page)
    assert page.evaluate("usedWasmGc") is compiled


@pytest.mark.parametrize(("fingers", "compiled"), [(0, True), (5, False)], ids=["Mac", "iPad"])
def test_the_worker_of_an_ipad_that_calls_itself_a_mac_is_spared_it_too(new_page, host, fingers, compiled):
    as_mac = WATCH_FOR_WASM_GC + "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
    script = next(name for name in host.files if name.startswith("app/worker-"))
    host.files[script] = as_mac.encode() + host.files[script]
    page = new_page()
    page.add_init_script(
        as_mac + f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }})"
    )
    page.goto(host.url)
    wait_until_playable(page)
    assert [place.evaluate("usedWasmGc") for place in (page, answering_worker(page))] == [compiled] * 2


@pytest.mark.idle_worker
def test_the_policy_refuses_a_script_written_into_the_page(page, problems):
    problems.expect("Content Security Policy")
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))"
    )
    assert page.evaluate("typeof ran") == "undefined"


@pytest.mark.idle_worker
def test_named_tuples_of_one_size_keep_their_own_fields_and_defaults(page):
    made = python(
        page,
        """
        from collections import namedtuple
        First, Second = namedtuple("First", "a b", defaults=[2]), namedtuple("Second", "b c")
        repr([First(a=1), Second(c=4, b=3), namedtuple("Empty", "")()])
        """,
    )
    assert made == "[First(a=1, b=2), Second(b=3, c=4), Empty()]"
