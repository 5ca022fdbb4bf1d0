"""The confusion matrix lesson's pictures hold the right data."""

import pytest

from core.charts.confusion_matrix import matrix_picture
from core.charts.style import NEGATIVE, POSITIVE
from core.lessons.confusion_matrix.averages import experiment as averages_experiment
from core.lessons.confusion_matrix.averages.charts import averages_picture
from core.lessons.confusion_matrix.error_costs import experiment as error_costs_experiment
from core.lessons.confusion_matrix.error_costs.charts import trade_picture
from core.ml.matrix import Matrix
from tests.support import check_picture

ORGANISMS = Matrix(("human", "octopus", "penguin"), ((5, 3, 0), (0, 3, 1), (2, 3, 11)))


def grid(picture, field):
    cells = picture.data["cells"]
    return cells.pivot(index="actual", columns="predicted", values=field).to_numpy().tolist()


@pytest.mark.parametrize(("transposed", "rows"), [(False, "actual"), (True, "predicted")])
def test_transposing_swaps_the_axes_and_their_titles_together(transposed, rows):
    picture = matrix_picture(ORGANISMS, transposed=transposed, totals=True)
    y = check_picture(picture)["encoding"]["y"]
    assert (y["field"], y["axis"]["title"].lower()) == (rows, f"{rows} class")
    assert grid(picture, "count") == [["5", "3", "0"], ["0", "3", "1"], ["2", "3", "11"]]
    totals = picture.data["totals"].set_index(["actual", "predicted"])["count"]
    penguin, total = "02 penguin", "03 Total"
    assert [totals[penguin, total], totals[total, penguin], totals[total, total]] == [
        "16",
        "12",
        "28",
    ]


def test_precision_lights_a_column_and_cells_take_their_actual_colour():
    picture = matrix_picture(ORGANISMS, positive=1, metric="Precision")
    check_picture(picture)
    assert grid(picture, "caption") == [["TN", "FP", "TN"], ["FN", "TP", "FN"], ["TN", "FP", "TN"]]
    assert grid(picture, "place") == [
        ["nowhere", place, "nowhere"] for place in ("below", "above", "below")
    ]
    assert grid(picture, "color") == [[NEGATIVE] * 3, [POSITIVE] * 3, [NEGATIVE] * 3]
    assert "False positives: 6." in picture.description


def test_every_class_has_its_own_band_whatever_its_name():
    names = ("Total", "a very long class name, no. 1", "a very long class name, no. 2")
    totals = matrix_picture(Matrix(names, ORGANISMS.counts), totals=True).data["totals"]
    expected = ["00 Total", "01 a very … no. 1", "02 a very … no. 2", "03 Total"]
    assert sorted(set(totals["actual"])) == expected


def test_an_undefined_class_has_a_word_and_no_bar():
    result = averages_experiment.run(
        averages_experiment.AverageSettings("a, b, b, b", "b, b, b, b", "Precision")
    )
    picture = averages_picture(result)
    check_picture(picture)
    assert picture.data["bars"]["figure"].tolist() == ["undefined", *["0.750"] * 4]
    assert picture.data["bars"]["length"].tolist() == [0, *[0.75] * 4]


def test_the_trade_marks_the_chosen_model_and_skips_undefined_precision():
    result = error_costs_experiment.run(
        error_costs_experiment.StakesSettings(error_costs_experiment.DISEASE, 2)
    )
    picture = trade_picture(result)
    check_picture(picture)
    points, ((_, fp), (fn, tp)) = picture.data["points"], result.matrix.counts
    assert points[points["chosen"]]["value"].tolist() == [tp / (tp + fp), tp / (tp + fn)]
    assert points[points["eagerness"] == -5]["metric"].tolist() == ["Recall"]
