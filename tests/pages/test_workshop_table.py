"""Homework on a leader's own table."""

import io
import random
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import pandas as pd
import pytest
from sklearn.metrics import recall_score, roc_auc_score

from core.lessons.syllabus import LESSONS
from core.tables import YOUR_FILE
from core.workshop.handout import read_choices
from core.workshop.workshop import to_link
from tests.core.test_workshop_table import LINK, NUMBER, PATH, TEXT, WORKSHOP
from tests.pages.test_own_workshop import answer, go_to_question, load, open_question, press
from tests.support import assert_healthy, metric, open_page, page_text, widget

PARCELS = pd.read_csv(io.BytesIO(WORKSHOP.table.data), sep=";", decimal=",", encoding="cp1252")
IS_LATE = PARCELS["arrival"] == "late"
ON_THE_TABLE = [
    f"{lesson.path}?"
    + urlencode({lesson.step_parameter: step.title} | dict.fromkeys(step.data_choices, YOUR_FILE))
    for lesson in LESSONS
    for step in lesson.steps
    if step.data_choices
]


def links(app):
    return {each.proto.label: each.proto for each in app.get("page_link")}


def follow(app, label):
    link = links(app)[label]
    app.switch_page(f"pages/{link.page}.py" if link.page else "streamlit_app.py")
    app.query_params = dict(parse_qsl(link.query_string, keep_blank_values=True))
    return assert_healthy(app.run())


def has_auc_of(app, column):
    return metric(app, "ROC AUC") == pytest.approx(
        roc_auc_score(IS_LATE, PARCELS[column]), abs=5e-4
    )


def test_from_the_landing_page_to_the_end_and_on_to_a_screen_that_is_added_later():
    shorter = replace(WORKSHOP, items=WORKSHOP.items[:2])
    app = open_page(workshop=to_link(shorter))
    assert app.title[0].value == r"Late \*parcels\*"
    assert r"on \[our\] parcels" in page_text(app)
    assert "no teacher" not in page_text(app)
    assert r"Our \<b\>table" in page_text(follow(app, "Start"))
    press(press(app, "Continue"), "Continue")
    answer(app.switch_page("pages/threshold_playground.py"), PATH.task_ids()[0], NUMBER.answer)
    assert "Continue: The playground" in links(app.switch_page("streamlit_app.py").run())
    press(follow(app, "Continue: The playground"), "Continue")
    assert "All done: see what you have learned" in links(app.switch_page("streamlit_app.py").run())
    app.query_params = {"workshop": LINK}
    assert TEXT.id in links(app.run())["Continue: The playground"].query_string


def test_each_question_has_its_own_columns_whatever_the_learner_chose_in_between():
    app, _ = open_question(NUMBER, WORKSHOP)
    assert has_auc_of(app, "distance")
    widget(follow(app, "Explore").selectbox, "column-playground-score").set_value("weight").run()
    assert has_auc_of(app, "weight")
    assert has_auc_of(follow(app, "Back to the lesson"), "distance")
    assert has_auc_of(press(app, "Skip"), "weight")
    at_the_leaders_threshold = recall_score(IS_LATE, PARCELS["weight"] >= 9.5)
    assert metric(app, "Recall") == pytest.approx(at_the_leaders_threshold, abs=5e-4)


def test_a_learners_own_file_is_replaced_only_when_they_ask():
    app = open_page("threshold_playground", data=YOUR_FILE)
    app.file_uploader[0].set_value(("mine.csv", b"label,score\na,1\nb,2\n", "text/csv")).run()
    go_to_question(app, NUMBER, WORKSHOP)
    assert not app.metric
    assert has_auc_of(
        press(app, r"Use your leader's table, parcels\.csv, in place of your file"), "distance"
    )


@pytest.mark.parametrize("present", [0, 1])
def test_a_withheld_solution_has_no_button_no_model_answer_and_no_key(present):
    app, id = open_question(TEXT, WORKSHOP)
    app.session_state["present"] = present
    assert "Solution" not in [each.label for each in app.run().button]
    app.text_area(key=f"answer-{id}").set_value("Yes")
    assert "AUC is lower" not in page_text(press(app, "Check"))
    assert "only its leader gets" in page_text(app.switch_page("pages/progress.py").run())


@pytest.mark.parametrize("link", ON_THE_TABLE)
def test_a_question_stands_beside_every_experiment_on_the_table(link):
    question = replace(NUMBER, link=link)
    app, id = open_question(question, replace(WORKSHOP, items=(question,)))
    assert not app.file_uploader
    assert "**Right.**" in answer(app, id, NUMBER.answer)


@pytest.mark.parametrize("link", ON_THE_TABLE[::3])
def test_columns_that_make_no_sense_give_no_traceback(link):
    chance, keys = random.Random(link), [*TEXT.choices, "aim-arrival", "leak-0-arrival"]
    values = ["", "gone", "nan", "1e308", "weight", "No, leave it out", [], ["gone", "gone"]]
    for _ in range(3):
        odd = {key: chance.choice(values) for key in chance.sample(keys, 2)}
        odd["leaks-arrival"] = [["gone"], ["arrival"]]
        question = replace(TEXT, link=link, choices=read_choices(TEXT.choices | odd))
        app, id = open_question(question, replace(WORKSHOP, items=(question,)))
        assert app.text_area(key=f"answer-{id}")


def test_a_leader_sets_a_question_up_in_the_experiment_itself():
    app = load(open_page("workshop"), WORKSHOP)
    app.query_params = {"stage": "questions", "question": NUMBER.id}
    follow(app.run(), "**Choose the experiment**")
    widget(app.selectbox, "column-playground-score").set_value("weight").run()
    widget(app.toggle, "playground-lower").set_value(True).run()
    follow(press(app, "Use this experiment").switch_page("pages/workshop.py"), "Preview it")
    flipped = roc_auc_score(IS_LATE, -PARCELS["weight"])
    assert metric(app, "ROC AUC") == pytest.approx(flipped, abs=5e-4)
