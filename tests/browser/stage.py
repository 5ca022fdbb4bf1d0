"""Takes a learner through beats, and measures the stage at each."""

import re
from pathlib import Path

from playwright.sync_api import expect

from core.course import checks
from core.course.beats import MOST_WORDS
from core.course.exercise import Choose, Compute, Explain, Goal
from core.course.glossary_marks import without_marks
from tests.browser.harness import settle
from tests.core.test_beats import asked
from tests.core.test_exercises import RUNS

_MEASURE = Path(__file__).with_name("measure_stage.js").read_text(encoding="utf-8")
# The least share of the screen that the picture takes, and the smallest type in pixels.
PHONE_AIMS, LAPTOP_AIMS, PROJECTOR_AIMS = (0.3, 11), (0.45, 11), (0.55, 20)
WORDS_SCROLL = "The words or the answers need scrolling."


def faults(page, aims):
    errors = page.get_by_test_id("stException").all_inner_texts()
    return errors + measure(page, aims)


def measure(page, aims):
    return page.evaluate(_MEASURE, [*aims, MOST_WORDS])


def bar_button(page, label):
    return page.locator(".st-key-stage-bar").get_by_role("button", name=label, exact=True)


def main_button(page):
    return page.locator(".st-key-stage-bar button").first


def touch(page, target):
    """By finger where the page has one."""
    target.tap() if page.evaluate("navigator.maxTouchPoints") else target.click()


def press(page, target):
    """Touch it, and then wait for the server's answer."""
    touch(page, target)
    settle(page, 250)


def expect_spot(page, spot):
    expect(page.locator(".stage-title")).to_have_attribute("data-spot", spot.name)
    settle(page, 250)


def give(page, spot, *, rightly=True, attempt=0):
    """Enter an answer without checking it. A goal is reached through its solution."""
    exercise, text = asked(spot, attempt), page.locator(".st-key-stage-text")
    if isinstance(exercise, Choose):
        option = exercise.right if rightly else next(iter(exercise.wrong))
        words = option if exercise.by_leader else re.sub("[*`]", "", without_marks(option))
        options = text.get_by_test_id("stRadioOption")
        touch(page, options.filter(has=page.get_by_text(words, exact=True)))
    elif isinstance(exercise, Compute | Explain):
        right = checks.solution_of(exercise, RUNS[spot.step]).answer or "In my own words."
        text.get_by_role("textbox").fill(right if rightly else "123456")
    elif isinstance(exercise, Goal) and rightly:
        for aid in ("Hint", "Solution"):
            press(page, bar_button(page, aid))


def answer(page, spot, *, rightly=True, attempt=0):
    give(page, spot, rightly=rightly, attempt=attempt)
    touch(page, bar_button(page, "Check"))
    tone = "aid" if isinstance(spot.task, Explain) else "right" if rightly else "wrong"
    expect(page.locator(f".reply-{tone}")).to_be_visible()
    settle(page, 250)


def go_on(page, spot, label="Continue"):
    """Press a button of the bar, and arrive at this spot."""
    touch(page, bar_button(page, label))
    expect_spot(page, spot)
