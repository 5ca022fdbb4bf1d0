"""The short path at a phone's size, in WebKit: the engine of every browser on an iPhone."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from core.course import checks
from core.course.exercise import Choose
from core.lessons.paths import SHORT
from tests.browser import stage
from tests.browser.driven import as_page, click, find, until, wait_for_text, wait_until_settled
from tests.browser.harness import BY_TOUCH, PHONE

BAR = ".st-key-stage-bar button"
THUMB = '.stSlider [data-rac]:has(> div > input[aria-label="Degree"])'
NOTE_ERRORS = "window.errors = []; addEventListener('error', (it) => errors.push(it.message))"
AS_BEFORE_SAFARI_17_5 = """for (const it of document.querySelectorAll("style"))
    if (it.textContent.includes("--paper"))
        it.textContent = it.textContent.replaceAll("light-dark(", "unknown(")"""


@contextmanager
def open_webkit(folder, size=PHONE, user_agent=BY_TOUCH["user_agent"]):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--user-agent={user_agent}")
    (folder / "gtk-3.0").mkdir()  # with its usual toolbar, the window is wider than a phone
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            own = {"DISPLAY": f":{int(screen.stdout.readline())}", "XDG_CONFIG_HOME": str(folder)}
            service = webdriver.WebKitGTKService(env=os.environ | own)
            with webdriver.WebKitGTK(options, service) as browser:
                browser.set_script_timeout(120)
                toolbar = browser.execute_script("return outerHeight - innerHeight")
                browser.set_window_size(size["width"], size["height"] + toolbar)
                yield browser
        finally:
            screen.terminate()


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No WebKitWebDriver, or no Xvfb.")
    with open_webkit(tmp_path) as browser:
        yield browser


def arrive(browser, spot):
    until(browser, lambda: find(browser, ".stage-title")[0].get_attribute("data-spot") == spot.name)
    wait_until_settled(browser, 250)


def answer(browser, spot):
    if isinstance(spot.task, Choose):
        right = checks.options_of(spot.task).index(spot.task.right)
        click(browser, "[data-testid=stRadioOption]", place=right)
    else:
        for aid in ("Hint", "Solution"):
            click(browser, BAR, text=aid)
            wait_for_text(browser, ".reply", aid)
            wait_until_settled(browser, 250)
    click(browser, BAR, text="Check")
    wait_for_text(browser, ".reply", "Right")
    wait_until_settled(browser, 250)


def style_of(browser, selector, name):
    return find(browser, selector)[0].value_of_css_property(name)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns itself
def test_the_first_lessons_of_the_short_path(webkit, server):
    webkit.get(server.url)
    wait_until_settled(webkit)
    assert webkit.execute_script("return {width: innerWidth, height: innerHeight}") == PHONE
    webkit.execute_script(NOTE_ERRORS)
    click(webkit, ".st-key-home-start a")
    spots, faults = [spot for spot, screen in SHORT.spots.items() if screen < 7], {}
    for spot in spots:
        arrive(webkit, spot)
        if spot.task:
            answer(webkit, spot)
        faults[spot.name] = stage.measure(as_page(webkit), stage.PHONE_AIMS)
        click(webkit, BAR)
    assert not {name: found for name, found in faults.items() if found}
    assert webkit.execute_script("return errors") == []

    done = sum(bool(spot.task) for spot in spots)
    webkit.get(f"{server.url}/what_is_ml?degree=3")
    wait_until_settled(webkit)
    count = find(webkit, ".st-key-menu-progress")[0].get_attribute("textContent")
    assert f"{done} of {len(SHORT.task_ids())} done" in count
    assert style_of(webkit, ".term", "text-decoration-line") == "underline"
    hand = webdriver.ActionChains(webkit).click_and_hold(find(webkit, THUMB)[0])
    hand.move_by_offset(30, 0).move_by_offset(30, 0).release().perform()
    until(webkit, lambda: re.search("degree=[5-9]", webkit.current_url))
    wait_until_settled(webkit)
    webdriver.ActionChains(webkit).click(find(webkit, ".st-key-plane svg.marks")[0]).perform()
    until(webkit, lambda: "fit_points=" in webkit.current_url)

    webkit.get(f"{server.url}/{spots[0].address}")
    arrive(webkit, spots[0])
    webkit.execute_script(AS_BEFORE_SAFARI_17_5)
    for selector in (".st-key-guided", ".game > div"):
        assert style_of(webkit, selector, "background-color") != "rgba(0, 0, 0, 0)"
