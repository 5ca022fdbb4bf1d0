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
from tests.real_tables import days, people
from tests.support import (
    accept_suggestions,
    assert_healthy,
    metric,
    open_page,
    open_questions,
    page_text,
)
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


def with_a_file(target, frame=None, **query):
    app = open_page(PATH, project_data=YOUR_FILE, **query)
    content = as_csv(patients() if frame is None else frame)
    assert_healthy(app.file_uploader[0].upload("mine.csv", content).run())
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
    accept_suggestions(app)
    for title in ("Look", "Encode", "Fit", "Compare", "Threshold", "Report"):
        accept_suggestions(go_to(app, title))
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


def answers_on_offer(app):
    return [each.label.replace("\\", "") for each in open_questions(app)]


def change(app, start):
    (button,) = [each for each in app.button if (each.key or "").startswith(f"change-{start}")]
    return assert_healthy(button.click().run())


def test_no_figure_is_shown_until_a_leak_is_answered_and_the_answer_can_be_changed():
    app = with_a_file("outcome", project_step="Fit")
    assert "know “grade” before" in page_text(app)
    assert not app.metric
    assert accept_suggestions(app) == ["No, leave it out"]
    assert "Not used: “grade”" in page_text(app).replace("\\", "")
    without = metric(app, "Out-of-fold ROC AUC")
    assert not change(app, "leak").metric
    assert_healthy(open_questions(app)[1].click().run())
    assert metric(app, "Out-of-fold ROC AUC") > without


def test_what_is_predicted_for_is_asked_first_and_can_be_changed_to_any_column():
    app = with_a_file("y", people().assign(ward=[*range(12)] * 20), project_step="Fit")
    assert answers_on_offer(app)[0] == "A new “who”"
    assert not app.metric
    accept_suggestions(app)
    assert "who" not in app.multiselect[0].options
    for_new_people = metric(app, "Out-of-fold ROC AUC")
    other = next(each for each in change(app, "aim").selectbox if each.label == "Another answer")
    assert_healthy(other.select("A new “ward”").run())
    accept_suggestions(app)
    assert metric(app, "Out-of-fold ROC AUC") > for_new_people


def test_the_threshold_waits_for_which_mistake_is_worse():
    app = with_a_file("y", days(classify=True, memory=0.7, signal=1), project_step="Threshold")
    open_questions(app)[0].click().run()
    assert not app.metric
    assert answers_on_offer(app)[:2] == ["They are equally bad", "A miss is worse"]
    accept_suggestions(app)
    recall = metric(app, "Out-of-fold recall")
    assert "No one" in page_text(app)
    assert_healthy(open_questions(change(app, "worse"))[1].click().run())
    assert app.slider(key="project_cost").value == 4
    assert metric(app, "Out-of-fold recall") > recall


def test_the_same_features_in_another_order_are_the_same_look():
    app = with_a_file("days", project_step="Report")
    accept_suggestions(app)
    result = metric(open_the_test_rows(app), "Test MAE")
    features = app.multiselect[0]
    assert metric(features.set_value(features.value[::-1]).run(), "Test MAE") == result
    assert "fresh" not in page_text(app)


def test_a_new_split_after_a_look_at_the_training_rows_says_so():
    app = open_page(PATH, project_step="Split")
    assert not app.button(key="project_seed-button").click().run().warning
    assert not go_to(go_to(app, "Look"), "Split").warning
    assert (
        "are test rows now" in app.button(key="project_seed-button").click().run().warning[0].value
    )


def test_a_recall_that_only_rounds_to_the_requirement_says_so():
    choices = {"project_seed": 1, "project_features": "Everything", "project_recall": 0.97}
    app = open_page(PATH, project_step="Report", project_test_share=0.4, **choices)
    open_the_test_rows(app)
    assert "is 0.9697 before rounding, which is just below the required 0.97" in page_text(app)
