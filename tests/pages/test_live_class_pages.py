"""A leader's and a learner's pages, on one server."""

import re
import secrets
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from core.course.exercise import Explain, Predict
from core.course.itinerary import stops_of
from core.lessons.paths import SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from core.tables import ReadOptions
from core.workshop.class_codes import spaced
from core.workshop.class_pass import Leadership, pass_text
from core.workshop.handout import make_handout
from core.workshop.workshop import carrier_of, to_link
from tests.core.test_workshop import CHOICE, LINK, WORKSHOP
from tests.pages.test_own_workshop import answer, go_to_question
from tests.support import assert_healthy, open_folds, open_page, page_text, widget
from tests.toy_course import progress_of
from ui.live_class import server

ON_PATH = next(each.exercise for each in SHORT.screens if isinstance(each.exercise, Predict))
OFF_PATH = next(
    stop.exercise
    for stop in stops_of(LESSONS)
    if isinstance(stop.exercise, Explain) and stop.exercise.id not in SHORT.task_ids()
)
NAME = "<img src=x> *Ana*"
DATA = (
    b"label,kind,x,y\n"
    + "".join(f"{'ab'[n % 2]},{'cd'[n % 3 == 0]},{n % 7},{n % 5}\n" for n in range(60)).encode()
)


def press(app, label):
    (button,) = [each for each in app.button if each.label.startswith(label)]
    return page_text(assert_healthy(button.click().run()))


def holding(leader, page, **query):
    app = open_page(page, **query)
    app.session_state["_shelf-class"][0]["firstfit-class-leader"] = {"text": pass_text(leader)}
    return assert_healthy(app.run())


@pytest.fixture
def leader():
    held = Leadership(secrets.token_hex(32), SHORT.id)
    server.classes().lead(held.secret, held.plan)
    yield held
    server.classes().close(held.secret)


def joined(leader):
    app = open_page("join", **{"class": leader.code.lower()})
    assert "its leader sees" in page_text(app)
    assert "Type a name first" in press(app, "Join the class")
    app.text_input[0].set_value(NAME)
    assert "You are in class" in press(app, "Join the class")
    return app


def test_the_leader_gets_the_answers_on_the_path_until_the_learner_leaves(leader):
    learner = joined(leader)
    tries = (ON_PATH, "wrong", "<script>"), (OFF_PATH, "written", "Private words")
    learner.session_state["_store"].add(progress_of(*tries))
    learner.run()
    (seen,) = server.classes().learners(leader.secret, bool)
    assert list(seen.progress.histories) == [ON_PATH.id]

    app = open_folds(holding(leader, "workshop", view="live"))
    shown = press(app, "Reveal the answers")
    assert "Stuck now: 1" in shown
    assert "&lt;img src=x&gt; *Ana*" in shown
    assert not re.search(rf"(?<!\\)<(script|img src=x)|{leader.secret}|{leader.id}", shown)
    assert "You have left" in press(learner, "Leave the class")
    assert "Nobody is in the class" in page_text(app.run())


def test_the_projector_has_no_name_and_no_answer_until_it_is_revealed(leader):
    learner = joined(leader)
    learner.session_state["_store"].add(progress_of((ON_PATH, "right", ON_PATH.right)))
    learner.run()
    app = holding(leader, "projector")
    assert "**1 learner** joined" in page_text(app)
    app.session_state["show"] = "First answers"
    widget(app.run().selectbox, "first-question").set_value(ON_PATH.id)
    hidden = page_text(app.run())
    assert "**1 of 1 learner** answered" in hidden
    assert "answer-bars" not in hidden
    revealed = press(app, "Reveal the answers")
    assert "✓ right" in revealed
    assert "Ana" not in revealed


def test_the_projector_counts_written_answers_and_never_shows_them():
    leader = Leadership(secrets.token_hex(32), WHOLE.id)
    asked = next(each.exercise for each in WHOLE.screens if isinstance(each.exercise, Explain))
    board = server.classes().lead(leader.secret, leader.plan)
    board.shown, board.revealed = asked.id, {asked.id}
    events = progress_of((asked, "written", "I am Zanele")).events
    server.classes().report(leader.id, "token", "Z", events, "", "")
    app = holding(leader, "projector")
    app.session_state["show"] = "First answers"
    shown = page_text(app.run())
    server.classes().close(leader.secret)
    assert "**1 of 1 learner** answered" in shown
    assert "Zanele" not in shown


def test_a_member_on_an_edited_link_is_on_their_screen_and_stuck():
    leader = Leadership(secrets.token_hex(32), LINK)
    server.classes().lead(leader.secret, leader.plan)
    new = replace(CHOICE, id="f" * 8, title="New")
    edited = replace(WORKSHOP, items=(new, *WORKSHOP.items))
    learner = joined(leader)
    for question, expected in ((CHOICE, "Stuck now: 1"), (new, "not shown here")):
        id = go_to_question(learner, question, edited)
        answer(learner, id, CHOICE.options[0].text)
        assert expected in (shown := page_text(holding(leader, "workshop", view="live")))
    assert "another version of your workshop" in shown


