"""Typing in the table and downloading it, at a person's pace: nothing waits for the page."""

import re

from playwright.sync_api import expect

from tests.browser import learner
from tests.browser.harness import PHONE, settle, slow


def box(page, row, column="species"):
    return page.get_by_role("textbox", name=f"Row {row}, {column}")


def type_over(page, row, text, column="species"):
    box(page, row, column).click()
    page.keyboard.press("ControlOrMeta+a")
    for key in text:
        page.keyboard.press("Tab" if key == "\t" else key)


def new_columns(page):
    return page.locator(".encoded th.new")


def named(*levels):
    return [f"species_{level}" for level in levels]


def test_typing_tab_and_a_removal_all_reach_a_download_that_follows_at_once(visit):
    page = visit("/one_hot_encoding?encoding_rows=ant,1,2%0Abee,3,4%0Acat,5,6", before=slow)
    key = box(page, 3, "height").evaluate("box => box.closest('.stElementContainer').className")
    cats_height = page.locator("." + re.search(r"st-key-\S+", key)[0]).get_by_role("textbox")
    type_over(page, 2, "bat")
    page.get_by_text("Columns before").click()
    type_over(page, 4, "dog\t1,5\t12")
    page.get_by_role("button", name="Remove row 1").click()
    cats_height.fill("7")
    assert learner.download(page, "Download encoded table").splitlines() == [
        "species_bat,species_cat,species_dog,height,lifespan",
        "1,0,0,3.0,4",
        "0,1,0,7.0,6",
        "0,0,1,1.5,12",
    ]


def test_a_link_tapped_straight_after_typing_loses_nothing(visit):
    page = visit("/one_hot_encoding", before=slow, viewport=PHONE, has_touch=True)
    levels = ["alien", "human", "octopus", "penguin"]
    for name, link in (("yeti", "Next: "), ("zebra", "Guide me")):
        levels.append(name)
        box(page, len(levels) + 4).tap()
        page.keyboard.type(name)
        page.get_by_role("link", name=link).first.tap()
        expect(box(page, 1)).to_have_count(0)
        settle(page, 1200)
        page.go_back()
        expect(new_columns(page)).to_have_text(named(*levels))
        expect(box(page, len(levels) + 4)).to_have_value(name)
        settle(page, 1200)


def test_a_cell_that_is_no_number_stays_and_edits_outlast_a_reload_until_reset(visit):
    page = visit("/one_hot_encoding")
    type_over(page, 2, "yeti\t2 m\t93\t")
    expect(page.get_by_text("Row 2 has “2 m” where a number should be")).to_be_visible()
    expect(box(page, 2, "height")).to_have_value("2 m")
    expect(box(page, 3)).to_be_focused()
    type_over(page, 2, "2\n", "height")
    expect(page.locator(".encoded tbody tr").nth(1)).to_have_text("00001293")
    settle(page)
    page.reload()
    expect(box(page, 2)).to_have_value("yeti")
    type_over(page, 2, "cat")
    page.get_by_role("button", name="Reset").click()
    expect(new_columns(page)).to_have_text(named("alien", "human", "octopus", "penguin"))
    expect(box(page, 2)).to_have_value("alien")
