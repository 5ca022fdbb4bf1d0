import gc
import re
import weakref
from dataclasses import asdict

import pytest

from core.lessons.paths import WHOLE
from core.lessons.penguin_project import exercises
from core.lessons.penguin_project.analysis import splitting, stages
from core.lessons.penguin_project.analysis.settings import (
    FeatureSettings,
    ReportSettings,
    SplitSettings,
)
from core.lessons.penguin_project.outline import LESSON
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


def open_the_test_rows(app):
    return assert_healthy(app.button(key="open-test-rows").click().run())


def test_the_test_rows_open_only_on_a_press_and_a_second_look_is_pointed_out():
    app = open_page(PATH, project_step="Report", project_opened=True)
    assert "Test recall" not in page_text(app)
    assert metric(open_the_test_rows(app), "Test recall") == 49 / 50
    assert not app.run().warning
    go_to(app, "Threshold").slider(key="project_recall").set_value(0.8).run()
    assert "Test recall" not in page_text(go_to(app, "Report"))
    assert "no longer fresh" in app.warning[0].value
    assert "2 sets of choices" in open_the_test_rows(app).warning[0].value


def test_no_beat_and_no_prediction_sets_or_holds_a_choice_that_the_learner_has_made():
    chosen = set(exercises.UP_TO_THE_RECALL)
    for spot in WHOLE.spots:
        if spot.screen.lesson is LESSON:
            assert not chosen & set(spot.values())
            assert not set(exercises.SPLIT) & set(spot.pinned(spot.settings))


def test_the_prediction_of_look_quotes_the_learners_own_split():
    (exercise,) = exercises.LOOK
    app = open_page(PATH, exercise=exercise.id, project_seed=1)
    app.radio[0].set_value(exercise.right)
    app.button(key=f"check-{exercise.id}").click().run()
    training = splitting.split(SplitSettings(project_seed=1)).training
    shares = training.groupby("species")["female"].mean()
    on_screen = f"{shares.min():.0%} to {shares.max():.0%}"
    assert on_screen != "49% to 50%"  # that of the first split
    assert app.metric[0].value == on_screen
    assert "49% to 50%" not in page_text(app).replace("\\", "")


@pytest.mark.parametrize(
    ("title", "own"),
    [
        ("Split", ["project_test_share", "project_seed"]),
        ("Look", ["project_column"]),
        ("Compare", ["project_features", "project_model"]),
        ("Encode", ["project_features"]),
        ("Fit", ["project_features", "project_compare"]),
        ("Threshold", ["project_recall"]),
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
    app = with_a_file(target, project_step="Split")
    monkeypatch.setattr(cache, "_remembered", None)
    for title in ("Look", "Encode", "Fit", "Compare", "Threshold", "Report"):
        go_to(app, title)
        for part in ("stage-picture", "stage-figures", "stage-remark", "stage-others"):
            assert not re.search("penguin|[Ff]emales", page_text(app.get_by_key(part)))
        assert "Check" not in [each.label for each in app.button]
    assert f"Test {figure}" not in page_text(app)
    assert metric(open_the_test_rows(app), f"Test {figure}") > 0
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
    app = open_page(PATH, project_step="Report", project_test_share=0.4, **choices)
    open_the_test_rows(app)
    assert "is 0.9697 before rounding, which is just below the required 0.97" in page_text(app)
