"""The live threshold: the slider, the chart, the session and the URL always agree."""

import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from core.lessons.threshold_playground.playground import run
from core.lessons.threshold_playground.settings import PlaygroundSettings
from tests.browser.harness import BY_TOUCH, PHONE, settle

PAGE = "/threshold_playground"
CELLS = ("True negatives", "False positives", "False negatives", "True positives")
_BRING_TO_300 = """(element) =>
  element.closest(".stMain").scrollBy(0, element.getBoundingClientRect().top - 300)"""


def slider(page):
    return page.get_by_role("slider", name="Threshold", exact=True)


def matrix(page):
    cells = (page.locator(f'svg [aria-label^="{name}: "]') for name in CELLS)
    return tuple(int(cell.get_attribute("aria-label").split()[-1]) for cell in cells)


def matrix_at(threshold, **data):
    counts = run(PlaygroundSettings(threshold=threshold, **data)).counts
    return counts.tn, counts.fp, counts.fn, counts.tp


def assert_all_at(page, threshold, **data):
    # As a list, so that it waits until the chart that is being replaced has gone.
    expect(page.locator(".rule_marks")).to_have_text([re.compile(f"≥ {threshold}")])
    expect(page.locator(".st-key-playground .chart-description")).to_contain_text(f"{threshold}")
    for name, count in zip(CELLS, matrix_at(threshold, **data), strict=True):
        expect(page.locator(f'svg [aria-label="{name}: {count}"]')).to_be_attached()
    settle(page)
    assert float(slider(page).input_value()) == pytest.approx(threshold, abs=5e-4)
    assert float(parse_qs(urlparse(page.url).query).get("threshold", [0.5])[0]) == threshold


def spot(page, view, across, up):
    box = page.locator(f".{view}_handles_marks").bounding_box()
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def test_a_drag_changes_every_view_before_the_server_hears_of_it(visit):
    page = visit(PAGE)
    for name in ("Negative center", "Positive center"):
        expect(page.get_by_role("slider", name=name)).to_be_attached()
    expect(page.locator(".st-key-playground .stVegaLiteChart")).to_be_in_viewport(ratio=1)

    page.mouse.move(*spot(page, "hills", 0.8, 0.5))
    page.mouse.down()
    page.mouse.move(*spot(page, "hills", 0.8, 0.8), steps=5)
    settle(page)
    held = float(slider(page).input_value())
    assert held > 0.75
    assert matrix(page) == matrix_at(held)
    assert "threshold=" not in page.url
    page.mouse.up()
    assert_all_at(page, held)

    page.mouse.move(*spot(page, "hills", 0.5, 0.2))  # no button is down
    assert_all_at(page, held)
    for view, name in (("roc", "ROC curve"), ("pr", "Precision-recall")):
        page.get_by_role("radio", name=name, exact=True).click()
        expect(page.locator(f".{view}_handles_marks")).to_be_in_viewport()
        assert_all_at(page, float(slider(page).input_value()))
        before = float(slider(page).input_value())
        page.mouse.click(
            *spot(page, view, 0.9, 0.9) if view == "roc" else spot(page, view, 0.3, 0.9)
        )
        settle(page)
        after = float(slider(page).input_value())
        assert after < before if view == "roc" else after > before
        assert_all_at(page, after)


def test_the_threshold_survives_whatever_else_changes(visit):
    page = visit(f"{PAGE}?threshold=0.3&positive_share=0.05")
    data = {"positive_share": 0.05}
    assert_all_at(page, 0.3, **data)
    slider(page).focus()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    assert_all_at(page, 0.303, **data)
    expect(slider(page)).to_be_focused()
    expect(slider(page)).to_have_attribute("aria-valuetext", re.compile("≥ 0.303"))

    page.get_by_role("slider", name="Negative center").press("ArrowLeft")
    data["negative_center"] = -1.1
    assert_all_at(page, 0.303, **data)
    slider(page).evaluate("slider => slider.id = 'before'")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("#before")).not_to_be_attached()
    assert_all_at(page, 0.303, **data)
    slider(page).fill("0.7")
    assert_all_at(page, 0.7, **data)
    page.go_back()
    assert_all_at(page, 0.303, **data)
    slider(page).fill("0.2")
    assert_all_at(page, 0.2, **data)

    page.get_by_role("link", name="Progress").click()
    settle(page)
    page.get_by_role("link", name="Threshold playground").first.click()
    assert_all_at(page, 0.2, **data)
    page.set_viewport_size({"width": 820, "height": 900})
    assert_all_at(page, 0.2, **data)
    page.get_by_role("button", name="Reset").first.click()
    assert_all_at(page, 0.5)


