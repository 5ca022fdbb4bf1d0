"""The lesson's numbers, against scikit-learn, closed forms and figures worked out beforehand."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

from core.lessons.how_models_learn.descent import words as descent_words
from core.lessons.how_models_learn.descent.experiment import DescentSettings, contour, descend_on
from core.lessons.how_models_learn.errors import words as errors_words
from core.lessons.how_models_learn.errors.experiment import BASELINE, ErrorSettings, errors_on
from core.lessons.how_models_learn.lines import Line, measure_penguins
from core.lessons.how_models_learn.ridge import words as ridge_words
from core.lessons.how_models_learn.ridge.experiment import RidgeResult, RidgeSettings, sweep_alphas

PENGUINS, SWEEP = measure_penguins(), sweep_alphas()
RATES = [round(0.05 * each, 2) for each in range(1, 23)]


def descent(rate, **options):
    return descend_on(DescentSettings(20, rate, **options), PENGUINS)


def test_least_squares_is_the_known_line_and_no_setting_beats_it():
    best = PENGUINS.best
    assert len(PENGUINS.mass) == 342
    assert (best.slope, best.predict(0)) == pytest.approx((49.686, -5780.8), rel=1e-5)
    lines = [Line(slope, height) for slope in range(0, 81, 2) for height in range(3000, 5001, 50)]
    assert 0 < min(map(PENGUINS.loss, lines)) - PENGUINS.lowest_loss < 100


def test_the_errors_of_the_line_and_of_the_baseline():
    line = errors_on(ErrorSettings(), PENGUINS).scores
    baseline = errors_on(ErrorSettings(BASELINE), PENGUINS).scores
    assert (line.mae, line.rmse, line.r2) == pytest.approx((313.0, 393.1, 0.759), rel=1e-4)
    assert (baseline.mae, baseline.rmse) == pytest.approx((676.4, 800.8), abs=0.05)
    assert baseline.r2 == pytest.approx(0)


def test_a_mistake_changes_one_residual_and_no_later_result():
    errors = errors_on(ErrorSettings(errors_mistake=6000), PENGUINS)
    clean, residual = errors.without_mistake, PENGUINS.residuals(PENGUINS.best)[errors.mistyped]
    assert errors.scores.mae == pytest.approx(clean.mae + 6000 / 342)
    added = ((residual + 6000) ** 2 - residual**2) / 342
    assert errors.scores.rmse**2 == pytest.approx(clean.rmse**2 + added)
    assert PENGUINS.mass.max() == 6300


@pytest.mark.parametrize("model", ["Best line", BASELINE])
def test_whatever_is_called_an_outlier_is_one_and_moves_the_rmse_more(model):
    results = [errors_on(ErrorSettings(model, grams), PENGUINS) for grams in range(0, 6001, 600)]
    called = [each for each in results if "outlier" in errors_words.on_errors(each)]
    assert called
    for each in called:
        now, clean = each.scores, each.without_mistake
        assert each.recorded[each.mistyped] > PENGUINS.mass.max()
        assert now.rmse - clean.rmse > now.mae - clean.mae > 0


@pytest.mark.parametrize("rate", RATES)
def test_a_scaled_descent_follows_its_closed_form_and_its_remark(rate):
    walk, lowest = descent(rate), PENGUINS.lowest_loss
    expected = lowest + (walk.losses[0] - lowest) * (1 - 2 * rate) ** (2 * np.arange(21))
    assert walk.losses == pytest.approx(expected)
    said = {0.5: "exactly", 1: "never falls"}.get(rate)
    said = said or ("part of the way" if rate < 0.5 else "nearer" if rate < 1 else "diverges")
    assert said in descent_words.on_descent(walk)
    assert descend_on(DescentSettings(1, rate), PENGUINS).has_arrived == (rate == 0.5)


def test_an_unscaled_descent_diverges_just_above_its_highest_rate():
    highest = descent(0.1, descent_scaled=False).highest_rate
    assert highest == pytest.approx(2.5e-5, rel=0.02)
    for factor in (0.98, 1.02):
        losses = descent(highest * factor, descent_scaled=False).losses
        assert (losses[-1] > losses[0]) == (factor > 1)


@pytest.mark.parametrize("rate", [RATES[0], RATES[-1]])
def test_a_tiny_rate_is_safe_but_never_gets_there(rate):
    unscaled = descent(rate, descent_scaled=False, descent_tiny=True)
    assert all(later < earlier for earlier, later in pairwise(unscaled.losses))
    assert unscaled.line.slope < 10
    assert descent(rate, descent_tiny=True).line.height == pytest.approx(3200, abs=1)


def test_every_line_on_a_contour_has_its_loss():
    lines = map(Line, *contour(PENGUINS, 6e5))
    assert [PENGUINS.loss(line) for line in lines] == pytest.approx([6e5] * 40)


def ridge_at(power):
    return RidgeResult(RidgeSettings(power), SWEEP).fit


def test_the_known_errors_of_ridge():
    errors = [ridge_at(power).cross_validated_mse for power in (-3, -2, -1, 0, 2)]
    assert errors == pytest.approx([0.82, 0.0425, 0.0259, 0.0788, 0.344], rel=0.003)
    assert SWEEP.best.cross_validated_mse > SWEEP.best_degree.cross_validated_mse
    assert all(a.training_mse < b.training_mse for a, b in pairwise(SWEEP.fits))


@pytest.mark.parametrize("power", [-10, -6.5, 3])
def test_one_fit_for_every_alpha_equals_a_fit_for_each(power):
    X, y, fit = SWEEP.sample.x[:, None], SWEEP.sample.y, ridge_at(power)
    powers = PolynomialFeatures(15, include_bias=False)
    model = make_pipeline(MinMaxScaler((-1, 1)), powers, Ridge(10**power, solver="svd"))
    folds = KFold(10, shuffle=True, random_state=42)
    scores = cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
    assert fit.cross_validated_mse == pytest.approx(-scores.mean())
    assert fit.curve == pytest.approx(model.fit(X, y).predict(SWEEP.grid[:, None]), abs=1e-6)


def test_a_penalty_that_is_called_too_weak_does_much_worse_on_hidden_points():
    results = [RidgeResult(RidgeSettings(fit.power), SWEEP) for fit in SWEEP.fits]
    weak = [each.fit for each in results if "too weak" in ridge_words.on_ridge(each)]
    assert [fit.power for fit in weak] == list(np.arange(-10, -2, 0.5))
    assert all(fit.cross_validated_mse > 3 * fit.training_mse for fit in weak)
