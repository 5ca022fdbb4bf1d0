"""Averages over classes, against scikit-learn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.averages import charts, experiment, scripts, words
from core.lessons.confusion_matrix.averages.experiment import AVERAGED, AverageSettings, average
from core.lessons.confusion_matrix.edited import EXAMPLES, MatrixSettings
from tests.lessons.confusion_matrix.helpers import (
    CLASSES,
    ORGANISMS,
    PAIRS,
    assert_prints,
    both_ways,
    matrix_of,
)
from tests.support import check_picture


def test_seven_labels():
    result = experiment.run(AverageSettings())
    expected = {"Micro": 0.714286, "Macro": 0.711111, "Weighted": 0.704762}
    assert result.averages.by_name == pytest.approx(expected, abs=1e-6)
    assert result.matrix == edited.run(MatrixSettings(*EXAMPLES["Seven labels"])).matrix


@given(PAIRS, st.sampled_from(AVERAGED), st.booleans())
def test_each_average_agrees_with_scikit_learn(pairs, metric, as_zero):
    matrix = matrix_of(pairs)
    ours = average(matrix, metric, undefined_as_zero=as_zero)
    score = getattr(metrics, f"{metric.lower()}_score")
    options = {"labels": CLASSES, "zero_division": 0 if as_zero else np.nan}
    for name, value in ours.by_name.items():
        if value is None:  # with no weight left, scikit-learn drops the weights without a word
            assert (name, matrix.right) == ("Weighted", 0)
        else:
            assert value == pytest.approx(
                score(*np.array(pairs).T, average=name.lower(), **options)
            )
    assert ours.micro == pytest.approx(matrix.accuracy)


def test_formulas_hold_the_current_numbers():
    assert words.formulas(average(ORGANISMS, "Recall")) == [
        "Micro = 19 ÷ (19 + 9) = 0.679",
        "Macro = (0.625 + 0.750 + 0.688) ÷ 3 = 0.688",
        "Weighted = (8 × 0.625 + 4 × 0.750 + 16 × 0.688) ÷ 28 = 0.679",
    ]


@pytest.mark.parametrize(
    ("actual", "predicted", "cause"),
    [
        ("a, b", "a", "2 actual labels and 1 predicted label"),
        ("a, , b", "a, b", "Label 2 in the actual list is empty"),
        ("a", " ", "no predicted labels"),
        ("a, a", "a, a", "at least two classes"),
        ("a,b,c,d", "e,f,g,h", "8 classes"),
    ],
)
def test_labels_that_make_no_matrix_get_a_message(actual, predicted, cause):
    assert cause in experiment.run(AverageSettings(actual, predicted)).problem


@pytest.mark.parametrize(("as_zero", "fate"), [(False, "left out of"), (True, "entered as 0 in")])
def test_the_page_says_how_an_undefined_class_enters_an_average(as_zero, fate):
    remark = words.on_averages(
        experiment.run(AverageSettings("a, b", "a, a", "Precision", as_zero))
    )
    assert "no case was predicted as **b**" in remark
    assert fate in remark


def test_an_undefined_class_has_a_word_and_no_bar():
    result = experiment.run(experiment.AverageSettings("a, b, b, b", "b, b, b, b", "Precision"))
    picture = charts.averages_picture(result, ["Macro", "Weighted", "Micro"])
    check_picture(picture)
    assert picture.data["bars"]["figure"] == ["undefined", *["0.750"] * 4]
    assert picture.data["bars"]["length"] == [0, *[0.75] * 4]


@pytest.mark.parametrize("as_zero", [False, True])
@pytest.mark.parametrize("metric", experiment.AVERAGED)
@pytest.mark.parametrize("labels", [(), ("a, b, b, c", "a, a, b, d"), ("a", "b")])
def test_the_averages_script(labels, metric, as_zero):
    settings = experiment.AverageSettings(*labels, average_metric=metric, average_zero=as_zero)
    result = experiment.run(settings)
    defined = {name: value for name, value in result.averages.by_name.items() if value is not None}
    assert_prints(scripts.averages_script(result), both_ways(defined))
