"""The paths from end to end, with the stage measured at every beat and every reply."""

import re

import pytest
from playwright.sync_api import expect

from core.course.exercise import Explain
from core.course.guesses import truth
from core.course.quiz import Question
from core.course.screens import Screen, Spot
from core.lessons.paths import SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from core.lessons.what_is_ml.game.words import BUTTONS
from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, PHONE, PROJECTOR
from tests.core.test_workshop import LINK, WORKSHOP


class Walk:
    """Collects faults, so that one walk reports them all."""

    def __init__(self, page, aims):
        self.page, self.aims, self.faults = page, aims, []

    def measure(self, spot, moment=""):
        for fault in stage.faults(self.page, self.aims):
            # A leader may write at any length, and their question has every main control.
            if not (fault == stage.WORDS_SCROLL and getattr(spot.task, "by_leader", False)):
                self.faults.append(f"{spot.name}{moment}: {fault}")

    def assert_no_faults(self):
        assert not self.faults, "\n".join(self.faults)


class PhoneWalk(Walk):
    """A learner who misses each question once, and goes on by the main button alone."""

    def __init__(self, page, path):
        super().__init__(page, stage.PHONE_AIMS)
        self.path = path
        self.button_place = stage.main_button(page).bounding_box()

    def measure(self, spot, moment=""):
        super().measure(spot, moment)
        if stage.main_button(self.page).bounding_box() != pytest.approx(self.button_place, abs=1):
            self.faults.append(f"{spot.name}{moment}: The main button has moved.")

    def take(self, spot):
        stage.expect_spot(self.page, spot)
        count = f"{self.path.spots[spot] + 1} of {len(self.path.screens)}"
        expect(self.page.locator(".stage-title span")).to_have_text(count)
        self.measure(spot)
        if spot.task:
            self._answer(spot)
        elif BUTTONS in spot.shows:
            self._play_the_game(spot)
        expect(stage.main_button(self.page)).to_have_text("Continue")
        stage.main_button(self.page).tap()

    def _answer(self, spot):
        if not isinstance(spot.task, Explain):
            stage.answer(self.page, spot, rightly=False)
            self.measure(spot, ", after a miss")
        if not isinstance(spot.task, Question):  # which gets one answer
            stage.answer(self.page, spot)
            self.measure(spot, ", answered")

    def _play_the_game(self, spot):
        expect(stage.main_button(self.page)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        for number, _ in enumerate(truth(), start=1):
            stage.press(self.page, learner.button(self.page, "Adelie"))
            self.measure(spot, f", after guess {number}")


@pytest.mark.journey
def test_the_short_path_on_a_phone(visit):
    page = visit("/", **BY_TOUCH)
    page.get_by_role("link", name="Start").tap()
    stage.expect_spot(page, SHORT.start_of(0))
    walk = PhoneWalk(page, SHORT)
    for spot in SHORT.spots:
        walk.take(spot)
    expect(page.get_by_text(re.compile(r"You missed or skipped \d+ questions"))).to_be_visible()
    walk.assert_no_faults()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_the_whole_course_on_a_phone(visit, lesson):
    """A lesson at a time, each as far as the start of the next, so that processes can share it."""
    order = list(WHOLE.spots)
    spots = [spot for spot in order if spot.screen.lesson is lesson]
    page = visit(f"/{spots[0].address}&path={WHOLE.id}", **BY_TOUCH)
    walk = PhoneWalk(page, WHOLE)
    for spot in spots:
        walk.take(spot)
    if spots[-1] == order[-1]:
        expect(page.locator("h1")).to_have_text("You have reached the end")
    else:
        stage.expect_spot(page, order[order.index(spots[-1]) + 1])
    walk.assert_no_faults()


@pytest.mark.journey
def test_a_leaders_workshop_on_a_phone(visit):
    """It has steps and an exercise of ours, a question of each kind by the leader, and a quiz."""
    path = WORKSHOP.path(LESSONS)
    page = visit(f"/?workshop={LINK}", **BY_TOUCH)
    page.get_by_role("link", name="Start").tap()
    stage.expect_spot(page, path.start_of(0))
    walk = PhoneWalk(page, path)
    for spot in path.spots:
        walk.take(spot)
    expect(page.get_by_text("Well done")).to_contain_text(WORKSHOP.title)
    walk.assert_no_faults()
    assert learner.saved(page).keys() == {*path.task_ids()}


def test_the_short_path_in_a_hall_by_clicker(visit):
    page = visit("/?present=1", viewport=PROJECTOR)
    page.get_by_role("link", name="Start").click()
    walk = Walk(page, stage.PROJECTOR_AIMS)
    for number, spot in enumerate(SHORT.spots):
        key = "PageDown" if number % 2 else "ArrowRight"
        stage.expect_spot(page, spot)
        walk.measure(spot)
        page.keyboard.press(key)
        if spot.task:  # the hall has voted, and now sees the solution
            expect(page.locator(".reply")).to_be_visible()
            stage.expect_spot(page, spot)
            walk.measure(spot, ", solved")
            page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("You have reached the end")
    walk.assert_no_faults()
    own = [learner.SAVED, "firstfit-places"]  # the presenter's answers, and their place
    assert page.evaluate("keys => keys.map((key) => localStorage[key])", own) == [None, None]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_every_experiment_in_a_hall(visit, lesson):
    page = visit(f"/{lesson.path}", viewport=PROJECTOR)
    walk = Walk(page, stage.PROJECTOR_AIMS)
    for step in lesson.steps:
        spot = Spot(Screen(lesson, step.title), step)
        learner.open_step(page, step.title)
        learner.link(page, "Present").click()
        stage.expect_spot(page, spot)
        walk.measure(spot)
        stage.press(page, learner.link(page, "Explore"))
    walk.assert_no_faults()


def test_the_measures_notice_each_kind_of_fault(visit):
    page = visit(f"/{learner.PREDICTION.address}", viewport=PHONE)
    spoilers = {
        "takes": ".stApp .st-key-guided .st-key-stage-picture { max-width: 40% }",
        "not whole": ".st-key-stage-picture { translate: 0 -200px }",
        "covered": ".st-key-stage-head { scale: 1 9; z-index: 9 }",
        "out of view": ".st-key-stage-bar { translate: 0 200px }",
        "need scrolling": ".st-key-stage-words { padding-top: 300px }",
        "More than": ".st-key-guided { max-height: 100px; overflow: auto }",
        "px.": ".stage-title span { font-size: 9px }",
    }
    for words, style in spoilers.items():
        sheet = page.add_style_tag(content=style)
        stage.expect_spot(page, learner.PREDICTION)
        assert words in " ".join(stage.faults(page, stage.PHONE_AIMS))
        sheet.evaluate("sheet => sheet.remove()")
