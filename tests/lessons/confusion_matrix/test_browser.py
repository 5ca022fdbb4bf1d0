"""Editing the matrix in a real browser: by keyboard, and on a phone."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE, settle


def box(page, actual, predicted):
    return page.get_by_role("spinbutton", name=f"Actual {actual}, predicted {predicted}")


def test_counts_typed_in_quick_succession_all_arrive_and_survive_a_reload(visit):
    page = visit("/confusion_matrix")
    box(page, "human", "human").focus()
    for count in ("41", "12", "7", "10"):
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(count, delay=60)
        page.keyboard.press("Tab")
    accuracy = page.get_by_test_id("stMetricValue")
    expect(accuracy).to_have_text("61.1%")  # 55 of 90
    expect(page.locator(".stVegaLiteChart").get_by_text("41", exact=True)).to_be_visible()
    settle(page)
    page.reload()
    expect(accuracy).to_have_text("61.1%")
    page.get_by_role("button", name="Reset").first.click()
    expect(box(page, "human", "human")).to_have_value("5")


def test_six_classes_fit_a_phone_and_a_fraction_gets_a_message(visit):
    counts = ";".join(["1,2,3,4,5,6"] * 6)
    link = f"/confusion_matrix?matrix_classes=a,b,c,d,e,f&matrix_counts={counts}"
    page = visit(link, viewport=PHONE, has_touch=True)
    last = box(page, "f", "f")
    bounds = last.bounding_box()
    assert bounds["width"] >= 30
    assert bounds["x"] + bounds["width"] <= PHONE["width"]
    last.tap()
    last.fill("2.5")
    last.press("Enter")
    expect(page.get_by_text("is not a whole number")).to_be_visible()
    expect(last).to_have_value("2.5")


def test_counts_and_the_positive_class_stay_with_their_class_through_mistyped_names(visit):
    page = visit("/confusion_matrix?matrix_step=Four+outcomes")
    classes, chart = page.get_by_role("textbox", name="Classes"), page.locator(".chart-description")

    def retype(names, shown):
        classes.fill(names)
        classes.press("Enter")
        expect(chart.first).to_contain_text(shown)

    retype("human octopus, penguin", "Actual human octopus")
    retype("human, octopus, penguin", "Actual octopus, predicted: 3 as octopus, 1 as penguin.")
    retype("human, squid, penguin", "Actual squid")
    expect(chart.first).to_contain_text("False positives: 6.")
    classes.fill("penguin")
    classes.press("Enter")
    expect(page.get_by_text("The matrix has not changed.")).to_be_visible()
    retype("penguin, human", "Actual penguin, predicted: 11 as penguin, 2 as human.")
