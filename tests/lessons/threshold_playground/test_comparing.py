import pytest

from core.charts.curves import PRECISION_RECALL, ROC
from core.lessons.threshold_playground.comparing import experiment, scripts
from core.lessons.threshold_playground.curve_charts import curves_picture
from core.lessons.threshold_playground.settings import BREAST_CANCER, DataSettings
from core.wording import decimal
from tests.support import check_picture, run_script


def test_pinned_settings_survive_a_link_and_junk_does_no_harm():
    settings = DataSettings(negative_center=0.3, flip_scores=True, samples=300)
    assert experiment.unpin(experiment.pin(settings)) == settings
    assert experiment.unpin("samples=1e9&x=1&data") == DataSettings()


@pytest.mark.parametrize("data", ["Simulated", BREAST_CANCER])
def test_the_second_model_matches_its_script(data):
    settings = experiment.CompareSettings(data=data, compare_with=experiment.SECOND)
    result = experiment.run(settings)
    printed = run_script(scripts.second_model_script(settings, 500), draw=True)
    assert printed["ROC AUC, logistic regression"] == decimal(result.now.roc_auc)
    alone = run_script(scripts.curves_script(settings), draw=True)
    assert list(alone.values()) == list(printed.values())[:2]
    assert printed["AP, nearest neighbours"] == decimal(result.other.average_precision)
    for kind in (ROC, PRECISION_RECALL):
        check_picture(curves_picture(kind, {"one": result.now, "two": result.other}))
