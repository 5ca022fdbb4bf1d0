"""The test for a rare disease."""

import pandas as pd
import pytest
from sklearn import metrics

from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.averages.experiment import AVERAGED
from core.lessons.confusion_matrix.disease import experiment, scripts, words
from core.lessons.confusion_matrix.edited import EXAMPLES, MatrixSettings
from core.ml.metrics import ACCURACY, measure
from tests.lessons.confusion_matrix.helpers import assert_prints, numbers_in, problems
from tests.support import check_picture


def test_rare_disease():
    result = experiment.run(experiment.DiseaseSettings())
    names = ("Accuracy", "Precision", "Recall", "F1")
    assert [measure(result.matrix, name, 1) for name in names] == [0.998, 1, 1 / 3, 0.5]
    assert [measure(result.always_healthy, name, 1) for name in names] == [0.997, None, 0, 0]
    assert result.matrix == edited.run(MatrixSettings(*EXAMPLES["Rare disease"])).matrix


@pytest.mark.parametrize(
    ("alarms", "verdict"), [(0, "is higher"), (1, "is the same"), (10, "is lower")]
)
def test_the_remark_on_screening_follows_the_result(alarms, verdict):
    remark = words.on_screening(experiment.run(experiment.DiseaseSettings(1, 2, alarms)))
    assert f"makes {2 + alarms} mistakes, and always saying “healthy” makes 3" in remark
    assert verdict in remark


@pytest.mark.parametrize("counts", [(1, 2, 0), (0, 0, 0), (0, 5, 0), (0, 0, 5), (30, 30, 30)])
def test_the_rare_disease_script(counts):
    result = experiment.run(experiment.DiseaseSettings(*counts))
    figures = {name: measure(result.matrix, name, 1) for name in (ACCURACY, *AVERAGED)}
    figures["Accuracy of always healthy"] = result.always_healthy.accuracy
    assert_prints(scripts.disease_script(result), figures)


def test_the_accuracy_of_a_model_that_finds_nothing():
    for problem in problems("rare-class"):
        phones, broken = numbers_in(problem)
        actual = [1] * broken + [0] * (phones - broken)
        assert problem.answer == pytest.approx(metrics.accuracy_score(actual, [0] * phones))


def test_the_picture_names_and_outlines_only_the_cell_that_a_beat_speaks_of():
    result = experiment.run(experiment.DiseaseSettings(disease_alarms=4))
    picture = words.people_picture(result, "matrix", ("FN",), (words.MISSES,))
    check_picture(picture)
    cells = pd.DataFrame(picture.data["cells"])
    assert cells["text"].tolist() == ["993 ", "4 alarmed", "2 missed\n(false negatives)", "1 found"]
    assert cells.query("outlined")[["row", "column"]].to_numpy().tolist() == [[1, 0]]


def test_each_person_is_one_mark_in_their_cell():
    settings = experiment.DiseaseSettings(disease_found=21, disease_missed=20, disease_alarms=0)
    picture = words.people_picture(experiment.run(settings), "matrix", (), ())
    marks = {}
    for batch in pd.DataFrame(picture.data["batches"]).itertuples():
        marks.setdefault((batch.row, batch.column), []).extend(range(batch.first, batch.end))
    counts = {(0, 0): 959, (0, 1): 0, (1, 0): 20, (1, 1): 21}
    assert marks == {cell: list(range(count)) for cell, count in counts.items()}
