import io

import pandas as pd
import pytest
from sklearn import metrics

from core.lessons.threshold_playground.export import experiment
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.settings import DataSettings
from tests.lessons.threshold_playground.support import tied_cases


def test_the_threshold_table_has_every_score(monkeypatch):
    monkeypatch.setattr(experiment, "_ROWS_AT_ONCE", 3)
    cases = tied_cases()
    table = pd.read_csv(io.BytesIO(experiment.threshold_table_csv(cases.sweep)))
    assert table["threshold"].tolist()[1:] == sorted(set(cases.y_score), reverse=True)
    assert table["precision"][0] == "undefined"
    for row in table.itertuples():
        matrix = metrics.confusion_matrix(cases.y_true, cases.y_score >= row.threshold)
        assert [row.tn, row.fp, row.fn, row.tp] == matrix.ravel().tolist()


@pytest.mark.parametrize("threshold", [0, 0.02, 0.5, 0.97, 1])
def test_the_worst_cases_are_mistakes_and_the_worst_of_them(threshold):
    cases = built_in_cases(DataSettings())
    wrong = (cases.y_score >= threshold) != cases.y_true
    alarms, misses = experiment.suspects(cases).mistaken(cases.sweep, threshold)
    assert cases.y_score[alarms].tolist() == sorted(cases.y_score[wrong & ~cases.y_true])[::-1][:6]
    assert cases.y_score[misses].tolist() == sorted(cases.y_score[wrong & cases.y_true])[:6]
