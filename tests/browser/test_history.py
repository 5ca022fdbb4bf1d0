"""One click makes one history entry, and Back returns to the screen that was left.

The learner acts as soon as they see what they came for, without waiting for the page to settle.
"""

import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from core.lessons.paths import SHORT
from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, settle
from tests.browser.test_slow_network import catch_up, holdable, unanswered


def entries(page):
    """The path and the query of each entry in the tab's history."""
    links = page.evaluate("navigation.entries().map((entry) => entry.url)")
    return [(urlsplit(link).path, dict(parse_qsl(urlsplit(link).query))) for link in links]


@contextmanager
def adding(page, count):
    before = page.evaluate("history.length")
    yield
    settle(page)
    assert page.evaluate("history.length") - before == count, entries(page)


def follow(page, link, title):
    link.click()
    expect(page.locator("h1")).to_have_text(title)


def menu(page, title):
    follow(page, learner.menu_link(page, title), title)


def back(page, title):
    page.evaluate("history.back()")
    expect(page.locator("h1")).to_have_text(title)


def degree(page):
    return page.get_by_role("slider", name="Degree")


@pytest.mark.journey
def test_back_and_forward_between_lessons_reset_neither(visit):
    page = visit("/models")
    svm = page.get_by_role("radio", name="SVM")
    with adding(page, 5):
        svm.click()
        expect(page).to_have_url(re.compile("SVM"))
        menu(page, "Penguin project")
        page.locator(".st-key-steps").get_by_text("Fit", exact=True).click()
        page.get_by_role("radio", name="Everything").click()
        expect(page).to_have_url(re.compile("Everything"))
        menu(page, "Models and tuning")
    visited = entries(page)
    assert visited[-1] == visited[1] == ("/models", {"estimator": "SVM"})

    back(page, "Penguin project")
    expect(page.get_by_role("radio", name="Everything")).to_be_checked()
    page.evaluate("history.forward()")
    expect(svm).to_be_checked()
    page.reload()
    expect(svm).to_be_checked()
    back(page, "Penguin project")
    expect(page.get_by_role("radio", name="Everything")).to_be_checked()
    settle(page)
    assert entries(page) == visited


def test_each_kind_of_link_makes_one_entry(visit):
    page = visit("/what_is_ml?degree=15")
    first = page.locator("h1").inner_text()
    main = page.get_by_test_id("stMain")
    with adding(page, 0):
        menu(page, first)
    with adding(page, 6):
        menu(page, "Glossary")
        menu(page, first)
        menu(page, "First Fit")
        follow(page, main.get_by_role("link", name=first).last, first)
        menu(page, "Progress")
        main.locator("summary").first.click()
        follow(page, main.locator('a[href*="exercise=fit-degree-15"]'), "Overfitting")
    visited = entries(page)
    assert visited[0] == visited[2] == visited[4] == ("/what_is_ml", {"degree": "15"})
    assert "exercise" in visited[-1][1]
    back(page, "Progress")
    back(page, first)
    expect(degree(page)).to_have_value("15")


def test_each_kind_of_button_makes_one_entry_that_back_undoes(visit):
    page = visit("/what_is_ml?degree=15&fit_noise=0.3")
    start = page.url
    step = page.locator(".st-key-steps [aria-checked=true]").inner_text()
    for button in (
        learner.button(page, "Reset"),
        learner.link(page, "Guide me"),
        learner.link(page, "Present"),
        learner.next_link(page),
        page.locator(".st-key-steps").get_by_text("Recap"),
    ):
        button.click()
        expect(page).not_to_have_url(start)
        settle(page)
        assert len(entries(page)) == 2
        page.evaluate("history.back()")
        expect(degree(page)).to_have_value("15")
        learner.expect_step(page, step)


@pytest.mark.journey
def test_continue_and_back_make_one_entry_each_and_keep_other_settings(visit):
    order = list(SHORT.spots)
    last = order.index(learner.QUESTIONS["kmeans-choose-k"])  # of its lesson
    beat, prediction, goal, abroad = order[last - 2 : last + 2]
    page = visit(f"/{beat.address}&learn_seed=6")
    with adding(page, 1):
        stage.bar_button(page, "Continue").dblclick()
        stage.expect_spot(page, prediction)
    arrival = entries(page)[-1]
    assert arrival[1] == {"exercise": prediction.task.id, "learn_seed": "6"}

    with adding(page, 4):
        stage.go_on(page, goal, "Skip")
        stage.go_on(page, abroad, "Skip")
        stage.go_on(page, goal, "Back")
        stage.go_on(page, prediction, "Back")  # to an address that was just left
    assert arrival[1].items() <= entries(page)[-1][1].items()
    for spot in (goal, abroad, goal, prediction, beat):
        page.evaluate("history.back()")
        stage.expect_spot(page, spot)


@contextmanager
def changing_the_address(page):
    before = page.url
    yield
    expect(page).not_to_have_url(before)
    settle(page, 100)


def test_a_drag_with_pauses_and_a_key_that_is_held_down_make_one_entry_each(visit):
    page = visit("/what_is_ml")
    box = page.locator(".stVegaLiteChart").bounding_box()
    with adding(page, 1):
        page.mouse.move(box["x"] + 0.3 * box["width"], box["y"] + 0.3 * box["height"])
        page.mouse.down()
        for across in (0.4, 0.6, 0.8):
            with changing_the_address(page):
                page.mouse.move(box["x"] + across * box["width"], box["y"] + 0.3 * box["height"])
        page.mouse.up()

    learner.open_step(page, "Overfitting")
    start = degree(page).input_value()
    with adding(page, 1):
        degree(page).focus()
        for _ in range(3):
            with changing_the_address(page):
                page.keyboard.down("ArrowRight")
        page.keyboard.up("ArrowRight")
    page.go_back()
    expect(degree(page)).to_have_value(start)


def test_a_late_answer_belongs_to_the_page_that_was_left(visit):
    page = visit("/what_is_ml?degree=14", before=holdable)
    with unanswered(page):
        degree(page).press("End")
    learner.menu_link(page, "Models and tuning").click()
    catch_up(page)
    assert entries(page)[1:] == [("/what_is_ml", {"degree": "15"}), ("/models", {})]


def test_late_answers_to_back_leave_the_history_as_it_was(visit):
    page = visit("/what_is_ml?degree=15", before=holdable)
    learner.follow_menu(page, "Models and tuning")
    learner.follow_menu(page, "Progress")
    visited = entries(page)
    with unanswered(page):
        page.evaluate("history.back()")
    page.evaluate("history.back()")
    page.wait_for_url(re.compile("degree=15"))
    catch_up(page)
    expect(degree(page)).to_have_value("15")
    assert entries(page) == visited


@pytest.mark.journey
def test_on_a_phone_the_menu_shuts_once_a_lesson_is_chosen(visit):
    page = visit("/", **BY_TOUCH)
    for _ in ("another page", "the page that is open"):
        page.get_by_test_id("stExpandSidebarButton").tap()
        learner.menu_link(page, "Models and tuning").tap()
        expect(page.locator("h1")).to_have_text("Models and tuning")
        expect(page.get_by_test_id("stSidebar")).not_to_be_in_viewport(ratio=0.1)


def test_on_a_laptop_the_menu_stays(visit):
    page = visit("/")
    learner.follow_menu(page, "Progress")
    expect(page.get_by_test_id("stSidebar")).to_be_in_viewport(ratio=0.9)
