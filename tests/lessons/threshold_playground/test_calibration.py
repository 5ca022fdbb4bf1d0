import numpy as np
import pandas as pd
import pytest

from core.lessons.threshold_playground.calibration import charts, experiment, scripts
from core.lessons.threshold_playground.playground import built_in_cases
from core.wording import decimal
from tests.support import check_picture, run_script


@pytest.mark.parametrize("power", [0.25, 1.0, 4.0])
def test_a_power_moves_the_brier_score_but_not_the_auc(power):
    settings = experiment.CalibrationSettings(score_power=power)
    result, cases = experiment.run(settings), built_in_cases(settings)
    scores = cases.y_score**power
    assert result.roc_auc == cases.sweep.roc_auc
    assert result.brier_score == pytest.approx(np.mean((scores - cases.y_true) ** 2))
    bins = pd.Series(cases.y_true).groupby(np.ceil(scores * 10))
    assert result.positive_share == pytest.approx(bins.mean().to_numpy())
    assert result.cases.tolist() == bins.size().tolist()
    printed = run_script(scripts.calibration_script(settings, power))
    assert printed["Brier score"] == decimal(result.brier_score)
    check_picture(charts.calibration_picture(result))