def test_one_click_moves_the_playground_to_the_cheapest_threshold(visit):
    page = visit(f"{PAGE}?cost_fp=3")
    shown = page.get_by_test_id("stMetric").filter(has_text="Lowest-cost threshold")
    best = float(shown.get_by_test_id("stMetricValue").inner_text())
    page.get_by_role("button", name="Move the playground").click()
    assert_all_at(page, best)


def test_a_quick_drag_past_the_top_reaches_one_and_the_slider_fills(visit):
    page = visit(PAGE)
    page.mouse.move(*spot(page, "hills", 0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*spot(page, "hills", 0.5, 0.8))
    page.mouse.move(*spot(page, "hills", 0.5, 1.5))
    page.mouse.up()
    assert_all_at(page, 1.0)
    track = "slider => getComputedStyle(slider).getPropertyValue('--vega-range-progress')"
    assert slider(page).evaluate(track) == "100%"


def drag_a_finger(page, start, *, right=0, down=0):
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6]):
        point = {"x": start[0] + right * step / 6, "y": start[1] + down * step / 6}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_timeout(150)  # the finger comes to rest, so that the page doesn't glide on
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_scrolling_changes_nothing_and_the_slider_stays_in_reach(visit):
    link = f"{PAGE}?exercise=rare-high-recall&positive_share=0.05&threshold=0.025"
    page = visit(link, **BY_TOUCH)
    page.get_by_role("radio", name="All views").dispatch_event("click")
    expect(page.locator(".roc_handles_marks")).to_be_attached()
    expect(page.locator(".pr_handles_marks")).to_be_attached()
    settle(page)
    chart = page.locator(".st-key-playground svg.marks").bounding_box()
    assert chart["x"] + chart["width"] <= PHONE["width"]

    views = [page.locator(f".{view}_handles_marks") for view in ("hills", "roc", "pr")]
    for target in (slider(page), *views):
        target.evaluate(_BRING_TO_300)
        box = target.bounding_box()
        drag_a_finger(page, (box["x"] + 0.7 * box["width"], 310), right=4, down=-90)
        assert target.bounding_box()["y"] < box["y"] - 40
        assert slider(page).input_value() == "0.025"
        expect(slider(page)).to_be_in_viewport()

    for name in ("Raise", "Raise", "Raise", "Lower"):
        page.get_by_role("button", name=f"{name} it by one step").tap()
    assert_all_at(page, 0.027, positive_share=0.05)
    box = slider(page).bounding_box()
    drag_a_finger(page, (box["x"] + 12, box["y"] + box["height"] / 2), right=box["width"] / 2)
    settle(page)
    dragged = float(slider(page).input_value())
    assert dragged == pytest.approx(0.55, abs=0.1)
    assert_all_at(page, dragged, positive_share=0.05)


def test_a_phone_is_never_sent_the_wide_arrangement(visit):
    arrangements = set()

    def note(frame):
        # The chart's key, and not the class that the page's styles make from it.
        arrangements.update(re.findall(r"(?<!st-key-)playground-(wide|medium|narrow)", str(frame)))

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", note))

    agent = "Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile Safari/537.36"
    visit(PAGE, viewport=PHONE, is_mobile=True, user_agent=agent, before=listen)
    assert arrangements == {"narrow"}


def test_a_hidden_metric_shows_neither_its_value_nor_its_fraction(visit):
    page = visit(f"{PAGE}?exercise=rare-recall&positive_share=0.05")
    expect(page.locator('svg [aria-label="Recall: ?"]')).to_be_attached()
    written = page.locator(".st-key-playground svg.marks").text_content()
    assert "17 of 21 predicted positives" in written
    assert not re.search(r"0\.340|17 of 50", written)


def test_an_uploaded_file_on_its_own_scale(visit):
    page = visit(PAGE)
    page.get_by_text("Your file", exact=True).click()
    rows = b"truth,margin\nno,-3\nno,0.4\nyes,-0.2\nyes,7\n"
    file = {"name": "margins.csv", "mimeType": "text/csv", "buffer": rows}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_test_id("stMetricValue").first).to_have_text("0.750")
    settle(page)
    slider(page).press("Home")
    settle(page)
    assert matrix(page) == (0, 2, 0, 2)
    slider(page).press("End")
    settle(page)
    assert matrix(page) == (2, 0, 2, 0)
    page.get_by_role("spinbutton", name="Exact value").fill("0.25")
    page.keyboard.press("Enter")
    settle(page)
    assert matrix(page) == (1, 1, 1, 1)
    expect(page.locator(".rule_marks")).to_contain_text("≥ 0.250")
