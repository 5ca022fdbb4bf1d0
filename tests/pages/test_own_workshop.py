"""Making a workshop, and following one."""

import random
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import pytest

from core.course import progress_file
from core.lessons.paths import SHORT
from core.lessons.syllabus import LESSONS
from core.workshop.own_question import Option
from core.workshop.workshop import to_json, to_link
from tests.core.test_workshop import CHOICE, LINK, NUMBER, TEXT, WORKSHOP
from tests.support import assert_healthy, open_page, page_text, widget
from tests.toy_course import progress_of


def open_question(question, workshop=WORKSHOP):
    screen = workshop.screen(question, LESSONS)
    query = dict(parse_qsl(screen.address.partition("?")[2]))
    return open_page(screen.lesson.path, workshop=to_link(workshop), **query), screen.exercise.id


def go_to_question(app, question, workshop):
    screen = workshop.screen(question, LESSONS)
    app.switch_page("streamlit_app.py").query_params = {"workshop": to_link(workshop)}
    app.run().switch_page(f"pages/{screen.lesson.path}.py")
    app.query_params = dict(parse_qsl(screen.address.partition("?")[2]))
    assert_healthy(app.run())
    return screen.exercise.id


def answer(app, id, text):
    (app.radio or app.text_input)(key=f"answer-{id}").set_value(text)
    return page_text(assert_healthy(app.button(key=f"check-{id}").click().run()))


def menu_count(app):
    return app.switch_page("pages/glossary.py").run().sidebar.get("progress")[0].proto.text


def press(app, label):
    next(each for each in app.button if each.label == label).click().run()
    return assert_healthy(app)


def test_a_choice_gets_the_leaders_replies_and_counts_in_the_menu():
    app, id = open_question(CHOICE)
    assert "From your leader" in page_text(app)
    assert "The curve was fitted to those points" in answer(app, id, "The training MSE")
    assert "it is measured on hidden points" in answer(app, id, "The cross-validated MSE")
    assert menu_count(app).startswith("1 of ")


def test_a_number_is_judged_after_the_controls_have_moved():
    app, id = open_question(NUMBER)
    assert "This question starts from" not in page_text(app)
    app.slider(key="degree").set_value(7).run()
    assert "This question starts from Degree 3" in page_text(app)
    assert "**Right.** One for each power" in answer(app, id, "4")


def test_an_answer_outlasts_a_new_link_in_which_its_option_is_gone():
    app, id = open_question(CHOICE)
    answer(app, id, "The cross-validated MSE")
    edited = replace(CHOICE, options=(Option("One", ""), Option("Other", "")))
    link = to_link(replace(WORKSHOP, items=(edited,)))
    app.switch_page("streamlit_app.py").query_params = {"workshop": link}
    app.run().switch_page("pages/what_is_ml.py").query_params = {"degree": "12", "exercise": id}
    assert "**Right.**" in page_text(assert_healthy(app.run()))
    assert press(app, "Again").radio(key=f"answer-{id}").options == ["One", "Other"]
    assert menu_count(app) == "1 of 1 done"


@pytest.mark.parametrize(
    "link",
    [
        f"{lesson.path}?{urlencode({lesson.step_parameter: step.title})}"
        for lesson in LESSONS
        for step in lesson.steps
        if step.settings and not step.exercises
    ],
)
def test_a_step_without_exercises_of_ours_makes_room_for_a_question(link):
    question = replace(TEXT, link=link)
    app, id = open_question(question, replace(WORKSHOP, items=(question,)))
    assert app.text_area(key=f"answer-{id}")


def test_two_questions_on_one_step_may_share_a_title():
    twins = replace(WORKSHOP, items=(CHOICE, replace(NUMBER, title=CHOICE.title)))
    app, id = open_question(CHOICE, twins)
    assert app.radio(key=f"answer-{id}")


def test_a_damaged_link_leaves_the_path_alone_and_a_learner_can_leave_and_return():
    app = open_page(workshop=LINK)
    app.query_params["workshop"] = LINK[:-9]
    assert "It is damaged" in app.run().error[0].value
    for choice, title in (
        ("workshop", "Workshop"),
        ("short", "90-minute"),
        ("workshop", "Workshop"),
    ):
        widget(app.get("button_group"), "path-choice").set_value(choice).run()
        assert app.sidebar.caption[0].value.startswith(title)


