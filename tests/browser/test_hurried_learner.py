"""Seeded random walks by touch on a slow connection, by a learner who never waits for an answer.

After each burst the address, the highlighted step and the screen agree, and nothing is missing.
WALKS=40 tries that many seeds.
"""

import os
import re
from random import Random
from unittest.mock import ANY

import pytest

from core.course.exercise import Compute, Explain
from core.course.screens import Screen
from core.lessons.paths import WHOLE
from core.lessons.syllabus import LESSONS
from tests.browser import learner
from tests.browser.harness import BY_TOUCH, settle, slow

SEEDS = range(int(os.environ.get("FROM", 0)), int(os.environ.get("WALKS", 1)))
BURSTS, DEEDS = 3, 7

# The screen may change under a finger, so the page itself notes what was really done.
_WATCH = """{
  for (const type of ["input", "click"]) addEventListener(type, ({ target, isTrusted }) => {
    const key = target.closest(".stElementContainer")?.className.match(/st-key-(\\S+)/)?.[1] ?? "";
    const deeds = JSON.parse(sessionStorage.deeds ?? "[]");
    if (isTrusted) sessionStorage.deeds = JSON.stringify([...deeds, [type, key, target.value]]);
  }, true);
}"""
_SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(`.stMain :is(${selector})`)];
  return {
    address: location.href,
    spot: all(".stage-title").map((each) => each.dataset.spot),
    chosen: all("button[aria-checked=true]").map((each) => each.textContent),
    words: all("h1, .st-key-lesson-end, .encoded, .stException").map((each) => each.textContent),
    figures: all(".stMetric").map((each) => each.textContent),
    boxes: all(".st-key-explore input, .stSlider input").map((each) => each.value),
  };
}"""
_AIM = """([selector, share]) => {
  const all = [...document.querySelectorAll(selector)];
  const target = all[Math.floor(share * all.length)];
  target?.scrollIntoView({ block: "center", inline: "center" });
  const box = target?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Hurry:
    def __init__(self, visit, link, seed):
        self.chance, self.story = Random(seed), ""
        self.page = visit(link, before=self.slow_and_watch, **BY_TOUCH)

    def slow_and_watch(self, page):
        slow(page, self.chance.choice([30, 150, 400]))
        page.add_init_script(_WATCH)

    def tap(self, selector):
        if place := self.page.evaluate(_AIM, [selector, self.chance.random()]):
            self.page.touchscreen.tap(*place)

    def type(self, selector):
        self.tap(selector)
        if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(str(self.chance.randrange(10_000, 100_000)))

    def back(self):
        before = "navigation.entries()[navigation.currentEntry.index - 1]"
        self.page.evaluate(f"{before}?.sameDocument && history.back()")

    def reload(self):
        self.page.reload()
        self.page.wait_for_function("window.firstFit")

    def burst(self, deeds):
        """Do some of these. It returns the names of those done, and what the page noted."""
        names = self.chance.choices(list(deeds), [weight for weight, *_ in deeds.values()], k=DEEDS)
        for name in names:
            _, deed, *arguments = deeds[name]
            deed(*arguments)
            self.page.wait_for_timeout(self.chance.choice([20, 100, 300, 700]))
        settle(self.page)
        noted = self.page.evaluate("JSON.parse(sessionStorage.deeds ?? '[]')")
        self.page.evaluate("delete sessionStorage.deeds")
        self.story += f"\n{names}\n{noted}\n{self.page.url}"
        return names, noted

    def assert_the_address_is_the_screen(self):
        before = self.page.evaluate(_SCREEN)
        if self.page.locator(".reply-aid", has_text=re.compile("Solution|Model answer")).count():
            before["figures"] = ANY  # a reload shuts a solution, and hides the figure that it gave
        self.reload()
        settle(self.page)
        assert self.page.evaluate(_SCREEN) == before, self.story


@pytest.mark.parametrize("seed", SEEDS)
def test_among_questions(visit, seed):
    spots = [spot for spot in WHOLE.spots if isinstance(spot.task, Compute | Explain)]
    hurry = Hurry(visit, f"/?path={WHOLE.id}", seed)
    page, home = hurry.page, hurry.page.url.partition("?")[0]
    deeds = {
        "type": (4, hurry.type, "[class*=st-key-answer-] :is(input[type=text], textarea)"),
        "main button": (4, hurry.tap, ".st-key-stage-bar button[kind^=primary]"),
        "any button": (3, hurry.tap, ".st-key-stage-bar button"),
        "link": (
            1,
            hurry.tap,
            ".st-key-stage-head a:not([href*='present=1']), .st-key-to-guided a",
        ),
        "back": (1.5, hurry.back),
        "reload": (0.5, hurry.reload),
    }
    for _ in range(BURSTS):
        start = hurry.chance.choice(spots)
        page.goto(home + start.address)
        settle(page)
        hurry.type(deeds["type"][-1])
        names, noted = hurry.burst(deeds)
        hurry.assert_the_address_is_the_screen()

        id, saved = start.task.id, learner.saved(page)
        answers = [each["answer"] for each in saved.get(id, [])]
        typed = [text for _, key, text in noted if key == f"answer-{id}" and text]
        presses = [
            key for kind, key, _ in noted if kind == "click" and not key.startswith("answer")
        ]
        if typed and presses[:1] == [f"check-{id}"] and names[0] == "main button":
            assert answers or "reload" in names, hurry.story
        if typed and typed[-1] not in answers:
            page.goto(home + start.address)
            settle(page)
            boxes = page.get_by_role("textbox")
            assert not boxes.count() or boxes.input_value() == typed[-1], hurry.story


@pytest.mark.parametrize("seed", SEEDS)
def test_around_the_table_to_encode(visit, seed):
    hurry = Hurry(visit, "/one_hot_encoding", seed)
    page, boxes = hurry.page, ".st-key-rows-boxes input"
    deeds = {
        "type": (3, hurry.type, boxes),
        "new row": (3, hurry.type, ".st-key-rows-boxes :is(:nth-last-child(3)) input"),
        "step": (2, hurry.tap, ".st-key-steps button:nth-child(-n + 3)"),
        "next": (1, hurry.tap, ".st-key-lesson-end a"),
        "control": (1, hurry.tap, ".st-key-stage-controls .nudge"),
        "back": (0.7, hurry.back),
        "reload": (0.3, hurry.reload),
    }
    for _ in range(BURSTS):
        names, noted = hurry.burst(deeds)
        hurry.tap(".st-key-lesson-head h1")  # which leaves the last box
        settle(page)
        hurry.assert_the_address_is_the_screen()

        learner.open_step(page, "Encode a table")
        typed = {key: text for kind, key, text in noted if kind == "input" and "cell" in key}
        cells = [box.input_value() for box in page.locator(boxes).all()]
        if not {"back", "reload"} & {*names}:  # after which the same cell has another key
            assert {*typed.values()} <= {*cells}, hurry.story
        assert all(any(cells[row : row + 3]) for row in range(0, len(cells) - 3, 3)), hurry.story


@pytest.mark.parametrize("seed", SEEDS)
def test_among_the_controls_of_any_lesson(visit, seed):
    hurry = Hurry(visit, "/", seed)
    page, home = hurry.page, hurry.page.url
    deeds = {
        "step": (2, hurry.tap, ".st-key-steps button"),
        "link": (1.5, hurry.tap, ".st-key-lesson-end a, .st-key-to-guided a, .st-key-stage-head a"),
        "slider": (3, hurry.tap, ".stSlider .nudge"),
        "option": (2, hurry.tap, ".st-key-stage-controls button[aria-checked=false]"),
        "button": (2, hurry.tap, ".st-key-stage-side .stButton button, .st-key-stage-bar button"),
        "back": (2, hurry.back),
        "reload": (0.3, hurry.reload),
    }
    # The project's test rows open on a press, which a reload rightly forgets.
    lessons = [lesson for lesson in LESSONS if lesson.path != "penguin_project"]
    for lesson in hurry.chance.sample(lessons, BURSTS):
        page.goto(home + Screen(lesson, hurry.chance.choice(lesson.steps).title).address)
        settle(page)
        hurry.burst(deeds)
        hurry.assert_the_address_is_the_screen()
