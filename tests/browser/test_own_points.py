"""Clicks and taps that add and remove points."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from core.ml.own_points import read_edits
from tests.browser.harness import BY_TOUCH, settle
from tests.browser.learner import button
from tests.lessons.what_is_ml.test_browser import swipe_up

PLOT = ".st-key-plane .role-frame.root > g > .background"


def spot(page, across, up):
    box = page.locator(PLOT).bounding_box()
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def in_link(page, name):
    settle(page)
    return read_edits(parse_qs(urlsplit(page.url).query).get(name, [""])[0]).changes


@pytest.mark.journey
def test_quick_clicks_each_add_one_point_of_the_class_that_was_chosen_then(visit):
    page = visit("/models?estimator=Random+forest&model_points=empty")
    page.locator(".st-key-plane-tools").evaluate("row => row.scrollIntoView({block: 'center'})")
    spots = [spot(page, number / 10, 0.5) for number in range(1, 9)]
    for number, place in enumerate(spots):
        if number == 4:
            page.get_by_role("radio", name="Class B").click()
        page.mouse.click(*place, delay=40)
        page.wait_for_timeout(25 * number)
    points = in_link(page, "model_points")
    assert [each.x for each in points] == pytest.approx([n / 2 - 2 for n in range(1, 9)], abs=0.03)
    assert [each.y for each in points] == pytest.approx([0.25] * 8, abs=0.03)
    assert [each.kind for each in points] == [""] * 4 + ["B"] * 4
    expect(page.get_by_test_id("stMetricValue")).to_have_text("100.0%")

    button(page, "Undo").click()
    assert in_link(page, "model_points") == points[:-1]
    page.mouse.click(*spots[-1])
    assert in_link(page, "model_points") == points
    page.go_back()
    expect(page.get_by_text("7 points of your own")).to_be_visible()
    page.get_by_role("radio", name="Remove").click()
    page.mouse.click(*spot(page, 0.11, 0.52))
    assert in_link(page, "model_points") == points[1:-1]


def test_a_finger_that_scrolls_adds_nothing_and_a_tap_adds_a_point(visit):
    page = visit("/what_is_ml?degree=15", **BY_TOUCH)
    page.locator(".st-key-plane").evaluate("chart => chart.scrollIntoView()")
    page.evaluate("document.querySelector('.stMain').scrollBy(0, -200)")
    x, y = spot(page, 0.5, 0.5)
    swipe_up(page, x, y)
    settle(page, 1000)
    assert spot(page, 0.5, 0.5)[1] < y - 50
    assert in_link(page, "fit_points") == ()

    page.locator(".st-key-plane").evaluate("chart => chart.scrollIntoView()")
    page.evaluate("document.querySelector('.stMain').scrollBy(0, -100)")
    page.touchscreen.tap(*spot(page, 0.2, 0.125))
    (point,) = in_link(page, "fit_points")
    assert (point.x, point.y) == pytest.approx((0.2, -1.5), abs=0.04)
    expect(page.locator(".st-key-plane")).to_contain_text("Before")
