import gc
import re
import weakref
from dataclasses import asdict

import pytest

from core.lessons.paths import WHOLE
from core.lessons.penguin_project import exercises
from core.lessons.penguin_project.analysis import stages
from core.lessons.penguin_project.analysis.settings import FeatureSettings, ReportSettings
from core.lessons.penguin_project.outline import LESSON
from core.settings import controls_of
from core.tables import YOUR_FILE
from tests.lessons.penguin_project.files import as_csv, patients
from tests.support import assert_healthy, metric, open_page, page_text
from ui import cache

PATH = "penguin_project"


def test_choices_carry_over_to_later_steps():
    app = open_page(PATH, project_step="Threshold", project_features="Mass", project_recall=1)
    precision = metric(app, "Out-of-fold precision")
    app.session_state["project_step"] = "Report"
    assert metric(app.run(), "Out-of-fold precision") == precision
    assert metric(app, "Out-of-fold recall") == 1


@pytest.mark.parametrize("recall", [0.8, 0.9, 0.95, 1])
def test_the_threshold_on_screen_gives_the_figures_beside_it(recall):
    app = open_page(PATH, project_step="Threshold", project_recall=recall)
    scored = stages.score(FeatureSettings())
    female = scored.split.training["female"].to_numpy()
    flagged = scored.scores >= metric(app, "Chosen threshold")
    assert metric(app, "Out-of-fold recall") == pytest.approx(flagged[female].mean(), abs=5e-4)
    assert metric(app, "Out-of-fold precision") == pytest.approx(female[flagged].mean(), abs=5e-4)


def test_the_test_rows_stay_closed_until_asked_and_a_second_look_is_pointed_out():
    app = open_page(PATH, project_step="Report")
    assert "Test recall" not in page_text(app)
    app.toggle(key="project_opened").set_value(True).run()
    assert metric(app, "Test recall") == 49 / 50
    assert not app.run().warning
    app.button_group(key="project_step").set_value("Threshold").run()
    app.slider(key="project_recall").set_value(0.8).run()
    assert_healthy(app.button_group(key="project_step").set_value("Report").run())
    assert "Test recall" not in page_text(app)
    assert "already seen test results" in app.warning[0].value
    app.toggle(key="project_opened").set_value(True).run()
    assert "2 sets of choices" in app.warning[0].value


def test_the_last_step_says_where_to_go():
    text = page_text(open_page(PATH, project_step="Where next"))
    assert "scikit-learn course" in text
    assert "Chinstrap. First remove `species`" in text


def test_no_screen_and_no_prediction_sets_a_choice_of_the_learners():
    chosen = set(controls_of(ReportSettings))
    for screen in WHOLE.screens:
        if screen.lesson.path == PATH:
            assert not chosen & set(screen.values)
    (prediction,) = exercises.FIT
    assert prediction.values_to_set(prediction.then) == {"project_compare": True}


@pytest.mark.parametrize(
    ("title", "own"),
    [
        ("Split", ["project_test_share", "project_seed"]),
        ("Look", ["project_column"]),
        ("Compare", ["project_model"]),
        ("Encode", ["project_features"]),
        ("Fit", ["project_features", "project_compare"]),
        ("Threshold", ["project_recall"]),
        ("Report", ["project_opened"]),
    ],
)
def test_reset_restores_the_steps_own_controls_and_no_others(title, own):
    (step,) = [each for each in LESSON.steps if each.title == title]
    moved = asdict(ReportSettings(0.5, 3, "Mass", 0.6, True)) | {"project_compare": True}
    moved |= {"project_column": "island", "project_model": "Random forest"}
    app = open_page(PATH, project_step=title, **moved)
    assert_healthy(app.button(key=f"reset-{step.settings.__name__}").click().run())
    expected = moved | {name: getattr(step.settings, name) for name in own}
    assert {name: app.session_state[name] for name in moved} == expected


def with_a_file(target, **query):
    app = open_page(PATH, project_data=YOUR_FILE, **query)
    assert_healthy(app.file_uploader[0].upload("mine.csv", as_csv(patients())).run())
    (box,) = [each for each in app.selectbox if each.label == "Target"]
    return assert_healthy(box.select(target).run())


def go_to(app, title):
    return assert_healthy(app.button_group(key="project_step").set_value(title).run())


@pytest.mark.parametrize(
    ("target", "figure"), [("outcome", "ROC AUC"), ("ward", "macro recall"), ("days", "MAE")]
)
@pytest.mark.walk
def test_a_file_goes_through_every_step_with_no_card_and_nothing_shared(
    target, figure, monkeypatch
):
    app = with_a_file(target, project_step="Split", project_opened=True)
    monkeypatch.setattr(cache, "_remembered", None)
    for title in ("Look", "Encode", "Fit", "Compare", "Threshold", "Report"):
        words = re.sub("<span.*?>", "", page_text(go_to(app, title))).replace(LESSON.credit, "")
        assert not re.search("penguin|[Ff]emales", words)
        assert "Check" not in [each.label for each in app.button]
    assert f"Test {figure}" not in page_text(app)  # a link doesn't open a file's test rows
    assert_healthy(app.toggle(key="project_opened").set_value(True).run())
    assert metric(app, f"Test {figure}") > 0
    assert len(go_to(app, "Take it away").get("download_button")) == 3
    table = weakref.ref(app.session_state["_table_file"].table)
    app.button(key="table-remove").click().run()
    gc.collect()
    assert table() is None


def test_a_leak_is_named_and_left_out_in_one_click():
    app = with_a_file("outcome", project_step="Fit")
    assert "“grade” predicts" in app.warning[0].value
    before = metric(app, "Out-of-fold ROC AUC")
    assert not app.button(key="leave-out-leaks").click().run().warning
    assert metric(app, "Out-of-fold ROC AUC") < before


def test_a_recall_that_only_rounds_to_the_requirement_says_so():
    choices = {"project_seed": 1, "project_features": "Everything", "project_recall": 0.97}
    app = open_page(
        "penguin_project",
        project_step="Report",
        project_test_share=0.4,
        project_opened=True,
        **choices,
    )
    assert "is 0.9697 before rounding, which is just below the required 0.97" in page_text(app)
