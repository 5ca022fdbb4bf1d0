"""Taking the course by touch, on a narrow screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import learner
from tests.browser.harness import BY_TOUCH, PHONE, settle

GOAL = "/what_is_ml?exercise=fit-best-degree&degree=8"


def swipe(page, start, right, down):
    """A finger that lands on (x, y), moves in a straight line, and lifts."""
    screen = page.context.new_cdp_session(page)
    for part in range(11):
        point = {"x": start[0] + right * part / 10, "y": start[1] + down * part / 10}
        kind = "touchMove" if part else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def on_track(page, share):
    box = page.locator(".st-key-degree .stSlider > [role=group]").bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


def is_uncovered(locator):
    """Whether the middle of the element is on screen, with nothing over it."""
    return locator.evaluate("""(element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def test_a_swipe_over_a_slider_scrolls_and_a_drag_or_a_tap_moves_it(visit):
    page = visit(GOAL, **BY_TOUCH)
    degree, main = page.get_by_role("slider", name="Degree"), page.get_by_test_id("stMain")
    for share in (0.9, 0.5):  # its track, then its thumb
        main.evaluate("(main) => main.scrollTo(0, 0)")
        swipe(page, on_track(page, share), 25, -120)
        settle(page, 800)
        assert main.evaluate("(main) => main.scrollTop") > 50
        expect(degree).to_have_value("8")
    main.evaluate("(main) => main.scrollTo(0, 0)")
    swipe(page, on_track(page, 0.5), 200, 5)
    expect(degree).to_have_value("15")
    page.touchscreen.tap(*on_track(page, 1 / 14))
    expect(degree).to_have_value("2")


def test_a_finger_can_move_a_slider_by_single_steps(visit):
    page = visit(GOAL, **BY_TOUCH)
    slider = page.locator(".st-key-degree")
    for name in ("Lower", "Lower", "Lower", "Lower", "Lower", "Raise"):
        slider.get_by_role("button", name=name).tap()
    learner.button(page, "Check").tap()
    expect(page.locator(".reply-right")).to_contain_text("degree 4")


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1024, "height": 768}], ids=["390", "1024"])
def test_the_question_is_in_view_and_then_the_experiment_that_answers_it(visit, viewport):
    exercise = learner.PREDICTION.exercise
    page = visit(f"/{learner.PREDICTION.address}", **BY_TOUCH | {"viewport": viewport})
    assert is_uncovered(page.locator(".question"))
    page.get_by_text(next(iter(exercise.wrong)), exact=True).tap()
    learner.button(page, "Check").tap()
    expect(page.locator(".reply-wrong")).to_be_attached()
    settle(page, 1500)
    assert is_uncovered(page.locator(".changes"))
    assert any(map(is_uncovered, page.locator(".stVegaLiteChart").all()))
    expect(page.get_by_role("slider", name="Degree")).to_have_value("15")
    expect(page.get_by_role("radio", name="After")).to_be_checked()

    page.locator(".sheet-handle summary").tap()
    expect(page.locator(".changes")).to_be_hidden()


def test_a_new_step_begins_at_its_words_and_another_exercise_at_the_experiment(visit):
    page = visit("/scores_and_thresholds?exercise=scores-count-auc", **BY_TOUCH)
    page.get_by_test_id("stMain").evaluate("(main) => main.scrollBy(0, 300)")
    learner.next_link(page).tap()
    learner.expect_step(page, "Precision-recall curve")
    settle(page, 1000)
    assert is_uncovered(page.locator("h1"))

    page.goto(page.url.split("scores_and")[0] + learner.PREDICTION.address)
    settle(page)
    learner.next_link(page).tap()
    expect(page.locator("h1")).not_to_be_in_viewport()
    settle(page, 1000)
    assert is_uncovered(page.locator(".st-key-degree"))


def test_a_slider_its_verdict_and_the_question_are_in_view_together(visit):
    page = visit(f"{GOAL}&fit_noise=0.3", **BY_TOUCH)
    learner.button(page, "Set up").tap()
    expect(learner.button(page, "Set up")).to_be_hidden()
    settle(page, 1500)
    assert is_uncovered(page.locator(".stVegaLiteChart").first)
    page.locator(".st-key-degree").evaluate("(it) => it.scrollIntoView()")
    page.get_by_test_id("stMain").evaluate("(main) => main.scrollBy(0, -60)")
    for part in (".st-key-degree", ".notice", ".question"):
        assert is_uncovered(page.locator(part)), part
