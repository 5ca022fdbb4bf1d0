"""Taking the course by touch, on a narrow screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, settle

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
    page = visit("/what_is_ml?degree=8", **BY_TOUCH)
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


@pytest.mark.journey
def test_a_finger_can_move_a_slider_by_single_steps(visit):
    page = visit(GOAL, **BY_TOUCH)
    slider = page.locator(".st-key-degree")
    for name in ("Lower", "Lower", "Lower", "Lower", "Lower", "Raise"):
        slider.get_by_role("button", name=name).tap()
    learner.button(page, "Check").tap()
    expect(page.locator(".reply-right")).to_be_visible()
    expect(slider.get_by_role("slider")).to_have_value("4")


def test_the_next_step_opens_at_its_picture_with_its_control_just_under_it(visit):
    page = visit("/what_is_ml?ml_step=Three+tasks", **BY_TOUCH)
    learner.next_link(page).tap()
    learner.expect_step(page, "Overfitting")
    settle(page)
    for part in (".st-key-steps [aria-checked=true]", "svg.marks", ".st-key-degree"):
        assert is_uncovered(page.locator(part).first), part


def test_turning_the_phone_keeps_the_picture_and_the_buttons_in_view(visit):
    page = visit(GOAL, **BY_TOUCH)
    for width, height in ((750, 340), (768, 950), (1024, 700), (360, 600)):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        found = set(stage.faults(page, stage.PHONE_AIMS))
        assert found <= {stage.WORDS_SCROLL}, (width, height)
