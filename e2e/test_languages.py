"""Choosing a language, and that nothing on any screen bypasses its catalogue."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import STILL, Player
from e2e.pseudo import WATCH, pseudo, pseudo_release
from e2e.regular import NOW
from e2e.runtime import IPHONE, open_saved, python
from e2e.tour import SCENES, Tour
from game.engine import numbered_deal, start
from tools.chromium import wait_until_playable


@pytest.fixture(scope="session")
def translated(tmp_path_factory):
    return pseudo_release(tmp_path_factory.mktemp("locales"), "de", "ja", "pt_BR", "ru")


@pytest.fixture
def host(host, translated):
    host.files = dict(translated)
    return host


def setting(name, value):
    """A script that stores a setting."""
    record = json.dumps({"format": 1, "saved": 1, "value": value})
    return f"localStorage.setItem('demon:setting:{name}', {record!r})"


def test_nothing_that_is_shown_or_spoken_bypasses_the_catalogue(new_page, host):
    page = new_page(locale="ru", time=NOW, **IPHONE, **STILL)
    page.add_init_script(WATCH)
    tour = Tour(page, host.url, pseudo)
    for scene in SCENES:
        scene(tour)
    page.evaluate("document.body.append('Planted')")
    tour.gather()
    assert tour.latin == {"Planted"}


@pytest.mark.parametrize(
    ("query", "stored", "browsers", "spoken"),
    [
        ("", None, ["de-AT"], "de"),
        ("", None, ["pt"], "pt-BR"),
        ("", None, ["nl", "en-US", "de"], "en-GB"),
        ("", None, ["nl", "ja"], "ja"),
        ("", "ru", ["de"], "ru"),
        ("?lang=PT-br", "ru", ["de"], "pt-BR"),
        ("?lang=en", "ru", ["de"], "en-GB"),
        ("?lang=de.", None, ["ja"], "de"),
        ("?deal=50&amp;lang=pt_BR。", None, ["ja"], "pt-BR"),
        ("?lang=<b>", 7, ["de"], "de"),
    ],
)
def test_the_link_chooses_then_the_setting_then_the_browser(
    page, host, problems, query, stored, browsers, spoken
):
    # Without WebAssembly the page stops early, which spares Python's start and shows a failure's wording.
    problems.expect("WebAssembly")
    page.add_init_script("delete window.WebAssembly")
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {browsers} }})")
    if stored:
        page.add_init_script(setting("language", stored))
    page.goto(host.url + query)
    words = str if spoken == "en-GB" else pseudo
    expect(page.locator("#loading-text")).to_contain_text(words("Lockdown Mode"))
    expect(page.get_by_role("button", name=words("Try again"))).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", spoken)
    fetched = {
        name.removeprefix("app/").rpartition("-")[0] for name, _ in host.sent if name.endswith(".json")
    }
    assert fetched == (set() if spoken == "en-GB" else {"messages", spoken})


def test_the_installed_app_is_named_and_described_in_the_language(translated):
    english, german = (json.loads(translated[f"manifest{tag}.webmanifest"]) for tag in ("", "-de"))
    worded = {name: pseudo(english[name]) for name in ("name", "short_name", "description")}
    pictures = [picture | {"label": pseudo(picture["label"])} for picture in english["screenshots"]]
    assert german == english | worded | {"lang": "de", "screenshots": pictures}


@pytest.mark.idle_worker
def test_without_its_catalogue_the_game_starts_in_english(page, host, problems):
    problems.expect("503")
    host.allow = lambda name: not name.endswith(".json")
    Player(page, host.url + "?lang=de").open().press("Menu", "Settings")
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")


@pytest.mark.idle_worker
def test_the_language_and_its_letters_can_be_changed_offline_with_nothing_lost(new_page, host):
    page = open_saved(new_page(service_workers="allow", locale="de-AT", **STILL), host, "?lang=en&deal=1")
    assert page.url.endswith("?lang=en-GB")
    player = Player(page, host.url)
    player.position = start(numbered_deal(1))
    player.play(["3C-4", "D"])
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    player.press("Menu", "Settings", "Language")
    expect(page.get_by_role("dialog")).to_contain_text("AI model")
    with page.expect_navigation():
        player.press("Deutsch")
    wait_until_playable(page)
    player.check()
    expect(page.locator("html")).to_have_attribute("data-courts", "ВДКТ")
    written = "from game.text import cards, formats; f = formats.in_use; " + (
        "'|'.join([cards.label(11), f.number(-12345.5, 1), f.percent(0.5), f.day('2027-01-02'), "
        "f.month('2027-01'), f.all_of('abc'), f.one_of('ab'), f.series('abc'), *f.weekday_letters[5:]])"
    )
    assert python(page, written).replace("\xa0", " ") == (
        "Д♣|−12 345,5|50 %|2. Jänner|Jänner 2027|a, b und c|a oder b|a, b, c|S|S"
    )

    player.press(*map(pseudo, ["Menu", "Settings", "Language"]))
    with page.expect_navigation():
        page.get_by_label("J Q K A").click()
    wait_until_playable(page)
    assert page.get_attribute("html", "data-courts") is None
    assert python(page, written).startswith("Q♣")
    player.check()


@pytest.mark.parametrize(("locale", "first"), [("en-US", 6), ("en-GB", 0)])
@pytest.mark.idle_worker
def test_the_week_starts_where_the_players_does(new_page, site, locale, first):
    page = Player(new_page(locale=locale), site).open(1).page
    assert python(page, "from game.text import formats; formats.in_use.first_weekday") == first
