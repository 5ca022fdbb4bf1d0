"""What only a browser shows of the first lesson."""

from playwright.sync_api import expect

from tests.browser.harness import BY_TOUCH, settle


def test_a_click_or_a_drag_on_the_chart_moves_the_star(visit):
    page = visit("/what_is_ml")
    prediction = page.get_by_test_id("stMetricValue")
    box = page.locator(".stVegaLiteChart").bounding_box()

    def at(across, down):
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    page.mouse.click(*at(0.3, 0.2))
    expect(prediction).to_have_text("Chinstrap")
    page.mouse.down()
    page.mouse.move(*at(0.9, 0.45), steps=5)
    page.mouse.up()
    expect(prediction).to_have_text("Gentoo")
    settle(page)
    assert "new_flipper=2" in page.url

    # The last click must not win over the other controls.
    page.get_by_role("button", name="Reset").click()
    expect(prediction).to_have_text("Adelie")

    # Nor may it make the chart deaf to the same spot.
    settle(page)
    page.locator(".stVegaLiteChart").scroll_into_view_if_needed()
    box = page.locator(".stVegaLiteChart").bounding_box()
    page.mouse.click(*at(0.9, 0.45))
    expect(prediction).to_have_text("Gentoo")


def test_the_game_is_played_by_keyboard_and_outlasts_a_reload(visit):
    page = visit("/what_is_ml?ml_step=You+against+the+model&beat=1")
    verdict = page.locator(".game").get_by_role("status")
    verdict.evaluate("it => (it.isTheSame = true)")  # a screen reader hears only one that stays
    page.get_by_role("button", name="Gentoo").focus()
    for says in ("Right!", "Right!", "Not quite."):
        page.keyboard.press("Enter")
        settle(page)
        expect(verdict).to_contain_text(says)
    assert verdict.evaluate("it => it.isTheSame")
    page.reload()
    expect(verdict).to_contain_text("It was an Adelie. And penguin 4?")


def test_every_point_is_drawn_when_a_reload_brings_back_an_answer(visit):
    page = visit("/what_is_ml?exercise=kmeans-choose-k&k=4", **BY_TOUCH)
    page.get_by_role("button", name="Check").tap()
    settle(page, 1000)
    for _ in range(4):
        page.reload()
        settle(page, 1000)
        expect(page.locator(".mark-symbol").first.locator("path")).to_have_count(500)


def swipe_up(page, x, y):
    touch = page.context.new_cdp_session(page)
    for kind, travel in [("touchStart", 0), *(("touchMove", 15 * n) for n in range(1, 9))]:
        finger = {"x": x + travel / 10, "y": y - travel}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_scrolling_finger_leaves_the_star_alone_and_a_tap_moves_it(visit):
    page = visit("/what_is_ml", **BY_TOUCH)
    chart = page.locator(".stVegaLiteChart")
    before = chart.bounding_box()
    swipe_up(page, before["x"] + 0.85 * before["width"], before["y"] + 0.45 * before["height"])
    settle(page, 1000)
    assert chart.bounding_box()["y"] < before["y"] - 50
    assert "new_flipper" not in page.url
    expect(chart).to_contain_text("Adelie?")
    chart.tap(position={"x": 0.9 * before["width"], "y": 0.45 * before["height"]})
    expect(chart).to_contain_text("Gentoo?")
