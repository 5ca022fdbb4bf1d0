"""The ridge penalty, against scikit-learn and figures worked out beforehand."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

from core.lessons.how_models_learn.ridge import charts, words
from core.lessons.how_models_learn.ridge.experiment import RidgeResult, RidgeSettings, sweep_alphas
from tests.support import check_picture

SWEEP = sweep_alphas()
X, Y = SWEEP.sample.x[:, None], SWEEP.sample.y


def model_at(power):
    powers = PolynomialFeatures(15, include_bias=False)
    return make_pipeline(MinMaxScaler((-1, 1)), powers, Ridge(10**power, solver="svd"))


def hidden_squares(power):
    folds = KFold(10, shuffle=True, random_state=42)
    return (Y - cross_val_predict(model_at(power), X, Y, cv=folds)) ** 2


def ridge_at(power):
    return RidgeResult(RidgeSettings(power), SWEEP).fit


def test_the_known_errors_of_ridge():
    errors = [ridge_at(power).cross_validated_mse for power in (-3, -2, -1, 0, 2)]
    assert errors == pytest.approx([0.82, 0.0425, 0.0259, 0.0788, 0.344], rel=0.003)
    assert SWEEP.best.cross_validated_mse > SWEEP.best_degree.cross_validated_mse
    assert all(a.training_mse < b.training_mse for a, b in pairwise(SWEEP.fits))
    assert 1000 < ridge_at(-10).largest_coefficient < 10_000


@pytest.mark.parametrize("power", [-10, -6.5, 3])
def test_one_fit_for_every_alpha_equals_a_fit_for_each(power):
    fit, curve = ridge_at(power), model_at(power).fit(X, Y).predict(SWEEP.grid[:, None])
    assert fit.cross_validated_mse == pytest.approx(hidden_squares(power).mean())
    assert fit.curve == pytest.approx(curve, abs=1e-6)


def test_a_penalty_that_is_called_too_weak_does_much_worse_on_hidden_points():
    results = [RidgeResult(RidgeSettings(fit.power), SWEEP) for fit in SWEEP.fits]
    weak = [each.fit for each in results if "too weak" in words.on_ridge(each)]
    assert [fit.power for fit in weak] == list(np.arange(-10, -2, 0.5))
    assert all(fit.cross_validated_mse > 3 * fit.training_mse for fit in weak)
    for fit in weak:  # and the remark blames the earliest readings
        squares = hidden_squares(fit.power)
        assert squares[SWEEP.sample.x < 0.15].sum() > squares.sum() / 2


def test_the_errors_are_drawn_only_up_to_the_present_alpha():
    result = RidgeResult(RidgeSettings(-2.0), SWEEP)
    check_picture(charts.curve_picture(result, RidgeSettings()))
    check_picture(errors := charts.alphas_picture(result))
    assert errors.data["lines"]["power"].max() == -2
