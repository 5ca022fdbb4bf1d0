"""A first model: its figures against plain scikit-learn, its code, and its one test."""

import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from core.datasets import load_penguins
from core.lessons.penguin_project.analysis.comparing import BASELINE, recipes
from core.lessons.penguin_project.analysis.problem import Kind
from core.lessons.penguin_project.analysis.settings import FEATURES, MODELS
from core.lessons.penguin_project.first_model import charts, words
from core.lessons.penguin_project.first_model.experiment import FirstSettings, practise, take_test
from core.lessons.penguin_project.first_model.steps import FIRST_MODEL_STEP
from tests.support import check_picture, open_page, page_text

PENGUINS = load_penguins().dropna(subset="sex")


@pytest.mark.parametrize(("features", "model"), [*zip(FEATURES, MODELS[::-1], strict=True)])
def test_practice_and_test_agree_with_a_plain_pipeline(features, model):
    categorical, numeric = FEATURES[features]
    prepare = make_column_transformer((StandardScaler(), numeric), (OneHotEncoder(), categorical))
    pipeline = make_pipeline(prepare, recipes(Kind.TWO_CLASSES)[model].build())
    female = PENGUINS["sex"] == "female"
    X, X_test, y, y_test = train_test_split(
        PENGUINS, female, test_size=100, stratify=female, random_state=0
    )
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_predict(pipeline, X, y, cv=folds, method="predict_proba")[:, 1]
    test_scores = pipeline.fit(X, y).predict_proba(X_test)[:, 1]

    settings = FirstSettings(features, model)
    practice, outcome = practise(settings), take_test(settings)
    assert practice.accuracy == pytest.approx(accuracy_score(y, scores >= 0.5))
    assert outcome.accuracy == pytest.approx(accuracy_score(y_test, test_scores >= 0.5))
    # As the beats say: the baseline always says "male", and every model beats it.
    assert list(practice.is_right(BASELINE)) == list(~y)
    assert min(practice.is_right(each).mean() for each in MODELS) > (~y).mean() + 0.05
    # At each end of Wilson's interval, the result is 1.96 standard errors away.
    for end in (outcome.interval.low, outcome.interval.high):
        error = (end * (1 - end) / 100) ** 0.5
        assert abs(outcome.accuracy - end) / error == pytest.approx(1.96, abs=1e-3)
    rows = practice.comparison.split
    check_picture(charts.features_picture(rows, features, practice.is_right(model)))
    check_picture(charts.answers_picture(rows, outcome))
    check_picture(charts.luck_picture(practice, outcome))


def test_the_right_lines_make_a_program_that_tests_on_other_penguins():
    lines = words.code(with_test=True)
    assert all(each.right.strip("`") in lines for each in FIRST_MODEL_STEP.exercises)
    names = {"penguins": PENGUINS, "features": ["bill_depth_mm"], "model": LogisticRegression()}
    names |= {"train_test_split": train_test_split, "accuracy_score": accuracy_score}
    exec(lines, names)
    assert len(names["predicted"]) == len(names["y_test"]) == 84  # a quarter, rounded up
    assert not set(names["X_train"].index) & set(names["X_test"].index)


def test_a_result_takes_a_press_and_a_later_choice_is_not_fresh():
    app = open_page("penguin_project", project_step="Your first model")
    assert "of 100 right" not in page_text(app)
    assert "got 62 of the 100" in page_text(app.button(key="open-test-rows").click().run())
    app.button_group(key="first_features").set_value("Everything").run()
    assert "no longer fresh" in page_text(app)
    assert "of 100 right" not in page_text(app)
    app.button(key="open-test-rows").click().run()
    assert "91 of 100 right" in page_text(app)
    assert "no longer fresh" in page_text(app)
