"""Firefox and WebKit are driven by Selenium, because Playwright needs builds of its own."""

import re
from types import SimpleNamespace

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import settle


def until(browser, condition):
    redrawn = [StaleElementReferenceException, IndexError]
    return WebDriverWait(browser, 90, 0.1, redrawn).until(lambda _: condition())


def as_page(browser):
    """Has as much of Playwright's page as it takes to run a function in it."""

    def evaluate(function, argument):
        return browser.execute_script(f"return (\n{function}\n)(arguments[0])", argument)

    return SimpleNamespace(evaluate=evaluate)


def wait_until_settled(browser, quiet_ms=1500):
    settle(as_page(browser), quiet_ms)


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
