"""Solving exercises in a real browser, and keeping the progress there."""

import json
import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from core.course.glossary_marks import without_marks
from core.lessons.paths import WHOLE
from tests.browser import learner, stage
from tests.browser.harness import WarmServer, settle
from tests.browser.learner import (
    GOAL,
    NUMBER,
    PREDICTION,
    SAVED,
    WORDS,
    expect_done,
    follow_menu,
    reconnecting,
    saved,
    solve,
)


def link(spot):
    return f"/{spot.address}&path=whole"


def press(page, label):
    learner.button(page, label).click()


def explain(page, words="In my own words."):
    page.get_by_role("textbox").fill(words)
    press(page, "Check")
    expect(page.locator(".reply")).to_contain_text("Saved.")
    settle(page)


def download(page, label):
    settle(page)  # a rerun that ends between the click and the server's answer voids the button
    with page.expect_download() as started:
        press(page, label)
    return started.value.path().read_bytes()


def upload(page, label, files):
    box = page.get_by_test_id("stFileUploader").filter(has_text=label).locator("input[type=file]")
    box.set_input_files(
        [{"name": name, "mimeType": "application/json", "buffer": data} for name, data in files]
    )


@pytest.mark.journey
def test_one_exercise_of_each_kind_is_solved_and_survives_a_reload(visit):
    home = visit("/?path=whole")
    for count, spot in enumerate((PREDICTION, NUMBER, GOAL), start=1):
        page = visit(link(spot), beside=home)
        solve(page, spot)
        page.reload()
        expect(page.locator(".reply-right")).to_be_visible()
        expect_done(home, count)
        page.close()

    page = visit(link(WORDS), beside=home)
    explain(page, "<b>Mine</b>")
    page.reload()
    expect_done(home, 4)
    press(page, "Again")
    expect(page.get_by_role("textbox")).to_have_value("<b>Mine</b>")


def test_an_answer_is_judged_and_saved_in_one_run_of_the_page(visit):
    frames = []

    def listen(page):
        page.on("websocket", lambda it: it.on("framereceived", lambda frame: frames.append(frame)))

    page = visit(link(NUMBER), before=listen)
    frames.clear()
    solve(page, NUMBER)
    messages = map(ForwardMsg.FromString, frames)
    assert [it.script_finished for it in messages if it.HasField("script_finished")] == [
        ForwardMsg.FINISHED_SUCCESSFULLY,
        ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY,
    ]


def test_progress_survives_a_restart_and_a_closed_tab(visit):
    with WarmServer() as server:
        page = visit(link(PREDICTION), at=server)
        solve(page)
        follow_menu(page, "Progress")
        server.stop()
        server.start()
        other = visit(link(WORDS), at=server, beside=page)
        explain(other)
        expect_done(page, 2)  # the first tab has reconnected, and has undone nothing
        assert len(saved(other)) == 2
        page.close()
        page.errors.clear()  # it reported the lost connection
        other.close()


@pytest.mark.journey
def test_words_that_are_not_checked_yet_survive_a_restart(visit):
    with WarmServer() as server:
        page = visit(link(WORDS), at=server)
        page.get_by_role("textbox").fill("My new words.")
        with reconnecting(page):
            server.stop()
            server.start()
        expect(page.get_by_role("textbox")).to_have_value("My new words.")
        press(page, "Check")
        expect(page.locator(".reply")).to_contain_text("My new words.")
        page.close()


@pytest.mark.parametrize("mishap", ["a restart", "a reload"])
def test_a_conclusion_that_is_being_typed_survives(visit, mishap):
    with WarmServer() as server:
        page = visit("/penguin_project?project_step=Take+it+away", at=server)
        press(page, "Open the test rows")
        page.get_by_role("textbox", name="Your conclusion").fill("Good enough.")
        if mishap == "a reload":
            page.reload()
        else:
            with reconnecting(page):
                server.stop()
                server.start()
        settle(page)
        press(page, "Open the test rows")
        page.wait_for_function("sessionStorage['firstfit-report-conclusion']?.includes('enough')")
        assert b"Good enough." in download(page, "Download report")
        page.close()


def test_a_hint_keeps_what_has_been_typed_and_right_leaves_no_box_to_change(visit):
    page = visit(link(NUMBER))
    box = page.get_by_role("textbox")
    box.fill("12")
    stage.press(page, stage.bar_button(page, "Hint"))
    expect(box).to_have_value("12")
    solve(page, NUMBER)
    expect(box).to_have_count(0)


