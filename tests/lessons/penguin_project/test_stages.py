"""The penguin project: its figures, and that the test rows decide nothing."""

import json
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import StratifiedKFold

from core.course import checks
from core.course.progress import Outcome
from core.datasets import PENGUINS_CSV, load_penguins
from core.examples.cells import example_path
from core.lessons.penguin_project import exercises, remarks
from core.lessons.penguin_project.analysis import problem, splitting, stages
from core.lessons.penguin_project.analysis.settings import (
    EVERYTHING,
    FEATURES,
    MASS,
    CompareSettings,
    FeatureSettings,
    RecallSettings,
)
from core.lessons.penguin_project.charts import (
    auc_picture,
    counts_picture,
    scores_picture,
    split_picture,
)
from core.lessons.penguin_project.scripts import project_script
from core.wording import decimal
from tests.lessons.penguin_project.files import finish
from tests.support import check_picture, run_script

USUAL = RecallSettings()


def test_the_split_shares_out_every_penguin_of_known_sex():
    split = splitting.split(USUAL)
    assert (len(split.training), len(split.test), split.rows_left_out) == (233, 100, 11)
    assert not set(split.training.index) & set(split.test.index)
    assert split.test["female"].mean() == pytest.approx(split.positive_share, abs=0.01)


@pytest.mark.parametrize("features", FEATURES)
def test_the_encoded_columns_are_traced_and_scaled(features):
    result = stages.encode(FeatureSettings(project_features=features))
    assert [column.name for column in result.columns] == list(result.after)
    mass = result.before["body_mass_g"].to_numpy()
    assert (result.mass_mean, result.mass_spread) == pytest.approx((mass.mean(), mass.std()))
    assert np.allclose(result.after["body_mass_g"], (mass - mass.mean()) / mass.std())


def test_changing_the_test_rows_changes_nothing_but_the_report(monkeypatch):
    honest = finish(None)
    penguins = load_penguins()
    penguins.loc[honest.decision.scored.split.test.index, "body_mass_g"] += 700
    monkeypatch.setattr(problem, "load_penguins", lambda: penguins)
    changed = finish(None)
    assert np.array_equal(changed.decision.scored.scores, honest.decision.scored.scores)
    assert changed.decision.threshold == honest.decision.threshold
    # A model that had learned from the heavier test rows would have moved with them.
    assert changed.counts.tp < honest.counts.tp / 2


@pytest.mark.parametrize("features", FEATURES)
def test_each_score_comes_from_a_model_and_a_scaler_that_never_saw_its_row(features):
    scored = stages.score(FeatureSettings(0.5, 3, features))
    rows, (categorical, numeric) = scored.split.training, FEATURES[features]
    female, numbers = rows["female"].to_numpy(), rows[numeric].to_numpy()
    one_hot = [pd.get_dummies(rows[name]) for name in categorical]
    for seen, hidden in StratifiedKFold(5, shuffle=True, random_state=0).split(rows, female):
        scaled = (numbers - numbers[seen].mean(axis=0)) / numbers[seen].std(axis=0)
        table = np.column_stack([*one_hot, scaled])
        expected = LogisticRegression().fit(table[seen], female[seen]).predict_proba(table[hidden])
        assert scored.scores[hidden] == pytest.approx(expected[:, 1], abs=1e-9)


@pytest.mark.parametrize(("share", "seed"), [(0.1, 1), (0.3, 7), (0.5, 3), (0.5, 12)])
def test_the_prediction_about_species_holds_on_the_learners_own_split(share, seed):
    (exercise,) = exercises.FIT
    aucs = stages.compare(CompareSettings(share, seed, EVERYTHING, True))
    assert exercise.claim({}, aucs)
    scored = stages.score(FeatureSettings(share, seed, MASS))
    assert aucs[MASS] == pytest.approx(
        roc_auc_score(scored.split.training["female"], scored.scores)
    )
    check_picture(auc_picture(aucs))


@pytest.mark.parametrize(
    "settings", [RecallSettings(0.1, 5, MASS, 1.0), RecallSettings(0.5, 2, EVERYTHING, 0.5)]
)
def test_the_labs_cost_is_worked_out_for_the_learners_own_choices(settings):
    (exercise,) = exercises.THRESHOLD
    decision = stages.decide(settings)
    cost = 10 * (decision.scored.scores >= decision.threshold).sum()
    assert checks.check(exercise, str(cost), decision).outcome == Outcome.RIGHT
    assert f"**{cost:,}**" in checks.solution_of(exercise, stages.decide, settings).explanation


def test_the_threshold_is_the_most_precise_that_finds_enough():
    decision = stages.decide(USUAL)
    female, scores = decision.scored.split.training["female"].to_numpy(), decision.scored.scores
    enough = [each for each in scores if (scores[female] >= each).mean() >= 0.95]
    assert decision.threshold == max(enough, key=lambda each: female[scores >= each].mean())
    tn, fp, fn, tp = confusion_matrix(female, scores >= decision.threshold).ravel()
    assert vars(decision.counts) == {"tn": tn, "fp": fp, "fn": fn, "tp": tp}
    assert decision.scored.sweep.counts_at(0.5).recall < 0.9  # so the threshold matters


@pytest.mark.parametrize(
    "settings",
    [RecallSettings(0.1, 5, MASS, 0.5), RecallSettings(0.1 + 0.2, 7, EVERYTHING, 1.0)],
)
@pytest.mark.walk
def test_the_script_prints_what_the_page_shows(settings):
    result = finish(None, **vars(settings))
    counts, printed = result.counts, run_script(project_script(settings), PENGUINS_CSV.parent)
    assert printed["Out-of-fold ROC AUC"] == decimal(result.decision.scored.sweep.roc_auc)
    assert float(printed["Chosen threshold"]) == pytest.approx(result.decision.threshold)
    assert printed["Test matrix"] == str([[counts.tn, counts.fp], [counts.fn, counts.tp]])
    assert ("is below" in remarks.on_report(result)) == (counts.recall < settings.project_recall)


def test_the_example_starts_with_the_pages_defaults():
    example = example_path("penguin_project/whole_project").read_text(encoding="utf-8")
    assert project_script(RecallSettings()) == example


@pytest.mark.walk
def test_the_script_survives_the_changes_that_the_last_step_suggests():
    script = (
        project_script(RecallSettings())
        .replace('chosen = "Logistic regression"', 'chosen = "Random forest"')
        .replace('["species"]', "[]")
        .replace('["sex"] == "female"', '["species"] == "Chinstrap"')
    )
    matrix = json.loads(run_script(script, PENGUINS_CSV.parent, draw=True)["Test matrix"])
    assert np.sum(matrix, axis=1).tolist() == [80, 20]  # 68 of the 333 penguins are Chinstraps


def test_the_pictures_draw_the_training_rows_only():
    decision = stages.decide(USUAL)
    scores = scores_picture(decision.scored, decision.threshold)
    crowd = split_picture(decision.scored.split, is_hidden=True)
    for picture in (crowd, scores_picture(decision.scored), scores):
        check_picture(picture)
    assert Counter(crowd.data["crowd"]["shape"]) == {
        "circle": 118,
        "triangle-up": 115,
        "square": 100,
    }
    dots = pd.DataFrame(scores.data["marks"])
    flagged = dots[dots["x"] >= scores.data["line"]["x"][0]]["label"].value_counts()
    assert (flagged["01 female"], flagged["00 male"]) == (decision.counts.tp, decision.counts.fp)
    described = counts_picture(decision.counts, ("male", "female")).description
    assert f"False positives: {decision.counts.fp}." in described
