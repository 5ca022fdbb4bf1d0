"""The playground on a learner's file."""

import gc
import re
import weakref

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from core.lessons.threshold_playground.holding.experiment import study_holding
from core.lessons.threshold_playground.outline import LESSON
from core.tables import read_table
from tests.support import assert_healthy, metric, open_folds, open_page, page_text, run_script
from tests.table_files import file_of

WORDS = "truth,risk\nscam,0.9\nscam,0.8\nok,0.2\nok,0.1\n"


def upload(text, encoding="utf-8", **query):
    app = open_page("threshold_playground", data="Your file", **query)
    return assert_healthy(app.file_uploader[0].upload("mine.csv", text.encode(encoding)).run())


def widget(widgets, label):
    return next(each for each in widgets if each.label == label)


def printed(app, folder, text):
    (folder / "mine.csv").write_text(text, encoding="utf-8")
    file_of(read_table(text.encode(), "mine.csv"), folder)
    return run_script(open_folds(app).code[-1].value, folder, draw=True)


def mixed_table(rows=90):
    rng = np.random.default_rng(0)
    kind = rng.choice(["ant", "bee", "*cat*"], rows)
    return pd.DataFrame(
        {
            "kind": kind,
            "size [mm]": rng.normal(3 * (kind == "bee"), 2).round(1),
            "p": rng.beta(1 + (kind == "bee"), 2).round(2),
            "ward": rng.choice(["a", "b", None], rows),
        }
    )


@pytest.mark.parametrize(
    ("text", "auc", "average_precision"),
    [
        (WORDS, 1, 1),
        ("label,score\n2,0.6\n1,0.3\n2,0.8\n1,0.1\n", 1, 1),
        ("y,margin\n-1,-7\n-1,2\n1,-1\n1,30\n", 0.75, 0.833),
        ("label,score\n0,0.2\n0,0.4\n1,0.6\n1,1\n0,1\n", 0.75, 0.583),
        ("label,score\n1,3\n" + "0,3\n" * 9, 0.5, 0.1),
        ("truth,Cats,Dogs\nCats,0.9,0.1\nCats,0.7,0.3\nDogs,0.2,0.8\n", 1, 1),
    ],
)
def test_columns_and_class_are_guessed(text, auc, average_precision, tmp_path):
    app = upload(text)
    assert (metric(app, "ROC AUC"), metric(app, "Average precision")) == (auc, average_precision)
    assert float(printed(app, tmp_path, text)["ROC AUC"]) == auc


def test_the_other_class_is_never_flipped_in_silence(tmp_path):
    app = upload(WORDS)
    assert widget(app.selectbox, "Positive class").value == "scam"
    assert_healthy(widget(app.selectbox, "Positive class").select("ok").run())
    assert metric(app, "ROC AUC") == 0
    assert "other way round" in page_text(app)
    assert_healthy(widget(app.toggle, "Lower means positive").set_value(True).run())
    assert metric(app, "ROC AUC") == 1
    assert_healthy(widget(app.number_input, "Exact value").set_value(0.8).run())
    assert printed(app, tmp_path, WORDS)["TN, FP, FN, TP"] == "1, 1, 0, 2"


def test_untidy_rows_are_accounted_for():
    app = upload("Label , Score\nNo,5%\n no ,60%\nYES,70%\nyes,20%\n,1%\nno,\n")
    assert metric(app, "ROC AUC") == 0.75
    assert "2 rows were left out" in page_text(app)
    assert "merged" in page_text(app)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("label,score\n1,0.2\n1,0.6\n", "Both classes are needed"),
        ("label,score\n1,0.2\n0,\n1,0.3\n", "Both classes are needed"),
        ("label\n1\n0\n", "only one column"),
        ("label,colour\n1,red\n0,blue\n", "at least 5 rows of each class"),
    ],
)
def test_an_unusable_file_names_the_cause(text, cause):
    app = upload(text)
    assert cause in page_text(app)
    assert not app.metric


def test_one_class_against_the_rest_with_scores_and_with_features(tmp_path):
    table = mixed_table()
    text = table.to_csv(index=False)
    app = upload(text)
    widget(app.selectbox, "Label column").select("kind").run()
    assert_healthy(widget(app.selectbox, "Positive class").select("bee").run())
    expected = roc_auc_score(table["kind"] == "bee", table["p"])
    assert metric(app, "ROC AUC") == pytest.approx(expected, abs=5e-4)
    scores = widget(app.selectbox, "Score column")
    assert_healthy(scores.select(scores.options[-1]).run())
    assert metric(app, "ROC AUC") == float(printed(app, tmp_path, text)["ROC AUC"]) > expected


@pytest.mark.parametrize("step", [step.title for step in LESSON.steps])
@pytest.mark.parametrize("size", [12, 90])
@pytest.mark.walk
def test_every_section_works_on_a_file(step, size, tmp_path):
    text = mixed_table(size).to_csv(index=False)
    app = upload(text, playground_step=step, compare_with="Second model")
    widget(app.selectbox, "Label column").select("kind").run()
    for lower in (False, True):
        assert_healthy(widget(app.toggle, "Lower means positive").set_value(lower).run())
        assert re.search(rf"ROC AUC: [01]\.|Data: {size} rows of your file", page_text(app))
        assert not open_folds(app).code or printed(app, tmp_path, text)


@pytest.mark.parametrize(("base", "unit"), [(1, 1e-10), (1.7e9, 1), (0, -1e-200)])
def test_the_best_threshold_can_be_typed_back_in_on_any_scale(base, unit):
    rng = np.random.default_rng(0)
    y_true = np.arange(60) < 30
    y_score = base - unit * np.exp(rng.normal(-np.sign(unit) * y_true))
    text = pd.DataFrame({"label": y_true, "score": y_score}).to_csv(index=False)
    app = upload(text, playground_step="Choose by purpose")
    mistakes = (y_score >= metric(app, "Lowest-cost threshold")) != y_true
    assert mistakes.sum() == metric(app, "Lowest cost")
    low, high = re.search(r"shading, from (\S+) to (\S+), ", page_text(app)).groups()
    assert low != high


def test_other_columns_free_the_cases_that_a_closed_section_used(request):
    gc.disable()  # the server collects only once a minute, which is too late for large cases
    request.addfinalizer(gc.enable)
    app = upload(mixed_table().to_csv(index=False), **{LESSON.step_parameter: "Will it hold?"})
    assert_healthy(widget(app.selectbox, "Label column").select("kind").run())
    kept = app.session_state["_private_results"].kept
    old = weakref.ref(kept[study_holding].arguments[0])
    del kept
    app.pills(key=LESSON.step_parameter).set_value("The views").run()
    assert old() is not None
    assert_healthy(widget(app.toggle, "Lower means positive").set_value(True).run())
    assert old() is None
