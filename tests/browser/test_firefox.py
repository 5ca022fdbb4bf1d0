"""One short visit in Firefox."""

import os
import re
import shutil

import pytest
from selenium import webdriver

from core.course import checks
from tests.browser.driven import click, find, until, wait_for_text, wait_until_settled
from tests.browser.harness import LAPTOP
from tests.browser.learner import QUESTIONS

SPOT = QUESTIONS["rare-positives"]
CARD = f".st-key-exercise-{SPOT.task.id}"
_NO_NETWORK = {
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}


@pytest.fixture
def firefox(monkeypatch):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Firefox, or no geckodriver.")
    monkeypatch.setenv("SE_OFFLINE", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    for name, value in _NO_NETWORK.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(LAPTOP["width"], 1000)
        browser.set_script_timeout(120)
        yield browser


def true_positives(browser):
    def count():
        cell = find(browser, 'svg [aria-label^="True positives: "]')[0]
        return re.search(r"[\d,]+", cell.get_attribute("aria-label"))[0]

    return int(until(browser, count).replace(",", ""))


def test_drag_answer_and_reload(firefox, server):
    firefox.get(f"{server.url}/{SPOT.address}")
    wait_until_settled(firefox)
    right = checks.options_of(SPOT.task).index(SPOT.task.right)
    click(firefox, f"{CARD} [role=radiogroup] label", place=right)
    click(firefox, f"{CARD} button", text="Check")
    wait_for_text(firefox, ".reply", "Right")
    until(firefox, lambda: firefox.execute_script("return localStorage['firstfit-progress']"))

    firefox.get(f"{server.url}/{SPOT.screen.lesson.path}")
    wait_for_text(firefox, ".st-key-menu-progress", r"\b1 of \d+ done")
    wait_until_settled(firefox)
    before = true_positives(firefox)
    slider = find(firefox, '.stSlider [data-rac]:has(> div > input[aria-label="Threshold"])')[0]
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", slider)
    drag = webdriver.ActionChains(firefox).click_and_hold(slider)
    drag.move_by_offset(30, 0).move_by_offset(30, 0).release().perform()
    until(firefox, lambda: re.search(r"[?&]threshold=0\.[5-9]", firefox.current_url))
    after = true_positives(firefox)
    assert after < before  # a higher threshold predicts fewer cases positive

    firefox.refresh()
    wait_for_text(firefox, ".st-key-menu-progress", r"\b1 of \d+ done")
    assert true_positives(firefox) == after
