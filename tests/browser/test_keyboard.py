"""The course with no mouse: nothing here clicks, or gives an element the focus."""

import re

import pytest
from playwright.sync_api import expect

from core.course import checks
from core.lessons.paths import SHORT
from tests.browser import learner, stage
from tests.browser.harness import settle


def tab_to(page, target, key="Tab"):
    """Press Tab until the focus is on or inside the target."""
    expect(target).to_be_attached()
    element = target.element_handle()
    for _ in range(150):
        if element.evaluate("(element) => element.contains(document.activeElement)"):
            return
        page.keyboard.press(key)
    pytest.fail(f"The keyboard does not reach {target}.")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


@pytest.mark.journey
def test_reach_a_lesson_change_step_and_move_a_control(visit):
    page = visit("/")
    tab_to(page, learner.menu_link(page, "What is ML?"))
    press(page, "Enter")
    tab_to(page, page.locator(".st-key-steps"))
    press(page, "ArrowRight", "ArrowRight", "Space")
    learner.expect_step(page, "Three tasks")
    tab_to(page, learner.next_link(page))
    press(page, "Enter")
    learner.expect_step(page, "Overfitting")
    # The keyboard must go on from the new step, not from below it.
    expect(page.locator(".st-key-steps :focus")).to_have_text("Overfitting")

    error = page.get_by_test_id("stMetric").filter(has_text="Training MSE")
    before = error.text_content()
    tab_to(page, page.locator(".st-key-degree").get_by_role("slider"))
    press(page, "End", "ArrowLeft")  # the second key works only if the rerun left the focus alone
    expect(page).to_have_url(re.compile("degree=14"))
    expect(error).not_to_have_text(before)


def test_move_the_threshold(visit):
    page = visit("/threshold_playground")
    tab_to(page, page.get_by_role("slider", name="Threshold", exact=True))
    press(page, "Home", "End")
    expect(page.get_by_label("True positives: 0").first).to_be_attached()
    expect(page).to_have_url(re.compile(r"threshold=1"))


def check(page, reply):
    """The reply takes the focus, so that a screen reader reads it."""
    tab_to(page, stage.bar_button(page, "Check"))
    press(page, "Enter")
    expect(page.locator(".reply:focus")).to_contain_text(reply)


@pytest.mark.journey
def test_go_through_beats_a_prediction_and_a_goal(visit):
    order = list(SHORT.spots)
    here = order.index(learner.PREDICTION)
    page = visit(f"/{order[here - 2].address}")
    for spot in order[here - 1 : here + 1]:  # the new words have the focus, and Enter goes on
        press(page, "Enter")
        stage.expect_spot(page, spot)
        expect(page.locator(".st-key-stage-words")).to_be_focused()
    right = checks.options_of(learner.PREDICTION.task).index(learner.PREDICTION.task.right)
    tab_to(page, page.get_by_role("radiogroup"))
    press(page, "Space", *["ArrowDown"] * right)
    check(page, "Right.")

    press(page, "Enter")
    stage.expect_spot(page, learner.GOAL)
    check(page, "Not yet.")
    tab_to(page, page.get_by_role("slider", name="Degree"), "Shift+Tab")
    press(page, "Home", *["ArrowRight"] * 3)
    expect(page.get_by_role("slider", name="Degree")).to_be_focused()
    check(page, "Right.")


def test_start_from_the_home_page_and_leave_by_the_menu(visit):
    page = visit("/")
    tab_to(page, learner.link(page, "Start"))
    press(page, "Enter")
    stage.expect_spot(page, SHORT.start_of(0))
    tab_to(page, learner.button(page, "Menu"), "Shift+Tab")
    press(page, "Enter")
    tab_to(page, learner.menu_link(page, "Glossary"))
    press(page, "Enter")
    expect(page.locator("h1")).to_have_text("Glossary")


def test_enter_checks_a_number_and_starts_a_new_line_in_words(visit):
    page = visit(f"/{learner.NUMBER.address}")
    tab_to(page, page.get_by_role("textbox"))
    page.keyboard.type(checks.solution_of(learner.NUMBER.task, learner.NUMBER.step.run).answer)
    press(page, "Enter")
    expect(page.locator(".reply:focus")).to_contain_text("Right.")

    page = visit(f"/{learner.WORDS.address}")
    tab_to(page, page.get_by_role("textbox"))
    page.keyboard.type("One.\nTwo.")
    check(page, "Saved.")
    assert learner.saved(page)[learner.WORDS.task.id][0]["answer"] == "One.\nTwo."


def test_type_a_point_of_your_own(visit):
    page = visit("/what_is_ml?fit_points=0.2~1")
    opener = page.get_by_role("button", name="Type a point")
    tab_to(page, opener)
    press(page, "Enter", "Tab")
    expect(page.get_by_label(re.compile("^Across"))).to_be_focused()
    page.keyboard.type("0.3")
    press(page, "Enter", "Escape")
    expect(page).to_have_url(re.compile(r"_0\.3(~|%7E)0$"))
    expect(opener).to_be_focused()
