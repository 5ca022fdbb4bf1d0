"""Confusion matrices of real predictions: the digits, and a learner's two columns."""

import math

import pytest

from core.charts.confusion_matrix import matrix_picture
from core.lessons.confusion_matrix.averages.experiment import average
from core.lessons.confusion_matrix.predictions import experiment
from core.lessons.confusion_matrix.predictions.experiment import MOST_DRAWN, count_columns
from core.lessons.confusion_matrix.predictions.steps import digits_script, file_script
from core.ml.metrics import ACCURACY, METRICS, measure
from core.tables import TableError, read_table
from core.tables.roles import guess_actual, guess_prediction
from tests.lessons.confusion_matrix.helpers import PATH
from tests.support import assert_healthy, check_picture, metric, open_page, page_text, run_script
from tests.table_files import file_of

SCANS = "biopsy,scan\n" + "ill,ill\n" * 8 + "ill,well\n" * 2 + "well,ill\n" * 3 + "well,well\n" * 17
ONE_CLASS = "actual,predicted\nno,no\nno,no\n"
UNTIDY = "guess;truth\nYES;yes\n no ;Yes\n;no\nno;no\nyes;no\n"
NUMBERS = "y,y_hat\n1,1.0\n2,1\n10,10\n2,3\n"
AWKWARD = "a.b,p [x]\n>50K,*x*\n*x*,*x*\nit's,>50K\n\"a,b\",it's\n"
MANY = "actual,predicted\n" + "".join(f"c{n},c{n}\n" * n + f"c{n},c1\n" for n in range(1, 31))


def guess_columns(table):
    actual = guess_actual(table).column
    return actual, guess_prediction(table, actual).column


def table_of(text):
    return read_table(text.encode(), "labels.csv")


def counted(text):
    table = table_of(text)
    return count_columns(table, *guess_columns(table))


def assert_prints_the_figures(script, result, folder="."):
    printed = run_script(script, folder, draw=True)
    for name in (ACCURACY, *METRICS):
        value = measure(result.matrix, name, result.positive)
        expected = pytest.approx(math.nan if value is None else value, nan_ok=True)
        assert float(printed[name]) == expected
        assert float(printed[f"{name} by hand"]) == expected
    f1 = average(result.matrix, "F1")
    assert float(printed["Macro F1"]) == pytest.approx(f1.macro)
    assert float(printed["Weighted F1"]) == pytest.approx(f1.weighted)


def test_the_digits_script_prints_the_figures():
    result = experiment.run(experiment.PredictionSettings(matrix_digit=8))
    assert_prints_the_figures(digits_script(result), result)


@pytest.mark.parametrize(
    "text", [SCANS, ONE_CLASS, UNTIDY, NUMBERS, AWKWARD, MANY], ids=lambda text: text[:20]
)
def test_the_file_script_prints_the_figures(text, tmp_path):
    (tmp_path / "labels.csv").write_text(text)
    columns = counted(text)
    for positive in columns.matrix.classes[:2]:
        result = columns.looking_for(positive)
        script = file_script(file_of(table_of(text), tmp_path), columns, result)
        assert_prints_the_figures(script, result, tmp_path)


def test_two_classes_are_drawn_with_negatives_first():
    columns = counted(SCANS)
    drawn = columns.looking_for(columns.likely_positive).drawn
    assert (drawn.classes, drawn.counts) == (("well", "ill"), ((17, 3), (2, 8)))


@pytest.mark.parametrize(("label", "undefined"), [("no", "Recall"), ("yes", "Specificity")])
def test_a_single_class_has_accuracy_1_and_undefined_figures(label, undefined):
    columns = counted(ONE_CLASS.replace("no", label))
    result = columns.looking_for(columns.likely_positive)
    assert result.matrix.accuracy == 1
    assert measure(result.matrix, undefined, result.positive) is None
    assert "hold only" in columns.notes[-1]


def test_many_classes_are_all_counted_and_the_largest_are_drawn():
    columns = counted(MANY)
    drawn = columns.looking_for("c2").drawn
    assert columns.matrix.total == MANY.count("\n") - 1
    assert set(drawn.classes) == {"c2", *(f"c{30 - n}" for n in range(MOST_DRAWN - 1))}
    assert f"{MOST_DRAWN} of your 30 classes" in columns.notes[-1]
    check_picture(matrix_picture(drawn))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("actual,score\n" + "".join(f"a,0.{n}1\n" for n in range(100)), "too many to be classes"),
        ("actual\nyes\nno\n", "two different columns"),
    ],
    ids=["scores", "one column"],
)
def test_columns_that_make_no_matrix_get_a_message(text, cause):
    with pytest.raises(TableError, match=cause):
        counted(text)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        (UNTIDY, ("truth", "guess")),
        ("id,ward,biopsy,scan\n1,n,ill,ill\n2,s,well,ill\n3,s,ill,well\n", ("biopsy", "scan")),
        ("pred_prob,pred,label\n0.2,0,0\n0.9,1,1\n0.7,1,0\n", ("label", "pred")),
    ],
)
def test_the_columns_are_guessed_from_names_and_shared_labels(text, guess):
    assert guess_columns(table_of(text)) == guess


def with_file(text):
    app = open_page(PATH, matrix_data="Your file")
    app.file_uploader[0].set_value(("labels.csv", text.encode(), "text/csv"))
    return assert_healthy(app.run())


def test_a_file_gives_its_figures_and_the_positive_class_can_be_changed():
    app = with_file("biopsy,scan\nill,ill\nill,well\nwell,well\nwell,well\nwell,well\nwell,\n")
    assert "Which column holds the actual classes" in app.info[0].value
    assert not app.metric
    assert_healthy(app.selectbox[0].set_value("biopsy").run())
    assert [metric(app, name) for name in ("Accuracy", "Recall", "Specificity")] == [0.8, 0.5, 1]
    assert "1 row" in page_text(app)
    (positive,) = [box for box in app.selectbox if box.label == "Positive class"]
    positive.set_value("well").run()
    assert [metric(app, name) for name in ("Recall", "Specificity")] == [1, 0.5]


def test_a_file_of_negatives_has_undefined_figures_with_their_reasons():
    app = with_file("actual,predicted\nno,no\nno,no\n")
    assert metric(app, "Accuracy") == 1
    assert "Precision: undefined" in page_text(app)
    assert "Recall is 0/0, which is undefined: no case is actually" in page_text(app)
