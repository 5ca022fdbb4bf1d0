"""The live threshold: the slider, the charts, the figures and the URL always agree."""

import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from core.lessons.threshold_playground.playground import run
from core.lessons.threshold_playground.settings import PlaygroundSettings
from core.wording import decimal
from tests.browser.harness import BY_TOUCH, settle

PAGE = "/threshold_playground"
CELLS = ("True negatives", "False positives", "False negatives", "True positives")
_CHECK_ON_RELEASE = """() => addEventListener("pointerup", ({ isTrusted }) => isTrusted &&
  setTimeout(() => document.querySelector("[class*=st-key-check-] button").click()))"""


def slider(page):
    return page.get_by_role("slider", name="Threshold", exact=True)


def expect_matrix(page, *counts):
    for name, count in zip(CELLS, counts, strict=True):
        expect(page.locator(f'svg [aria-label="{name}: {count}"]')).to_be_attached()


def expect_views_at(page, threshold, **data):
    counts = run(PlaygroundSettings(threshold=threshold, **data)).counts
    expect_matrix(page, counts.tn, counts.fp, counts.fn, counts.tp)
    expect(page.locator("svg.marks").first).to_contain_text(f"≥ {threshold}")
    rates = f"{counts.accuracy:.3f}, specificity {counts.specificity:.3f}, F1 {counts.f1:.3f}"
    expect(page.locator("svg.marks").nth(1)).to_contain_text(f"Accuracy {rates}")
    expect(page.get_by_test_id("stMetricValue").first).to_have_text(decimal(counts.recall))


def expect_all_at(page, threshold, **data):
    expect_views_at(page, threshold, **data)
    settle(page)
    assert float(slider(page).input_value()) == pytest.approx(threshold, abs=5e-4)
    assert float(parse_qs(urlparse(page.url).query).get("threshold", [0.5])[0]) == threshold


def place(page, view, across, down):
    box = page.locator("svg.marks").nth(view).bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def test_a_drag_moves_every_view_by_itself_and_makes_one_history_entry(visit):
    page = visit(f"{PAGE}?threshold=0.43712")
    for view in range(4):
        expect(page.locator("svg.marks").nth(view)).to_be_in_viewport(ratio=1)
    expect_all_at(page, 0.43712)
    reached = []
    # Past the top of the histograms, along the ROC curve, and along the other curve.
    for view, end in ((0, (0.5, -0.1)), (2, (0.6, 0.1)), (3, (0.4, 0.1))):
        address, entries = page.url, page.evaluate("history.length")
        page.mouse.move(*place(page, view, 0.5, 0.5))
        page.mouse.down()
        settle(page)
        page.mouse.move(*place(page, view, *end), steps=5)
        reached.append(float(slider(page).input_value()))
        expect_views_at(page, reached[-1])
        assert page.url == address
        page.mouse.up()
        page.mouse.move(*place(page, view, 0.2, 0.2))  # no button is down
        expect_all_at(page, reached[-1])
        assert page.evaluate("history.length") == entries + 1
    assert 1 == reached[0] > reached[2] > 0.5 > reached[1]

    page.get_by_role("slider", name="Negative center").press("ArrowLeft")
    expect_all_at(page, reached[2], negative_center=-1.1)
    page.emulate_media(color_scheme="dark")
    page.go_back()
    expect_all_at(page, reached[2])
    page.get_by_role("button", name="Reset").click()
    expect_all_at(page, 0.5)


def test_check_right_after_a_fingers_drag_judges_the_new_threshold(visit):
    page = visit(f"{PAGE}?exercise=threshold-miss-few", **BY_TOUCH)
    page.evaluate(_CHECK_ON_RELEASE)
    touch = page.context.new_cdp_session(page)
    for kind, across in (("touchStart", 0.7), ("touchMove", 0.6), ("touchMove", 0.485)):
        point = dict(zip("xy", place(page, 0, across, 0.4), strict=True))
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".reply-right")).to_be_visible()
    expect(page).to_have_url(re.compile(f"threshold={slider(page).input_value()}"))


def test_an_uploaded_file_on_its_own_scale(visit):
    page = visit(f"{PAGE}?data=Your+file")
    rows = b"truth,margin\nno,-3\nno,0.4\nyes,-0.2\nyes,7\n"
    file = {"name": "margins.csv", "mimeType": "text/csv", "buffer": rows}
    page.locator("input[type=file]").set_input_files(file)
    expect_matrix(page, 1, 1, 1, 1)
    for key, matrix in (("Home", (0, 2, 0, 2)), ("End", (2, 0, 2, 0))):
        settle(page)
        slider(page).press(key)
        settle(page)
        expect_matrix(page, *matrix)
    page.get_by_role("spinbutton", name="Exact value").fill("0.25")
    page.keyboard.press("Enter")
    expect_matrix(page, 1, 1, 1, 1)
    expect(page.locator("svg.marks").first).to_contain_text("≥ 0.250")
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.25")
