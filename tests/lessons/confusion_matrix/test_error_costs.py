"""The trade between the two errors."""

import pytest

from core.lessons.confusion_matrix.error_costs import charts, experiment, scripts
from core.ml.metrics import ACCURACY, measure
from tests.lessons.confusion_matrix.helpers import assert_prints
from tests.support import check_picture


@pytest.mark.parametrize("story", experiment.STORIES)
def test_eagerness_trades_misses_for_false_alarms(story):
    outcomes = [each.outcomes(1) for each in experiment.fit_every_eagerness(story).values()]
    misses, alarms = ([each[name] for each in outcomes] for name in ("FN", "FP"))
    assert misses == sorted(misses, reverse=True) != sorted(misses)
    assert alarms == sorted(alarms) != sorted(alarms, reverse=True)


def test_the_trade_marks_the_chosen_model_and_skips_undefined_precision():
    result = experiment.run(experiment.StakesSettings(experiment.DISEASE, 2))
    picture = charts.trade_picture(result)
    check_picture(picture)
    points, ((_, fp), (fn, tp)) = picture.data["points"], result.matrix.counts
    assert points[points["chosen"]]["value"].tolist() == [tp / (tp + fp), tp / (tp + fn)]
    assert points[points["eagerness"] == -5]["metric"].tolist() == ["Recall"]


@pytest.mark.parametrize("story", experiment.STORIES)
@pytest.mark.parametrize("eagerness", [-5, 0, 5])
def test_the_script_on_which_error_hurts(story, eagerness):
    result = experiment.run(experiment.StakesSettings(story, eagerness))
    figures = {name: measure(result.matrix, name, 1) for name in (ACCURACY, "Precision", "Recall")}
    assert_prints(scripts.stakes_script(result), figures)
