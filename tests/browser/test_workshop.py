"""Solving exercises in a real browser, and keeping the progress there."""

import json
import re

from playwright.sync_api import expect

from core.course import checks
from core.course.exercise import Compute, Explain, Goal, Predict
from core.course.glossary_marks import without_marks
from core.course.itinerary import stops_of
from core.lessons.paths import WHOLE
from core.lessons.syllabus import LESSONS
from tests.browser.harness import WarmServer, settle
from tests.browser.learner import expect_done, first_of, reconnecting

STOPS = stops_of(LESSONS)
KEY = "firstfit-progress"


def link(stop):
    return f"/{stop.address}&path=whole"


def card(page, stop):
    return page.locator(f".st-key-exercise-{stop.exercise.id}")


def press(page, label):
    page.get_by_role("button", name=re.compile(rf"(^| ){label}$")).first.click()


def saved(page):
    return json.loads(page.evaluate(f"localStorage['{KEY}'] ?? '{{}}'")).get("exercises", {})


def choose(page, stop):
    right = checks.options_of(stop.exercise).index(stop.exercise.right)
    card(page, stop).get_by_role("radiogroup").locator("label").nth(right).click()
    press(page, "Check")
    expect(card(page, stop)).to_contain_text("Right.")
    settle(page)


def explain(page, stop, words="In my own words."):
    card(page, stop).get_by_role("textbox").fill(words)
    press(page, "Check")
    expect(card(page, stop)).to_contain_text("not graded")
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


def test_one_exercise_of_each_kind_is_solved_and_survives_a_reload(visit):
    predict, compute, goal, words = (first_of(kind) for kind in (Predict, Compute, Goal, Explain))
    page = visit(link(predict))
    choose(page, predict)
    expect_done(page, 1)

    page = visit(link(compute), beside=page)
    box = card(page, compute).get_by_role("textbox")
    box.fill(checks.solution_of(compute.exercise, compute.step.run).answer)
    box.press("Enter")
    expect_done(page, 2)
    settle(page)

    page = visit(link(goal), beside=page)
    for label in ("Solution", "Show me"):
        press(page, label)
        settle(page)
    press(page, "Check")
    expect(card(page, goal)).to_contain_text("Done after the solution")
    settle(page)

    page = visit(link(words), beside=page)
    explain(page, words, "<b>Mine</b>")
    page.reload()
    expect_done(page, 4)
    expect(card(page, words).get_by_role("textbox")).to_have_value("<b>Mine</b>")


def test_progress_survives_a_restart_and_a_closed_tab(visit):
    first, second = first_of(Predict), first_of(Explain)
    with WarmServer() as server:
        page = visit(link(first), at=server)
        choose(page, first)
        server.stop()
        server.start()
        other = visit(link(second), at=server, beside=page)
        expect_done(other, 1)
        explain(other, second)
        expect_done(page, 2)  # the first tab has reconnected, and has undone nothing
        assert len(saved(other)) == 2
        page.close()
        page.errors.clear()  # it reported the lost connection
        other.close()


def test_words_that_are_not_checked_yet_survive_a_restart(visit):
    stop = first_of(Explain)
    with WarmServer() as server:
        page = visit(link(stop), at=server)
        explain(page, stop, "My old words.")
        box = card(page, stop).get_by_role("textbox")
        box.fill("My new words.")
        box.blur()
        expect(card(page, stop).get_by_text("Saved, not graded")).to_be_hidden()
        settle(page)
        with reconnecting(page):
            server.stop()
            server.start()
        expect_done(page, 1)
        expect(box).to_have_value("My new words.")
        page.close()


def test_right_does_not_stay_under_a_number_that_has_been_changed(visit):
    stop = first_of(Compute)
    page = visit(link(stop))
    box, right = card(page, stop).get_by_role("textbox"), card(page, stop).locator(".reply-right")
    for _ in range(2):
        box.fill(checks.solution_of(stop.exercise, stop.step.run).answer)
        press(page, "Check")
        expect(right).to_be_visible()
        box.press_sequentially("12345")
        expect(right).to_be_hidden()


def test_the_chosen_path_outlasts_a_reload(visit):
    page = visit("/")
    page.get_by_role("radio", name="Whole course").click()
    count = page.get_by_text(f"0 of {len(WHOLE.task_ids())} done")
    expect(count).to_be_visible()
    settle(page)
    page.reload()
    expect(count).to_be_visible()


