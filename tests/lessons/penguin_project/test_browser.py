"""What only a browser can show of the project."""

import re

import pytest
from playwright.sync_api import expect

from core.course.screens import Screen
from core.lessons.penguin_project.outline import LESSON
from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH
from tests.lessons.penguin_project.files import ODD, as_csv, patients


def test_a_first_model_keeps_its_choices_and_back_never_opens_the_test_rows(visit):
    spots = Screen(LESSON, "Your first model").spots
    page = visit(f"/{spots[2].address}", **BY_TOUCH)
    main = page.locator(".stMain")

    def move(label, *numbers):
        for number in numbers:
            stage.press(page, stage.bar_button(page, label))
            stage.expect_spot(page, spots[number - 1])
            assert stage.faults(page, stage.PHONE_AIMS) == []

    stage.press(page, main.get_by_role("radio", name="Everything"))
    move("Continue", 4, 5, 6, 7, 8)
    stage.press(page, learner.button(page, "Test my model"))
    expect(main).to_contain_text("91 of 100 right")
    move("Continue", 9, 10)
    move("Back", 9, 8, 7)
    stage.press(page, main.get_by_role("radio", name="Forest"))
    move("Continue", 8, 9)
    page.go_back()
    stage.expect_spot(page, spots[7])
    expect(main).to_contain_text("no longer fresh")
    expect(main).to_contain_text("100 test penguins")


def test_a_files_scores_visit_the_playground_and_its_report_is_downloaded(visit):
    page = visit("/penguin_project?project_data=Your+file&project_step=Threshold")
    main = page.locator(".stMain")
    learner.upload_table(page, as_csv(patients()[["outcome", "age", ODD]]), "mine.csv")
    learner.button(page, "They are equally bad").click()
    counts = r"threshold (\S+) makes.* finds (\d+) of the (\d+) positives, and it gives (\d+)"
    found = re.search(counts, page.locator(".notice").inner_text())
    missed = f"misses {int(found[3]) - int(found[2])} positives and raises {found[4]} false"
    page.get_by_role("link", name="Open these scores").click()
    expect(main).to_contain_text(f"The threshold {found[1]} {missed}")
    page.go_back()
    expect(page.locator(".notice")).to_contain_text(found[0])

    page.get_by_role("radio", name="Take it away").click()
    learner.button(page, "Open the test rows").click()
    page.get_by_label("Your conclusion").fill("Not ready yet")
    report = learner.download(page, "Download report")
    assert "“outcome” in mine.csv" in report
    assert "Not ready yet" in report

    page.reload()
    learner.upload_table(page, as_csv(patients()[["outcome", "age", ODD]]), "mine.csv")
    learner.button(page, "They are equally bad").click()
    learner.button(page, "Open the test rows").click()
    expect(page.get_by_label("Your conclusion")).to_have_value("Not ready yet")


def test_each_group_has_its_bars_side_by_side_in_the_two_charts_of_look(visit):
    page = visit("/penguin_project?project_step=Look")
    sizes, shares = (
        chart.locator(".mark-text.role-mark text").evaluate_all(
            "(words) => words.map((each) => each.getBoundingClientRect().top)"
        )
        for chart in page.locator(".stVegaLiteChart").all()[:2]
    )
    assert len(sizes) == 8
    assert shares == pytest.approx(sizes, abs=2)