def test_joining_next_weeks_class_is_one_press_and_the_name_goes_into_the_file(leader):
    learner, next_week = joined(leader), Leadership(secrets.token_hex(32), WHOLE.id)
    server.classes().lead(next_week.secret, next_week.plan)
    learner.query_params["class"] = next_week.code
    assert f"class **{spaced(next_week.code)}** as" in press(learner.run(), "Join the class")
    assert learner.session_state["_store"].progress.name == NAME


def test_last_weeks_closing_is_not_told_beside_the_next_class(leader):
    learner, next_week = joined(leader), Leadership(secrets.token_hex(32), WHOLE.id)
    server.classes().close(leader.secret)
    server.classes().lead(next_week.secret, next_week.plan)
    learner.query_params["class"] = next_week.code
    assert not learner.run().info
    assert not learner.toast
    assert "You are in class" in press(learner, "Join the class")


def test_a_closed_class_stays_closed_after_a_restart_once_its_leader_is_back(leader):
    learner, app = joined(leader), holding(leader, "workshop", view="live")
    press(app, "Close it")
    server.classes.clear()
    assert "You are in class" in page_text(learner.run())
    app.switch_page("streamlit_app.py").run()
    assert "The leader has closed the class" in page_text(learner.run())


def test_the_leader_removes_the_second_of_two_with_one_name_and_they_are_told(leader):
    first, second = joined(leader), joined(leader)
    app = open_folds(holding(leader, "workshop", view="live"))
    widget(app.selectbox, "class-unwanted").set_value(f"{NAME} (2)")
    press(open_folds(app), "Remove from the class")
    assert "The leader has removed you" in page_text(second.run())
    assert "You are in class" in page_text(first.run())


def test_a_member_hears_that_the_class_is_closed_and_a_reset_leaves_it(leader):
    staying, resetting = joined(leader), joined(leader).switch_page("pages/progress.py").run()
    assert "You will also leave your class" in press(resetting, "Reset progress")
    press(resetting, "Erase it all")
    assert len(server.classes().learners(leader.secret, bool)) == 1
    assert "In a live class you see" in press(holding(leader, "workshop", view="live"), "Close it")
    assert "The leader has closed the class" in page_text(staying.run())


@pytest.mark.parametrize(("code", "reply"), [("<b>", "8 letters"), ("B" * 8, "No open class")])
def test_a_wrong_code_gets_a_reply(code, reply):
    assert reply in page_text(open_page("join", **{"class": code}))


def test_a_member_gets_the_table_and_new_columns_but_keeps_a_file_of_their_own(leader):
    app, own = (
        joined(leader).switch_page("pages/models.py"),
        holding(leader, "workshop", view="live"),
    )
    app.query_params.update(model_data="Your file")
    open_folds(own)
    assert own.file_uploader[0].proto.max_upload_size_mb == 1
    own.file_uploader[0].set_value(("class.csv", DATA, "text/csv"))
    for features in (["y"], ["x"]):
        widget(open_folds(own).selectbox, "column-target").set_value("kind")
        widget(open_folds(own).multiselect, "column-features").set_value(features)
        for label in ("Attach this table", "Change it or its columns"):
            own.session_state["fold-A table for the class"] = True
            press(own, label)
        assert "This is your leader's table" in page_text(assert_healthy(app.run()))
        assert widget(app.selectbox, "column-target").value == "kind"
        assert widget(app.multiselect, "column-features").value == features

    press(app, "Remove")
    app.file_uploader[0].set_value(("mine.csv", DATA + b"a,c,1,1\n", "text/csv"))
    assert "mine" in page_text(app.run())
    assert r"class\.csv" in press(app, "Use your leader's table")


def test_a_table_in_mid_class_leaves_a_member_where_they_were_on_our_path(leader):
    spot = next(spot for spot in SHORT.spots if spot.task is ON_PATH)
    page, _, query = spot.address.partition("?")
    app = joined(leader).switch_page(f"pages/{page}.py")
    app.query_params = dict(parse_qsl(query))
    app.run()
    plan = to_link(replace(carrier_of(SHORT), table=make_handout("t.csv", DATA, ReadOptions(), {})))
    server.classes().lead(leader.secret, plan)
    app.switch_page("pages/join.py").query_params = {}
    assert r"attached a table, t\.csv" in page_text(app.run())
    assert f"Continue: {spot.screen.heading}" in [it.proto.label for it in app.get("page_link")]
    assert (
        widget(app.switch_page("streamlit_app.py").run().get("button_group"), "path-choice").value
        == "workshop"
    )


def test_present_leads_to_the_first_answers_of_its_question_and_back(leader):
    spot = next(spot for spot in SHORT.spots if spot.task and spot.task is not ON_PATH)
    page, _, query = spot.address.partition("?")
    app = holding(leader, page, **dict(parse_qsl(query)), present=1)
    (link,) = [each.proto for each in app.get("page_link") if each.proto.label == "First answers"]
    app.switch_page("pages/projector.py").query_params = dict(parse_qsl(link.query_string))
    assert widget(app.run().selectbox, "first-question").value == spot.task.id
    (back,) = [each.proto for each in app.get("page_link") if "Present" in each.proto.label]
    assert {*parse_qsl(query), ("present", "1")} <= {*parse_qsl(back.query_string)}
