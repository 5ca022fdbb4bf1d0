"""The learner's choices reach the report, whatever the exercises on the way do."""

import re

import pytest
from playwright.sync_api import expect

from core.lessons.paths import WHOLE
from core.lessons.penguin_project import exercises
from core.lessons.penguin_project.analysis import stages
from core.lessons.penguin_project.analysis.settings import EVERYTHING, RecallSettings
from tests.browser import learner
from tests.browser.harness import BY_TOUCH, LAPTOP
from tests.lessons.penguin_project.files import ODD, as_csv, patients


@pytest.mark.parametrize("device", [{"viewport": LAPTOP}, BY_TOUCH], ids=["laptop", "phone"])
def test_next_and_check_keep_the_learners_choices(visit, device):
    link = f"/penguin_project?path={WHOLE.id}&project_step=Split"
    page = visit(f"{link}&project_test_share=0.4&project_recall=0.8", **device)
    main = page.locator(".stMain")

    def press(target):
        return target.tap() if device is BY_TOUCH else target.click()

    def go_on(exercise):
        press(page.get_by_role("link", name=f"Next: {exercise.title}"))
        return page.locator(f".st-key-exercise-{exercise.id}")

    press(learner.button(page, "New split"))
    expect(go_on(*exercises.LOOK)).to_be_visible()
    expect(go_on(*exercises.ENCODE)).to_be_visible()
    press(main.get_by_role("radio", name=EVERYTHING))

    card = go_on(*exercises.FIT)
    press(card.get_by_text(exercises.FIT[0].right))
    press(learner.button(card, "Check"))
    expect(card).to_contain_text("Right.")

    expect(go_on(*exercises.COMPARE)).to_be_visible()
    card = go_on(*exercises.THRESHOLD)
    decision = stages.decide(RecallSettings(0.4, 1, EVERYTHING, 0.8))
    card.get_by_role("textbox").fill(str(10 * (decision.counts.tp + decision.counts.fp)))
    press(learner.button(card, "Check"))
    expect(card).to_contain_text("Right.")

    expect(go_on(*exercises.REPORT)).to_be_visible()
    expect(main).to_contain_text(
        "40% test rows (split number 2), the features “Everything”, logistic regression and a "
        "required recall of 0.80"
    )


def test_a_files_scores_visit_the_playground_and_its_report_is_downloaded(visit):
    page = visit("/penguin_project?project_data=Your+file&project_step=Threshold")
    main = page.locator(".stMain")
    learner.upload_table(page, as_csv(patients()[["outcome", "age", ODD]]), "mine.csv")
    found = re.search(r"finds (\d+ of) the (\d+ positives)", page.locator(".notice").inner_text())
    page.get_by_role("link", name="Open these scores").click()
    expect(main).to_contain_text(f"Found: {found[1]} {found[2]}")
    page.go_back()
    expect(page.locator(".notice")).to_contain_text(found[0])

    page.get_by_role("radio", name="Take it away").click()
    main.get_by_text("Open the test rows", exact=True).click()
    assert "“outcome” in mine.csv" in learner.download(page, "Download report")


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
