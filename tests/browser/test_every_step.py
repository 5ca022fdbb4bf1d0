"""Every step of every page, as a browser draws it: light on a laptop and dark on a phone."""

import pytest
from playwright.sync_api import expect

from core.course.lesson import QUIZ
from core.course.screens import Screen
from core.lessons.paths import SHORT
from core.lessons.syllabus import LESSONS
from tests.browser import learner, stage
from tests.browser.accessibility import faults
from tests.browser.harness import LAPTOP, PHONE, PROJECTOR, Server, WarmServer, settle
from tests.support import OTHER_PAGES

LOOKS = (("light", LAPTOP), ("dark", PHONE))
PAGES = {"": "First Fit"} | {path: path.capitalize() for path in OTHER_PAGES}
PAGES |= {"join": "Join a class", "projector": "Projector view"}
PAGES |= {"ending": "You have reached the end"}
PAGES |= {each.path: each.title for each in LESSONS}
STEPS = {each.path: each.titles for each in LESSONS}
WITHOUT_MENU = {"projector", "ending"}  # which are in none either
# Sliding a fold open lays out and paints the page some 30 times.
_OPEN_AT_ONCE = """(folds) => folds.map((fold) => {
  const details = fold.parentElement;
  details.animate = (frames) => Element.prototype.animate.call(details, frames, 0);
  fold.click();
}).length"""


class Inspection:
    """Collects faults, so that one run reports them all."""

    def __init__(self):
        self.found = {}

    def listen(self, page):
        def on_console(message):
            if message.type == "warning":  # as Vega's are; `visit` looks out for errors
                self.found.setdefault(f"Console: {message.text}", []).append(page.url)

        page.on("console", on_console)

    def look(self, page, place):
        page.mouse.move(0, 0)
        for fault in faults(page):
            self.found.setdefault(fault, []).append(place)

    def report(self):
        return "\n\n".join(f"{places}\n{fault}" for fault, places in self.found.items())


def open_folds(page):
    """Open the step's folds, so that what is in them is inspected too."""
    closed = page.locator("[data-testid=stExpander] details:not([open]) > summary")
    if closed.evaluate_all(_OPEN_AT_ONCE):
        settle(page, 600)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path or "home")
def test_a_page_is_sound_from_the_first_visit_to_a_new_server(visit, path):
    inspection = Inspection()
    # The libraries load in the same way for all lessons, so one of them waits for that.
    with Server() if path in ("", LESSONS[0].path) else WarmServer() as server:
        for scheme, viewport in LOOKS:
            look = {"color_scheme": scheme, "viewport": viewport}
            page = visit(f"/{path}", at=server, before=inspection.listen, **look)
            expect(page.locator("h1")).to_have_text(PAGES[path])
            links = 0 if path in WITHOUT_MENU else len(PAGES) - len(WITHOUT_MENU)
            expect(page.locator(".st-key-menu a")).to_have_count(links)
            for title in STEPS.get(path, [PAGES[path]]):
                if path in STEPS:
                    learner.open_step(page, title)
                    if title != QUIZ:  # which opens its first question
                        learner.expect_step(page, title)
                open_folds(page)
                inspection.look(page, f"{title}, {scheme}")
            page.close()
        assert not [line for line in server.log().splitlines() if "Warning" in line]
    assert not inspection.found, inspection.report()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("view", ["Guided", "Present"])
def test_a_beat_each_kind_of_question_and_its_replies_are_sound(visit, view, scheme):
    inspection = Inspection()
    viewport = PROJECTOR if view == "Present" else dict(LOOKS)[scheme]

    def open_spot(spot):
        link = f"/{spot.address}&present={int(view == 'Present')}"
        page = visit(link, color_scheme=scheme, viewport=viewport, before=inspection.listen)
        inspection.look(page, spot.name)
        return page

    open_spot(SHORT.start_of(0)).close()
    page = open_spot(Screen(learner.GOAL.screen.lesson, "Overfitting").spots[1])
    if view == "Guided":
        expect(learner.menu_link(page, "Glossary")).to_be_visible()
        settle(page)
        inspection.look(page, "The menu")
    page.close()
    for spot in (learner.PREDICTION, learner.NUMBER, learner.GOAL, learner.WORDS):
        page = open_spot(spot)
        if spot is not learner.WORDS:
            stage.answer(page, spot, rightly=False)
            inspection.look(page, f"{spot.name}, after a miss")
        if spot is learner.GOAL:
            stage.press(page, stage.bar_button(page, "Solution" if view == "Present" else "Hint"))
        else:
            stage.answer(page, spot)
        if spot in (learner.PREDICTION, learner.WORDS):  # whose replies have more to say
            page.get_by_text("Why?").click()
        inspection.look(page, f"{spot.name}, at its end")
        page.close()
    assert not inspection.found, inspection.report()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_appears_only_after_some_work_is_sound(visit, scheme):
    inspection = Inspection()
    page = visit(f"/{learner.PREDICTION.address}", color_scheme=scheme, before=inspection.listen)
    learner.solve(page)
    learner.follow_menu(page, "Progress")
    inspection.look(page, "Some progress")
    file = learner.download(page, "Download progress").encode()
    page.get_by_role("tab", name="For the leader").click()
    page.locator("input[type=file]").last.set_input_files(
        {"name": "one.json", "mimeType": "application/json", "buffer": file}
    )
    expect(page.locator(".stVegaLiteChart").first).to_be_visible()
    settle(page)
    inspection.look(page, "A class")

    page = visit(learner.OWN_TABLE, beside=page, before=inspection.listen)
    inspection.look(page, "No table yet")
    learner.upload_table(page)
    page.get_by_text("Check or change").click()
    settle(page)
    inspection.look(page, "A table")

    page = visit("/threshold_playground", beside=page, before=inspection.listen)
    learner.button(page, "More").click()
    settle(page)
    inspection.look(page, "More controls")
    assert not inspection.found, inspection.report()


def test_the_inspection_notices_each_kind_of_fault(visit):
    page = visit("/what_is_ml?degree=3", viewport=PHONE)
    page.evaluate("""() => {
      document.querySelector(".chart-description").remove();
      document.querySelector("h1").style = "margin-left: -40px";
      document.querySelector(".st-key-stage-figures p").style = "color: #eee";
      document.querySelector(".st-key-lesson-end").style = "min-width: 3000px";
    }""")
    page.add_style_tag(content=".role-mark > * { display: none }")  # outlasts a redrawing
    found = "\n".join(faults(page))
    for words in ("color-contrast", "has no marks", "has no description", "sideways", "covers"):
        assert words in found
