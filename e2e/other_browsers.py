"""A smoke test in Firefox and WebKit: `python3 run.py browsers`. docs/publishing.md lists what it needs."""

import os
import shutil
from glob import glob

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.hosting import hosted


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    assert os.environ.get("DISPLAY"), (
        "WebKitGTK needs a screen. Run this under `xvfb-run -a dbus-run-session`."
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))  # noqa: PTH207
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    # Selenium must not go looking for drivers on the internet.
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as driver:
        driver.set_window_size(1100, 800)
        yield driver


def wait_for(driver, condition):
    WebDriverWait(driver, 60, 0.05).until(lambda _: driver.execute_script(f"return {condition}"), condition)


def wait_for_card(driver, card, pile):
    wait_for(driver, "document.documentElement.dataset.state === 'playing'")
    wait_for(driver, f"""!!document.querySelector('[data-card="{card}"][data-in="{pile}"]')""")
    wait_for(driver, "document.getAnimations().every((animation) => animation.playState !== 'running')")
    # WebKit goes on giving a card's place in mid-flight until it has drawn another frame.
    driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))")


def test_start_drag_reload_and_play_offline(driver, release):
    with hosted(release) as host:
        driver.get(host.url + "?deal=1")
        wait_for_card(driver, "3C", "reserve")
        card = driver.find_element(By.CSS_SELECTOR, "[data-card='3C']")
        target = driver.find_element(By.CSS_SELECTOR, "[data-card='4H']")
        ActionChains(driver).click_and_hold(card).move_by_offset(20, 20).move_to_element(
            target
        ).release().perform()
        wait_for_card(driver, "3C", "4")
        wait_for(driver, "navigator.serviceWorker.controller?.state === 'activated'")
        driver.refresh()
        wait_for_card(driver, "3C", "4")

    # An address never visited, so that the browser's ordinary cache cannot answer for it.
    driver.get(host.url + "?offline")
    wait_for_card(driver, "3C", "4")
    driver.execute_script(
        """const worker = new Worker(demon.workerAddress, { type: "module" });
        worker.onmessage = ({ data }) => (window.fromWorker = JSON.parse(data));"""
    )
    wait_for(driver, "window.fromWorker?.ready")
