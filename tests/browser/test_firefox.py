"""One short visit in Firefox. Playwright needs a build of its own, so Selenium drives it."""

import os
import re
import shutil
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from core.course import checks
from tests.browser.harness import LAPTOP, settle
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


def until(browser, condition):
    redrawn = [StaleElementReferenceException, IndexError]
    return WebDriverWait(browser, 90, 0.1, redrawn).until(lambda _: condition())


def wait_until_settled(browser):
    def evaluate(function, argument):
        return browser.execute_script(f"return ({function})(arguments[0])", argument)

    settle(SimpleNamespace(evaluate=evaluate), 1500)


def find(browser, selector):
    return browser.find_elements(By.CSS_SELECTOR, selector)


def wait_for_text(browser, selector, pattern):
    until(browser, lambda: re.search(pattern, find(browser, selector)[0].text))


def click(browser, selector, *, place=0, text=""):
    def try_to():
        element = [each for each in find(browser, selector) if text in each.text][place]
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return True

    until(browser, try_to)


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
