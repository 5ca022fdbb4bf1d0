"""Questions about columns, the choices that answer them, and warnings, across the lessons."""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from tests.support import (
    accept_suggestions,
    assert_healthy,
    metric,
    open_folds,
    open_page,
    open_questions,
    page_text,
    run_script,
)

FIT = "(none: fit a model)"


def playground(text):
    app = open_page("threshold_playground", data="Your file")
    return assert_healthy(app.file_uploader[0].upload("mine.csv", text.encode()).run())


def box(app, label):
    return next(each for each in app.selectbox if each.label == label)


def choose(app, label, value):
    assert_healthy(box(app, label).select(value).run())


def test_answers_and_a_leak_that_was_left_out_carry_to_another_lesson():
    rng = np.random.default_rng(0)
    grade = rng.integers(1, 6, 60)
    frame = {"recovered": grade > 3, "grade": grade, "age": rng.integers(20, 80, 60)}
    app = playground(pd.DataFrame(frame | {"sex": [*"fm"] * 30}).to_csv(index=False))
    assert "Which column holds the true classes" in app.info[0].value
    assert not app.metric
    choose(app, "Label column", "recovered")
    assert "Which column holds the scores?" in app.info[0].value
    assert not app.metric
    choose(app, "Score column", FIT)
    assert "Would you know “grade”" in page_text(app)
    assert not app.metric
    assert accept_suggestions(app) == ["No, leave it out"]
    assert metric(app, "ROC AUC") < 0.8

    app.switch_page("pages/features.py")
    app.query_params["features_data"] = "Your file"
    assert_healthy(app.run())
    assert box(app, "Target").value == "recovered"
    assert app.multiselect[0].value == ["age", "sex"]
    assert app.metric
    assert not open_questions(app)


def test_the_score_and_the_positive_class_follow_each_other():
    app = playground("y_true,p0,p1\n1,0.1,0.9\n0,0.4,0.6\n1,0.6,0.4\n0,0.8,0.2\n")

    def shown():
        columns = (box(app, label).value for label in ("Score column", "Positive class"))
        return *columns, metric(app, "ROC AUC")

    assert shown() == ("p1", "1", 0.75)
    assert "because it holds the probability of the positive class" in page_text(app)
    choose(app, "Positive class", "0")
    assert shown() == ("p0", "0", 0.75)
    choose(app, "Score column", "p1")
    assert shown() == ("p1", "1", 0.75)
    choose(app, "Positive class", "0")
    assert shown() == ("p0", "0", 0.75)


def test_confidence_is_pointed_out_and_converted_in_the_code_too(tmp_path):
    text = "bought,prediction_label,prediction_score\n" + "\n".join(
        ["yes,1,0.9", "yes,0,0.55", "no,1,0.6", "no,0,0.95", "no,0,0.8", "yes,1,"]
    )
    app = playground(text)
    assert "how sure the model is" in page_text(app)
    assert not app.metric
    assert accept_suggestions(app) == ["How sure the prediction is"]
    expected = round(roc_auc_score([1, 1, 0, 0, 0], [0.9, 0.45, 0.6, 0.05, 0.2]), 3)
    (tmp_path / "mine.csv").write_text(text)
    printed = run_script(open_folds(app).code[-1].value, tmp_path)
    assert metric(app, "ROC AUC") == float(printed["ROC AUC"]) == expected
