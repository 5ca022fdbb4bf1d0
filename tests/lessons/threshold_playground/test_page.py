"""Every step says which data it shows, keeps that data, and gives no exercise away."""

import re
from dataclasses import replace

import pyarrow as pa
import pytest

from core.lessons.threshold_playground.outline import LESSON
from core.lessons.threshold_playground.playground import run
from core.lessons.threshold_playground.settings import PlaygroundSettings
from core.lessons.threshold_playground.views.charts import linked_views
from core.lessons.threshold_playground.views.words import views_for
from core.wording import decimal
from tests.support import assert_healthy, metric, open_folds, open_page, page_text
from ui.course import on_screen

STEPS = [step.title for step in LESSON.steps]
FIRST = "label,score,other\n" + "".join(f"{n % 2},{n / 50},{n % 2 + n / 40}\n" for n in range(50))
SECOND = "label,score\n0,0.1\n0,0.6\n1,0.4\n1,0.9\n"


def open_step(step, **query):
    return open_page(LESSON.path, playground_step=step, **query)


def upload(app, text):
    return assert_healthy(app.file_uploader[0].upload("mine.csv", text.encode()).run())


def press(app, label):
    (button,) = [each for each in app.button if each.label == label]
    return assert_healthy(button.click().run())


def labels(widgets):
    return [each.label for each in widgets]


def table_of(app, name):
    """One of the tables that the page's first chart was sent."""
    (table,) = [each for each in app.get("vega_lite_chart")[0].proto.datasets if each.name == name]
    return pa.ipc.open_stream(table.data.data).read_all().to_pydict()


@pytest.mark.parametrize("step", STEPS)
def test_a_step_names_its_data_and_reset_keeps_it(step):
    app = open_step(step, data="Breast cancer", threshold=0.2, samples=300)
    assert "569 real breast tumours" in page_text(app)
    assert "569 real breast tumours" in page_text(press(app, "Reset"))
    assert (app.session_state["threshold"], app.session_state["samples"]) == (0.5, 300)


def test_a_story_and_reset_keep_the_learners_file():
    app = upload(open_step("Choose by purpose", data="Your file"), SECOND)
    press(app, "Disease screening")
    assert (metric(app, "Lowest-cost threshold"), metric(app, "Lowest cost")) == (0.4, 1)
    assert app.session_state["positive_share"] == 0.5
    press(app, "Move the playground to the best")
    assert "4 rows of your file" in page_text(press(app, "Reset"))
    assert (app.session_state["cost_fn"], metric(app, "Your cost")) == (1, 2)


def test_pinned_curves_are_never_those_of_other_data():
    app = upload(open_step("Compare", data="Your file"), FIRST)
    assert "Pinned ROC AUC" not in labels(app.metric)
    press(app, "Pin these curves")
    first = metric(app, "ROC AUC")
    scores = next(each for each in app.selectbox if each.label == "Score column")
    assert_healthy(scores.select("other").run())
    assert metric(app, "Pinned ROC AUC") == first != metric(app, "ROC AUC")
    upload(press(app, "Remove"), SECOND)
    assert "Pinned ROC AUC" not in labels(app.metric)
    assert "went with their file" in page_text(app)


def test_the_starting_simulation_can_be_pinned_beside_a_file():
    app = press(open_step("Compare"), "Pin these curves")
    app.session_state["data"] = "Your file"
    upload(app.run(), SECOND)
    assert (metric(app, "ROC AUC"), metric(app, "Pinned ROC AUC")) == (0.75, 0.921)
    assert "Pinned: 1,000 simulated cases" in page_text(app)


@pytest.mark.parametrize("name", ["Recall", "Precision", "FPR", "Accuracy", "Specificity", "F1"])
def test_a_hidden_metric_is_written_nowhere(name, monkeypatch):
    settings = {"positive_share": 0.2, "threshold": 0.3}
    value = decimal(getattr(run(PlaygroundSettings(**settings)).counts, name.lower()))
    app = open_folds(open_step("The views", **settings))
    assert value in page_text(app)
    monkeypatch.setattr(on_screen, "is_hidden", lambda label: label == name)
    assert value not in page_text(open_folds(app))
    assert table_of(app, "scene")["hidden"] == [name]


def test_a_hidden_best_threshold_has_no_button_and_is_written_nowhere(monkeypatch):
    monkeypatch.setattr(on_screen, "is_hidden", lambda label: False)
    app = open_step("Choose by purpose", cost_fn=4)
    best = str(metric(app, "Lowest-cost threshold"))
    monkeypatch.setattr(on_screen, "is_hidden", lambda label: label == "Best threshold")
    assert_healthy(app.run())
    assert not re.search(f"{best}|In theory|shading", page_text(app))
    assert "Move the playground to the best" not in labels(app.button)
    assert table_of(app, "marks")["mark"] == ["Your threshold"]


@pytest.mark.parametrize(("moved", "has_curves"), [("threshold", False), ("positive_share", True)])
def test_after_a_prediction_the_chart_marks_the_before(moved, has_curves, monkeypatch):
    app = open_step("The views", **{moved: 0.8})
    assert table_of(app, "before")["recall"] == []
    monkeypatch.setattr(on_screen, "settings_before", PlaygroundSettings)
    assert_healthy(app.run())
    assert table_of(app, "before") == {
        "fpr": [80 / 500],
        "recall": [409 / 500],
        "precision": [409 / 489],
    }
    assert ("roc ghost" in table_of(app, "lines")["line"]) == has_curves


@pytest.mark.parametrize(
    ("words", "views"),
    [
        ("Where does the star on the ROC curve go?", linked_views.ROC),
        ("Look at the precision-recall curve.", linked_views.PRECISION_RECALL),
        ("Compare the AUC with the average precision.", linked_views.ALL_VIEWS),
        ("What is the accuracy?", linked_views.ALL_VIEWS),
    ],
)
def test_an_exercise_opens_with_the_views_that_it_speaks_of(words, views):
    blank = {"look_at": "", "hides": (), "watch": (), "explanation": ""}
    exercise = replace(LESSON.exercises[0], question=words, **blank)
    assert views_for(exercise, lambda run, settings: run(settings)) == views


@pytest.mark.parametrize(
    "exercise",
    [each for each in LESSON.steps[0].exercises if each.look_at][::4],
    ids=lambda e: e.id,
)
def test_the_view_that_an_exercise_points_at_is_drawn(exercise):
    spec = open_page(LESSON.path, exercise=exercise.id).get("vega_lite_chart")[0].proto.spec
    assert exercise.look_at in spec


@pytest.mark.parametrize(("spread", "matters"), [(1.1, False), (3.0, True)])
def test_a_difference_in_width_is_blamed_only_where_it_costs_some_auc(spread, matters):
    app = open_step("Better algorithm?", positive_spread=spread, rival="Nearest neighbours")
    assert ("high at both ends" in page_text(app)) == matters
    assert ("almost as good as the best possible" in page_text(app)) != matters


def test_figures_that_look_equal_are_not_called_higher():
    app = open_step("Will it hold?", data="Breast cancer", hold_seed=7)
    assert "Precision: 0.990 and then 0.990" in page_text(app)
    assert "both higher" not in page_text(app)
