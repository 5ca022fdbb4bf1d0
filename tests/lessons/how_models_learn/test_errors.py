"""Errors in grams, against figures worked out beforehand and closed forms."""

import pytest

from core.lessons.how_models_learn.errors import charts, words
from core.lessons.how_models_learn.errors.experiment import BASELINE, ErrorSettings, measure_errors
from core.lessons.how_models_learn.lines import measure_penguins
from tests.support import check_picture

PENGUINS = measure_penguins()


def test_the_errors_of_the_line_and_of_the_baseline():
    line = measure_errors(ErrorSettings(), PENGUINS).scores
    baseline = measure_errors(ErrorSettings(BASELINE), PENGUINS).scores
    assert (line.mae, line.rmse, line.r2) == pytest.approx((313.0, 393.1, 0.759), rel=1e-4)
    assert (baseline.mae, baseline.rmse) == pytest.approx((676.4, 800.8), abs=0.05)
    assert baseline.r2 == pytest.approx(0)


def test_a_mistake_changes_one_residual_and_no_later_result():
    errors = measure_errors(ErrorSettings(errors_mistake=6000), PENGUINS)
    clean, residual = errors.without_mistake, PENGUINS.residuals(PENGUINS.best)[errors.mistyped]
    assert errors.scores.mae == pytest.approx(clean.mae + 6000 / 342)
    added = ((residual + 6000) ** 2 - residual**2) / 342
    assert errors.scores.rmse**2 == pytest.approx(clean.rmse**2 + added)
    assert PENGUINS.mass.max() == 6300


@pytest.mark.parametrize("model", ["Best line", BASELINE])
def test_whatever_is_called_an_outlier_is_one_and_moves_the_rmse_more(model):
    results = [
        measure_errors(ErrorSettings(model, grams), PENGUINS) for grams in range(0, 6001, 600)
    ]
    called = [each for each in results if "outlier" in words.on_errors(each)]
    assert called
    for each in called:
        now, clean = each.scores, each.without_mistake
        assert each.recorded[each.mistyped] > PENGUINS.mass.max()
        assert now.rmse - clean.rmse > now.mae - clean.mae > 0


def test_the_remark_gives_the_difference_of_the_figures_on_screen():
    errors, clean = (measure_errors(ErrorSettings(errors_mistake=grams)) for grams in (3400, 0))
    check_picture(charts.predictions_picture(errors, True))
    for watch in (words.MAE, words.RMSE):
        now, before = (int(watch.text(each).split()[0]) for each in (errors, clean))
        assert f" {now - before}\N{NO-BREAK SPACE}g to the {watch.label}" in words.on_errors(errors)