def test_a_workshop_with_nothing_to_answer_opens():
    link = to_link(replace(WORKSHOP, items=WORKSHOP.items[:1]))
    for page in ("", "progress"):
        assert open_page(page, workshop=link).sidebar.get("progress")[0].proto.text == "0 of 0 done"


def load(app, workshop):
    widget(app.file_uploader, "maker-file").upload("w.json", to_json(workshop).encode()).run()
    return assert_healthy(app)


def test_a_loaded_file_replaces_the_draft_only_when_the_leader_agrees():
    app = press(open_page("workshop"), "90-minute path")
    assert f"{len(SHORT.screens)} screens" in page_text(app)
    app.query_params["stage"] = "start"
    assert "will replace" in load(app.run(), WORKSHOP).warning[0].value
    assert "7 screens" not in page_text(press(app, "Cancel"))
    assert "7 screens" in page_text(press(load(app, WORKSHOP), "Replace it"))
    app.query_params["stage"] = "send"
    assert app.run().code[0].value.endswith(f"/?workshop={to_link(WORKSHOP)}")


def test_a_workshop_that_is_too_long_for_a_link_is_sent_as_a_file():
    noise = random.Random(0)
    questions = (replace(TEXT, id=f"{n:08}", text=noise.randbytes(500).hex()) for n in range(12))
    app = load(open_page("workshop"), replace(WORKSHOP, items=tuple(questions)))
    app.query_params["stage"] = "send"
    assert "too long for a link" in app.run().warning[0].value
    assert not app.code


def hand_in(app, *tries):
    file = progress_file.to_json(progress_of(*tries, name="Ana")).encode()
    app.file_uploader(key="class-files").set_value([("ana.json", file, "application/json")])
    return page_text(assert_healthy(app.run()))


MISSED = (WORKSHOP.screen(CHOICE, LESSONS).exercise, "wrong", CHOICE.options[0].text)


@pytest.mark.parametrize("page", ["workshop", "progress"])
def test_results_follow_a_draft_that_has_an_unfinished_question(page):
    app = open_page(page, view="results")
    draft = replace(WORKSHOP, items=(*WORKSHOP.items, replace(TEXT, id="e" * 8, title="")))
    app.session_state["_shelf-draft"][0]["firstfit-workshop-draft"] = {"text": to_json(draft)}
    shown = hand_in(app, MISSED)
    assert f"Stuck on “{MISSED[0].label}”:**] Ana" in shown
    assert f"exercise={MISSED[0].id}&degree=12&preview=on)" in shown


def test_results_ask_for_a_workshop_that_the_browser_lacks_and_never_give_an_all_clear():
    app = open_page("workshop", view="results")
    assert "Which workshop did you send?" in hand_in(app, MISSED)
    assert not app.metric
    widget(app.get("button_group"), "class-path").set_value("short").run()
    assert "not shown here:** Ana" in page_text(app)
    widget(app.text_input, "results-link").set_value(f"https://a.org/?workshop={LINK}").run()
    assert f"Stuck on “{MISSED[0].label}”:**] Ana" in page_text(assert_healthy(app))


def test_results_take_the_link_that_was_sent_over_a_draft_that_has_lost_the_question():
    app = open_page("workshop", view="results")
    draft = replace(WORKSHOP, items=(TEXT,))
    app.session_state["_shelf-draft"][0]["firstfit-workshop-draft"] = {"text": to_json(draft)}
    assert "not shown here:** Ana" in hand_in(app, MISSED)
    app.session_state["fold-Open another workshop"] = True
    widget(app.run().text_input, "results-link").set_value(f"https://a.org/?workshop={LINK}").run()
    assert f"Stuck on “{MISSED[0].label}”:**] Ana" in page_text(assert_healthy(app))


def test_a_link_to_a_question_opens_no_other_screen_without_its_workshop():
    query = dict(parse_qsl(WORKSHOP.screen(CHOICE, LESSONS).address.partition("?")[2]))
    app = open_page("what_is_ml", **query)
    assert "open your leader's link" in page_text(app)
    assert not app.slider
