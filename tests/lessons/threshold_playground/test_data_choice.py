"""Every step says which data it shows, and keeps that data."""

import pytest

from core.lessons.threshold_playground.outline import LESSON
from tests.lessons.threshold_playground.support import open_step, press, upload
from tests.support import assert_healthy, metric, page_text

STEPS = [step.title for step in LESSON.steps]
FIRST = "label,score,other\n" + "".join(f"{n % 2},{n / 50},{n % 2 + n / 40}\n" for n in range(50))
SECOND = "label,score\n0,0.1\n0,0.6\n1,0.4\n1,0.9\n"


def labels(widgets):
    return [each.label for each in widgets]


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


def test_a_link_sets_the_first_files_threshold_but_a_new_file_starts_afresh():
    app = upload(open_step("The views", data="Your file", threshold=0.3), FIRST)
    assert app.select_slider[0].value == 0.3
    assert_healthy(app.select_slider[0].set_value(0.8).run())
    assert (app.session_state["threshold"], metric(app, "Recall")) == (0.8, 0.2)
    upload(press(app, "Remove"), SECOND)
    assert app.select_slider[0].value == app.session_state["threshold"] == 0.5
