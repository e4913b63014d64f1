"""After one visit the game needs no server, and a browser offers to install it."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.runtime import answering_worker, open_saved, python
from tools.chromium import persistent_context, wait_until_playable

# The addresses in the offline copy, a moment from now.
STORED = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
}"""


def test_links_moves_and_the_solver_work_with_the_server_gone(new_page, host):
    page = open_saved(new_page(service_workers="allow"), host)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(host.url + "?deal=42")
    wait_until_playable(page)
    page.locator("[data-pile=stock]").click()
    expect(page.locator("[data-in=waste]")).to_have_count(3)
    assert answering_worker(page)

    page.goto(host.url + "index.html")
    wait_until_playable(page)
    expect(page.locator("[data-in=waste]")).to_have_count(3)
    assert "Mozilla Public License" in page.evaluate("fetch('licences.txt').then((file) => file.text())")


def test_one_visit_online_repairs_an_offline_copy_that_was_deleted(new_page, host):
    page = open_saved(new_page(service_workers="allow"), host, "?deal=42")
    whole = page.evaluate(STORED)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    open_saved(page, host)
    assert page.evaluate("demon.releases.saved") is False
    while page.evaluate(STORED) != whole:
        assert page.evaluate("performance.now()") < 90_000, "The copy was not refilled."

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    open_saved(page, host)
    assert page.evaluate("demon.releases.saved") is True
    assert answering_worker(page)


@pytest.mark.idle_worker
def test_the_network_serves_when_the_browser_cannot_read_its_cache(new_page, host):
    failing = b"""const match = caches.match.bind(caches);
    caches.match = (...given) => registration.active ? Promise.reject(Error()) : match(...given);"""
    host.files["sw.js"] = failing + host.files["sw.js"]
    page = open_saved(new_page(service_workers="allow"), host)
    page.add_init_script("caches.match = () => Promise.reject(Error())")
    open_saved(page, host, "?deal=1")
    expect(page.locator("[data-in=reserve]")).to_have_attribute("data-card", "3C")


def test_chromium_finds_the_app_installable_and_downloads_the_runtime_once(
    chromium, host, problems, tmp_path
):
    host.compress = True
    with persistent_context(chromium, tmp_path) as context, problems.watch(context):
        page = open_saved(context.pages[0], host, "?lang=pl")
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "Pasjans Demon")
        assert devtools.send("Page.getAppId")["appId"] == host.url  # the same app in every language
    assert len([name for name, _ in host.sent if name.endswith(".wasm")]) == 1
    assert sum(size for _, size in host.sent) < 6_000_000


@pytest.mark.idle_worker
def test_an_offer_to_install_made_before_python_starts_is_kept_for_one_prompt(page, site):
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
            window.prompts = 0;
            dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => void prompts++ }));
        })"""
    )
    page.goto(site)
    wait_until_playable(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Install").click()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.get_by_role("button", name="Install")).to_have_count(0)
    assert page.evaluate("prompts") == 1


@pytest.mark.idle_worker
def test_firefox_which_would_ask_the_player_is_asked_only_once_to_keep_the_storage(page, site):
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => !++asked")
    page.goto(site)
    wait_until_playable(page)
    ask_twice = "from game.web import pwa; pwa.ask_to_persist(); pwa.ask_to_persist()"
    python(page, ask_twice)
    assert page.evaluate("asked") == 2
    page.evaluate("Object.defineProperty(navigator, 'userAgent', { value: 'Firefox/140.0' }); asked = 0")
    python(page, ask_twice)
    assert page.evaluate("asked") == 1


def test_the_manifest_describes_its_pictures_truly(release):
    manifest = json.loads(release["manifest.webmanifest"])
    for picture in manifest["icons"] + manifest["screenshots"]:
        data = release[picture["src"]]
        if picture["sizes"] != "any":
            image = Image.open(BytesIO(data))
            assert (f"{image.width}x{image.height}", image.get_format_mimetype()) == (
                picture["sizes"],
                picture["type"],
            )
