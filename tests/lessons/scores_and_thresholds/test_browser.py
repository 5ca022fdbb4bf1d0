"""Tracing the ROC curve by touch."""

from playwright.sync_api import expect

from tests.browser import stage
from tests.browser.harness import BY_TOUCH, settle


def test_on_a_phone_the_button_and_the_curve_stand_still_while_cases_are_passed(visit):
    page = visit("/scores_and_thresholds?scores_step=ROC+curve&beat=3", **BY_TOUCH)
    next_case, curve = page.get_by_role("button", name="Next case"), page.locator("svg.marks")
    places = next_case.bounding_box(), curve.bounding_box()
    for score, name in (
        (0.94, "malignant"),
        (0.93, "malignant"),
        (0.88, "malignant"),
        (0.83, "benign"),
    ):
        next_case.tap()
        expect(page.locator(".notice")).to_contain_text(f"{score} is {name}")
        expect(curve).to_contain_text(f"Threshold {score}")
    settle(page)
    assert (next_case.bounding_box(), curve.bounding_box()) == places
    assert stage.faults(page, stage.PHONE_AIMS) == []
