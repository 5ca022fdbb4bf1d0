"""Finding the way on the stage: resuming, Back, Explore, Present and the ending."""

import re

import pytest
from playwright.sync_api import expect

from core.course.progress_file import to_json
from core.course.screens import Screen
from core.datasets import PENGUINS_CSV
from core.lessons.paths import SHORT
from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, PROJECTOR, settle
from tests.browser.learner import GOAL, PREDICTION, link
from tests.toy_course import progress_of

ORDER = list(SHORT.spots)
BEATS = Screen(GOAL.screen.lesson, "Overfitting").spots  # the second one offers the degree


def degree(page):
    return page.get_by_role("slider", name="Degree")


@pytest.mark.journey
def test_a_learner_resumes_at_the_beat_that_they_left_answered_or_not(visit):
    page = visit(f"/{BEATS[0].address}", **BY_TOUCH)
    stage.go_on(page, BEATS[1])
    degree(page).press("End")
    expect(page).to_have_url(re.compile("degree=15"))
    page.reload()
    stage.expect_spot(page, BEATS[1])
    expect(degree(page)).to_have_value("15")
    stage.go_on(page, BEATS[2])

    later = visit("/", beside=page)
    page.close()
    link(later, "Continue: Overfitting").tap()
    stage.expect_spot(later, BEATS[2])
    stage.go_on(later, BEATS[3])
    stage.go_on(later, PREDICTION)
    learner.solve(later)
    learner.follow_menu(later, "First Fit")
    later.reload()
    link(later, "Continue: Overfitting").tap()
    stage.expect_spot(later, PREDICTION)
    expect(later.locator(".reply-right")).to_be_visible()


def test_back_goes_one_beat_back_as_far_as_the_home_page(visit):
    page = visit(f"/{ORDER[2].address}", **BY_TOUCH)
    for spot in ORDER[1::-1]:
        stage.go_on(page, spot, "Back")
    stage.bar_button(page, "Back").tap()
    expect(link(page, "Start")).to_be_visible()


@pytest.mark.journey
def test_explore_and_back_keeps_the_place_the_learners_points_and_their_file(visit):
    page = visit(f"/{BEATS[1].address}&fit_points=0.2~1")
    degree(page).press("End")
    settle(page)
    own_points = page.get_by_text("1 point added")

    def there_and_back():
        link(page, "Back to the lesson").click()
        stage.expect_spot(page, BEATS[1])
        expect(page.locator(".st-key-table-summary")).to_have_count(0)
        assert stage.faults(page, stage.LAPTOP_AIMS) == []
        link(page, "Explore").click()
        learner.expect_step(page, "Overfitting")

    link(page, "Explore").click()
    expect(own_points).to_be_visible()
    expect(degree(page)).to_have_value("15")  # as the beat had it
    there_and_back()
    expect(own_points).to_be_visible()

    page.get_by_role("radio", name="Your file").click()
    learner.upload_table(page, PENGUINS_CSV.read_bytes(), "mine.csv")
    there_and_back()
    expect(page.locator(".st-key-table-summary")).to_contain_text("mine.csv")
    page.get_by_role("radio", name="Noisy curve").click()
    expect(own_points).to_be_visible()

    learner.open_step(page, "k-means")
    page.reload()
    link(page, "Back to the lesson").click()
    stage.expect_spot(page, BEATS[1])


def test_an_exercise_is_one_click_away_in_explore(visit):
    page = visit("/what_is_ml?degree=9")
    learner.button(page, "Exercises").click()
    page.get_by_role("menuitem", name=GOAL.task.title).click()
    stage.expect_spot(page, GOAL)
    assert stage.faults(page, stage.LAPTOP_AIMS) == []
    page.go_back()
    learner.expect_step(page, "Overfitting")
    expect(degree(page)).to_have_value("9")


@pytest.mark.journey
def test_present_shows_the_experiment_as_it_stands_and_a_clicker_leads_into_its_beats(visit):
    page = visit("/what_is_ml?degree=9", viewport=PROJECTOR)
    stage.press(page, link(page, "Present"))
    expect(degree(page)).to_have_value("9")
    assert stage.faults(page, stage.PROJECTOR_AIMS) == []
    degree(page).press("ArrowRight")  # a slider keeps its arrow keys
    expect(page).to_have_url(re.compile("degree=10"))
    for key, spot in (("PageDown", BEATS[0]), ("ArrowRight", BEATS[1]), ("PageUp", BEATS[0])):
        settle(page)
        page.keyboard.press(key)
        stage.expect_spot(page, spot)
    link(page, "Leave").click()
    expect(page.locator(".st-key-guided")).to_be_visible()
    stage.expect_spot(page, BEATS[0])


@pytest.mark.journey
def test_the_ending_asks_again_what_was_missed_or_skipped_until_it_is_right(visit):
    missed, skipped = PREDICTION, ORDER[-1]
    others = [it.task for it in ORDER if it.task and it != skipped]
    earlier = progress_of((missed.task, "wrong", ""), *((task, "right", "") for task in others))
    home = visit("/", **BY_TOUCH)
    home.evaluate(f"text => localStorage['{learner.SAVED}'] = text", to_json(earlier))
    page = visit(f"/{skipped.address}", beside=home)
    stage.bar_button(page, "Skip").tap()
    expect(page.get_by_text("You missed or skipped 2 questions")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text=SHORT.skills[0])).to_be_visible()

    learner.button(page, "Try them again").tap()
    stage.expect_spot(page, missed)
    stage.answer(page, missed)
    stage.go_on(page, skipped)
    stage.bar_button(page, "Skip").tap()
    learner.button(page, "Try it again").tap()
    stage.expect_spot(page, skipped)
    stage.answer(page, skipped)
    stage.main_button(page).tap()
    expect(page.locator("h1")).to_have_text("You have reached the end")
    settle(page)
    expect(page.get_by_text("Worth a second look")).to_have_count(0)
    assert missed.task.title in learner.download(page, "Download a record to print")

    home.reload()
    expect(link(home, "All done")).to_be_visible()
