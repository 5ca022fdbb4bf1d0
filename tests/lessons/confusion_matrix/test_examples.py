"""The confusion matrix lesson's scripts print the page's figures, both ways."""

import math

import pytest

from core.confusion_matrix import averages, disease, error_costs
from core.confusion_matrix.counts import Matrix
from core.confusion_matrix.metrics import ACCURACY, METRICS, measure
from core.lessons.confusion_matrix import scripts
from tests.support import run_script

MATRICES = [
    Matrix(("human", "octopus", "penguin"), ((5, 3, 0), (0, 3, 1), (2, 3, 11))),
    Matrix(("it's", 'a "b"\n', "absent"), ((4, 0, 0), (2, 0, 0), (0, 0, 0))),
    Matrix(("no", "yes"), ((3, 0), (0, 0))),
]


def assert_prints(script, expected):
    printed = run_script(script, draw=True)
    for label, value in expected.items():
        wanted = math.nan if value is None else value
        assert float(printed[label]) == pytest.approx(wanted, nan_ok=True), label


def both_ways(figures):
    return figures | {f"{label} by hand": value for label, value in figures.items()}


@pytest.mark.parametrize("matrix", MATRICES)
def test_the_scripts_of_the_editable_matrix(matrix):
    script = scripts.accuracy_script(matrix, transposed=True)
    assert_prints(script, both_ways({"Accuracy": matrix.accuracy}))
    for positive in range(len(matrix.classes)):
        counts = " ".join(map(str, matrix.outcomes(positive).values()))
        printed = run_script(scripts.outcomes_script(matrix, positive))
        assert printed == both_ways({"TN, FP, FN and TP": counts})
        figures = {name: measure(matrix, name, positive) for name in (ACCURACY, *METRICS)}
        assert_prints(scripts.metrics_script(matrix, positive), both_ways(figures))


@pytest.mark.parametrize("counts", [(1, 2, 0), (0, 0, 0), (0, 5, 0), (0, 0, 5), (30, 30, 30)])
def test_the_rare_disease_script(counts):
    result = disease.run(disease.DiseaseSettings(*counts))
    figures = {name: measure(result.test, name, 1) for name in (ACCURACY, *averages.AVERAGED)}
    figures["Accuracy of always healthy"] = result.always_healthy.accuracy
    assert_prints(scripts.disease_script(result), figures)


@pytest.mark.parametrize("as_zero", [False, True])
@pytest.mark.parametrize("metric", averages.AVERAGED)
@pytest.mark.parametrize("labels", [(), ("a, b, b, c", "a, a, b, d"), ("a", "b")])
def test_the_averages_script(labels, metric, as_zero):
    settings = averages.AverageSettings(*labels, average_metric=metric, average_zero=as_zero)
    result = averages.run(settings)
    defined = {name: value for name, value in result.averages.by_name.items() if value is not None}
    assert_prints(scripts.averages_script(result), both_ways(defined))


@pytest.mark.parametrize("story", error_costs.STORIES)
@pytest.mark.parametrize("eagerness", [-5, 0, 5])
def test_the_script_on_which_error_hurts(story, eagerness):
    result = error_costs.run(error_costs.StakesSettings(story, eagerness))
    figures = {name: measure(result.matrix, name, 1) for name in (ACCURACY, "Precision", "Recall")}
    assert_prints(scripts.stakes_script(result), figures)