def test_the_chosen_path_outlasts_a_reload(visit):
    page = visit("/")
    page.get_by_role("radio", name="Whole course").click()
    count = page.get_by_text(f"0 of {len(WHOLE.task_ids())} done")
    expect(count).to_be_visible()
    settle(page)
    page.reload()
    expect(count).to_be_visible()


@pytest.mark.journey
def test_two_tabs_keep_each_others_work_and_follow_a_reset(visit):
    one = visit(link(PREDICTION))
    two = visit(link(WORDS), beside=one)
    # This tab hears nothing from the others, as a frozen one wouldn't.
    two.evaluate("""() => {
      onstorage = null;
      Object.defineProperty(window, "onstorage", { get: () => () => {}, set() {} });
    }""")
    solve(one)
    explain(two)
    three = visit("/progress", beside=one)
    expect_done(three, 2)

    press(two, "Again")
    press(three, "Reset progress")
    press(three, "Erase it all")
    expect(stage.bar_button(one, "Check")).to_be_visible()
    explain(two, "After the reset.")
    expect_done(three, 1)
    answers = [event["answer"] for events in saved(one).values() for event in events]
    assert answers == ["After the reset."]
    expect(two.locator(".reply")).to_contain_text("Saved.")  # and it is not asked afresh


@pytest.mark.journey
def test_a_download_loads_in_another_browser_and_in_the_leaders_view(visit):
    page = visit(link(WORDS))
    explain(page, "=1+1")
    follow_menu(page, "Progress")
    page.get_by_label("Your name (optional)", exact=True).fill("*Table* <4>")
    file = download(page, "Download progress")
    assert json.loads(file)["name"] == "*Table* <4>"
    record = download(page, "Download a record to print").decode()
    assert without_marks(WORDS.task.title) in record
    assert "<q>=1+1</q>" in record

    other = visit("/progress?path=whole")
    upload(other, "Load a progress file", [("mine.json", file)])
    expect_done(other, 1)
    settle(other)  # the old box stays until the run has ended
    expect(other.get_by_label("Your name (optional)", exact=True)).to_have_value("*Table* <4>")

    other.get_by_role("tab", name="For the leader").click()
    upload(other, "The class's progress files", [("a.json", file), ("bad.json", b"{")])
    expect(other.get_by_text("bad.json was left out")).to_be_visible()
    expect(other.locator(".stVegaLiteChart").first).to_contain_text("*Table* <4>")
    assert "'=1+1" in download(other, "Download results (CSV)").decode()


def test_unreadable_storage_is_set_aside(visit):
    page = visit("/")
    page.evaluate(f"localStorage['{SAVED}'] = '{{damaged'")
    page = visit(link(WORDS), beside=page)
    explain(page)
    assert list(saved(page)) == [WORDS.task.id]
    follow_menu(page, "Progress")
    assert download(page, "Download what was set aside") == b"{damaged"


def test_the_course_works_where_storage_is_blocked(visit):
    page = visit("/")
    page.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})"
    )
    page = visit(link(WORDS), beside=page)
    explain(page)
    expect(page.get_by_text("won't save your progress")).to_be_visible()
    follow_menu(page, "Progress")
    expect_done(page, 1)
    assert WORDS.task.id in json.loads(download(page, "Download progress"))["exercises"]


def test_a_goal_is_judged_on_a_threshold_that_has_only_just_moved(visit):
    spot = learner.QUESTIONS["rare-high-recall"]
    page = visit(link(spot))
    slider = page.get_by_role("slider", name="Threshold")
    track = page.locator(".stSlider > [role=group]").bounding_box()
    button = stage.bar_button(page, "Check").bounding_box()

    def check_at_once():
        tries = len(saved(page).get(spot.task.id, ()))
        page.mouse.click(button["x"] + 10, button["y"] + 10)
        page.wait_for_function(f"localStorage['{SAVED}']?.split('outcome').length > {tries + 1}")
        settle(page)
        threshold = re.search(r"threshold=([\d.]+)", page.url)[1]
        assert saved(page)[spot.task.id][-1]["answer"] == f"Threshold {float(threshold):g}"

    for share in (0.6, 0.8):
        page.mouse.click(track["x"] + share * track["width"], track["y"] + track["height"] / 2)
        check_at_once()
    expect(page.locator(".reply")).to_contain_text("Not yet.")

    stage.give(page, spot)
    for key in ("ArrowRight", "ArrowLeft"):
        slider.press(key)
        check_at_once()
    expect(page.locator(".reply")).to_contain_text("Right.")
