"""The course with no mouse: nothing here clicks, or gives an element the focus."""

import re

import pytest
from playwright.sync_api import expect

from core.course import checks
from core.course.exercise import Compute, Explain, Predict
from tests.browser import learner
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


def test_reach_a_lesson_change_step_and_move_a_control(visit):
    page = visit("/")
    tab_to(page, learner.menu_link(page, "What is ML?"))
    press(page, "Enter")
    tab_to(page, page.locator(".st-key-steps"))
    press(page, "ArrowRight", "ArrowRight", "Space")
    learner.expect_step(page, "Hidden points")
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


@pytest.mark.parametrize("kind", [Predict, Compute, Explain])
def test_solve_an_exercise(visit, kind):
    stop = learner.first_of(kind)
    page = visit(f"/{stop.address}&path=whole")
    card = page.locator(f".st-key-exercise-{stop.exercise.id}")
    if kind is Predict:
        tab_to(page, card.get_by_role("radiogroup"))
        press(
            page,
            "Space",
            *["ArrowDown"] * checks.options_of(stop.exercise).index(stop.exercise.right),
        )
    else:
        tab_to(page, card.get_by_role("textbox"))
        page.keyboard.type(
            checks.solution_of(stop.exercise, stop.step.run).answer if kind is Compute else "So."
        )
    tab_to(page, learner.button(card, "Check"))
    press(page, "Enter")
    learner.expect_done(page, 1)
    expect(card.locator(":focus")).to_contain_text("not graded" if kind is Explain else "Right.")


def test_reach_a_goal(visit):
    stop = next(stop for stop in learner.STOPS if stop.exercise.id == "fit-best-degree")
    page = visit(f"/{stop.address}")
    card = page.locator(f".st-key-exercise-{stop.exercise.id}")
    tab_to(page, learner.button(card, "Check"))
    press(page, "Enter")
    expect(card).to_contain_text("Not yet.")
    tab_to(page, page.locator(".st-key-degree").get_by_role("slider"), "Shift+Tab")
    press(page, "Home", *["ArrowRight"] * 3)
    tab_to(page, learner.button(card, "Check"))
    press(page, "Enter")
    expect(card).to_contain_text("Right.")
    learner.expect_done(page, 1)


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