def test_two_tabs_keep_each_others_work_and_follow_a_reset(visit):
    first, second = first_of(Predict), first_of(Explain)
    one = visit(link(first))
    two = visit(link(second), beside=one)
    # This tab hears nothing from the others, as a frozen one wouldn't.
    two.evaluate("""() => {
      onstorage = null;
      Object.defineProperty(window, "onstorage", { get: () => () => {}, set() {} });
    }""")
    choose(one, first)
    explain(two, second)
    expect_done(one, 2)
    expect_done(two, 2)

    three = visit("/progress", beside=one)
    press(three, "Reset progress")
    press(three, "Erase it all")
    expect_done(one, 0)
    explain(two, second, "After the reset.")
    expect_done(two, 1)
    assert [event["answer"] for events in saved(one).values() for event in events] == [
        "After the reset."
    ]


def test_a_download_loads_in_another_browser_and_in_the_leaders_view(visit):
    stop = first_of(Explain)
    page = visit(link(stop))
    explain(page, stop, "=1+1")
    page.get_by_role("link", name="Progress").click()
    page.get_by_label("Your name (optional)", exact=True).fill("*Table* <4>")
    file = download(page, "Download progress")
    assert json.loads(file)["name"] == "*Table* <4>"
    record = download(page, "Download a record to print").decode()
    assert without_marks(stop.exercise.title) in record
    assert "<q>=1+1</q>" in record

    other = visit("/progress?path=whole")
    upload(other, "Load a progress file", [("mine.json", file)])
    expect_done(other, 1)
    expect(other.get_by_label("Your name (optional)", exact=True)).to_have_value("*Table* <4>")

    other.get_by_role("tab", name="For the leader").click()
    upload(other, "The class's progress files", [("a.json", file), ("bad.json", b"{")])
    expect(other.get_by_text("bad.json was left out")).to_be_visible()
    expect(other.locator(".stVegaLiteChart").first).to_contain_text("*Table* <4>")
    assert "'=1+1" in download(other, r"Download results \(CSV\)").decode()


def test_unreadable_storage_is_set_aside(visit):
    stop = first_of(Explain)
    page = visit("/")
    page.evaluate(f"localStorage['{KEY}'] = '{{damaged'")
    page = visit(link(stop), beside=page)
    explain(page, stop)
    assert list(saved(page)) == [stop.exercise.id]
    page.get_by_role("link", name="Progress").first.click()
    assert download(page, "Download what was set aside") == b"{damaged"


def test_the_course_works_where_storage_is_blocked(visit):
    stop = first_of(Explain)
    page = visit("/")
    page.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})"
    )
    page = visit(link(stop), beside=page)
    explain(page, stop)
    expect_done(page, 1)
    expect(card(page, stop)).to_contain_text("won't save your progress")
    page.get_by_role("link", name="Progress").first.click()
    assert stop.exercise.id in json.loads(download(page, "Download progress"))["exercises"]


def test_a_goal_is_judged_on_a_threshold_that_has_only_just_moved(visit):
    (stop,) = [stop for stop in STOPS if stop.exercise.id == "rare-high-recall"]
    page = visit(link(stop), viewport={"width": 1366, "height": 1200})
    slider = page.get_by_role("slider", name="Threshold")
    check = page.get_by_role("button", name="Check", exact=True)

    def expect_judged_as_on_screen(tries):
        page.wait_for_function(f"localStorage['{KEY}']?.split('outcome').length > {tries}")
        settle(page)
        threshold = re.search(r"threshold=([\d.]+)", page.url)[1]
        assert saved(page)[stop.exercise.id][-1]["answer"] == f"Threshold {float(threshold):g}"

    track = slider.bounding_box()
    for tries, share in enumerate((0.3, 0.8), start=1):
        button = check.bounding_box()
        slider.hover()
        page.mouse.down()
        page.mouse.move(track["x"] + share * track["width"], track["y"] + 5, steps=4)
        page.mouse.up()
        page.mouse.click(button["x"] + 10, button["y"] + 10)
        expect_judged_as_on_screen(tries)
    expect(card(page, stop)).to_contain_text("Not yet.")

    press(page, "Solution")
    press(page, "Show me")
    settle(page)
    for tries, key in enumerate(("ArrowRight", "ArrowLeft"), start=4):
        button = check.bounding_box()
        slider.press(key)
        page.mouse.click(button["x"] + 10, button["y"] + 10)
        expect_judged_as_on_screen(tries)
    expect(card(page, stop)).to_contain_text("Right.")
