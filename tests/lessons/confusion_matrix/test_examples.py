"""The confusion matrix lesson's scripts print the page's figures, both ways."""

import math

import pytest

from core.lessons.confusion_matrix.averages import experiment as averages_experiment
from core.lessons.confusion_matrix.averages import scripts as averages_scripts
from core.lessons.confusion_matrix.disease import experiment as disease_experiment
from core.lessons.confusion_matrix.disease import scripts as disease_scripts
from core.lessons.confusion_matrix.error_costs import experiment as error_costs_experiment
from core.lessons.confusion_matrix.error_costs import scripts as error_costs_scripts
from core.lessons.confusion_matrix.matrix import scripts as matrix_scripts
from core.ml.matrix import Matrix
from core.ml.metrics import ACCURACY, METRICS, measure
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
    script = matrix_scripts.accuracy_script(matrix, transposed=True)
    assert_prints(script, both_ways({"Accuracy": matrix.accuracy}))
    for positive in range(len(matrix.classes)):
        counts = " ".join(map(str, matrix.outcomes(positive).values()))
        printed = run_script(matrix_scripts.outcomes_script(matrix, positive))
        assert printed == both_ways({"TN, FP, FN and TP": counts})
        figures = {name: measure(matrix, name, positive) for name in (ACCURACY, *METRICS)}
        assert_prints(matrix_scripts.metrics_script(matrix, positive), both_ways(figures))


@pytest.mark.parametrize("counts", [(1, 2, 0), (0, 0, 0), (0, 5, 0), (0, 0, 5), (30, 30, 30)])
def test_the_rare_disease_script(counts):
    result = disease_experiment.run(disease_experiment.DiseaseSettings(*counts))
    figures = {
        name: measure(result.test, name, 1) for name in (ACCURACY, *averages_experiment.AVERAGED)
    }
    figures["Accuracy of always healthy"] = result.always_healthy.accuracy
    assert_prints(disease_scripts.disease_script(result), figures)


@pytest.mark.parametrize("as_zero", [False, True])
@pytest.mark.parametrize("metric", averages_experiment.AVERAGED)
@pytest.mark.parametrize("labels", [(), ("a, b, b, c", "a, a, b, d"), ("a", "b")])
def test_the_averages_script(labels, metric, as_zero):
    settings = averages_experiment.AverageSettings(
        *labels, average_metric=metric, average_zero=as_zero
    )
    result = averages_experiment.run(settings)
    defined = {name: value for name, value in result.averages.by_name.items() if value is not None}
    assert_prints(averages_scripts.averages_script(result), both_ways(defined))


@pytest.mark.parametrize("story", error_costs_experiment.STORIES)
@pytest.mark.parametrize("eagerness", [-5, 0, 5])
def test_the_script_on_which_error_hurts(story, eagerness):
    result = error_costs_experiment.run(error_costs_experiment.StakesSettings(story, eagerness))
    figures = {name: measure(result.matrix, name, 1) for name in (ACCURACY, "Precision", "Recall")}
    assert_prints(error_costs_scripts.stakes_script(result), figures)
