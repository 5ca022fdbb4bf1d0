"""The Progress page, the menu and the home page, with no browser to store anything."""

from dataclasses import replace

import pytest

from core.course.guesses import GUESS_IDS
from core.course.itinerary import stops_of, tasks_in
from core.course.progress import LONGEST_ANSWER
from core.course.progress_file import to_json
from core.lessons.paths import SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from tests.support import ROOT, assert_healthy, open_page, page_text
from tests.toy_course import progress_of

TASKS = len(SHORT.task_ids())
FIRST, SECOND = (
    stop.exercise
    for stop in [stop for stop in stops_of(LESSONS) if stop.exercise.id in SHORT.task_ids()][:2]
)
ALONE = progress_of((FIRST, "wrong", "*x* <b>"), (FIRST, "right", "1"), name="A")
HELPED = progress_of((SECOND, "solution", ""), (SECOND, "right", "1"), name="B", start=9)


def as_file(name, contents):
    data = contents if isinstance(contents, bytes) else to_json(contents).encode()
    return name, data, "application/json"


def load(app, contents):
    app.file_uploader[0].set_value(as_file("mine.json", contents))
    return page_text(assert_healthy(app.run()))


def press(app, label):
    (button,) = [each for each in app.button if each.label == label]
    return page_text(assert_healthy(button.click().run()))


def menu_count(app):
    return app.sidebar.get("progress")[0].proto.text


def links(app):
    return {link.proto.label: link.proto for link in app.get("page_link")}


def test_files_merge_and_the_two_ways_of_being_done_are_told_apart():
    app = open_page("progress")
    load(app, ALONE)
    shown = load(app, replace(HELPED, name="a"))
    assert "Got there: 1\nDone after the solution: 1" in shown
    assert menu_count(app) == f"2 of {TASKS} done"
    assert app.text_input[0].value == "a"
    assert "No answer was new" in load(app, ALONE)


def test_a_file_with_another_name_is_added_only_if_the_learner_says_so():
    app = open_page("progress")
    load(app, ALONE)
    assert "has the name **B**" in load(app, HELPED)
    press(app, "Don't load it")
    assert app.session_state["_store"].progress == ALONE
    load(app, HELPED)
    press(app, "Add its answers")
    assert (app.text_input[0].value, menu_count(app)) == ("A", f"2 of {TASKS} done")


@pytest.mark.parametrize(("mine", "theirs"), [("", ""), ("A", ""), ("", "B")])
def test_without_two_names_a_file_is_asked_about_unless_it_shares_an_answer(mine, theirs):
    app = open_page("progress")
    load(app, replace(ALONE, name=mine))
    assert "your own file?" in load(app, replace(HELPED, name=theirs))
    assert app.session_state["_store"].progress.events == ALONE.events
    later_copy = replace(HELPED.merge(ALONE), name=theirs)
    assert "It added answers to 1 question." in load(app, later_copy)


def test_a_file_is_refused_if_the_browser_could_not_store_it_with_the_rest():
    half = [(FIRST, "wrong", "9" * LONGEST_ANSWER)] * 1300
    mine, more = progress_of(*half, name="A"), progress_of(*half, name="A", start=len(half))
    app = open_page("progress")
    assert "Loaded" in load(app, mine)
    assert "more than a browser can store. Your progress is unchanged." in load(app, more)
    assert app.session_state["_store"].progress == mine


@pytest.mark.parametrize("text", ["[" * 200_000, "{", "[1]", '{"short": {}}'], ids=len)
def test_a_saved_place_that_makes_no_sense_is_no_place(text):
    app = open_page()
    fresh = page_text(app), [button.label for button in app.button]
    app.session_state["_shelf-places"][0]["firstfit-places"] = {"text": text}
    assert (page_text(assert_healthy(app.run())), [each.label for each in app.button]) == fresh


def test_the_games_guesses_are_not_counted_as_questions():
    guesses = frozenset(replace(min(ALONE.events), exercise=id) for id in GUESS_IDS)
    shown = load(open_page("progress"), replace(ALONE, events=ALONE.events | guesses))
    assert "It added answers to 1 question and the penguin game." in shown


def test_answers_to_unknown_exercises_are_kept():
    shown = load(open_page("progress"), (ROOT / "tests/fixtures/progress-v1.json").read_bytes())
    assert "not in this course (4)" in shown


@pytest.mark.parametrize("junk", [b"", b"\xff\xfe\x00", to_json(HELPED).encode()[:-9]])
def test_a_bad_file_changes_nothing(junk):
    app = open_page("progress")
    load(app, ALONE)
    assert "was not loaded" in load(app, junk)
    assert app.session_state["_store"].progress == ALONE


def test_reset_asks_first():
    app = open_page("progress")
    load(app, ALONE)
    press(app, "Reset progress")
    assert "Got there: 1" in press(app, "Keep it")
    press(app, "Reset progress")
    assert "Got there: 0" in press(app, "Erase it all")
    assert app.text_input[0].value == ""
    assert "Got there: 1" in load(app, ALONE)


def test_the_leader_sees_the_class_and_which_files_were_not_counted():
    app = open_page("progress", view="leader")
    files = {"a.json": ALONE, "b.json": HELPED, "again.json": ALONE, "*bad*": b"?"}
    app.file_uploader(key="class-files").set_value([as_file(*each) for each in files.items()])
    shown = page_text(assert_healthy(app.run()))
    for expected in (
        "self-reported",
        "2 learners",
        r"\*bad\*** was left out",
        r"again\.json** repeats a\.json",
        r"**1 ×** \*x\* \<b\>",
    ):
        assert expected in shown
    assert menu_count(app) == f"0 of {TASKS} done"


def test_the_home_page_leads_a_newcomer_in_and_a_learner_on():
    app = open_page()
    assert links(app)["Start"].page == LESSONS[0].path
    assert {f"**{lesson.title}**" for lesson in LESSONS} <= links(app).keys()
    app.session_state["_store"].add(ALONE)
    link = links(app.run())["Continue: Overfitting"]  # answers from a file bring no place
    assert f"exercise={SECOND.id}" in link.query_string
    everything = ((stop.exercise, "right", "") for stop in tasks_in(LESSONS, SHORT))
    app.session_state["_store"].add(progress_of(*everything))
    assert "All done: see what you have learned" in links(app.run())


def on_path(id):
    app = open_page()
    app.query_params["path"] = id
    return assert_healthy(app.run())


def test_a_link_can_choose_the_path_that_the_menu_counts():
    assert menu_count(on_path("whole")) == f"0 of {len(WHOLE.task_ids())} done"
    assert menu_count(on_path("<b>")) == f"0 of {TASKS} done"
