"""Two bell-shaped classes along one feature, and the logistic regression fitted to them."""

import math
from typing import Any

import numpy as np

from ...ml.arrays import Flags, Floats
from ...ml.cases import Axis, Cases, SCurve
from .settings import DataSettings, training_part

# Counting each case 100 times leaves almost no penalty. It is the same as C=100 in scikit-learn 1.9
# and alpha=0.01 in 1.10, and works in both.
CASE_WEIGHT = 100
TOLERANCE = 1e-8  # tight, to keep a very shallow slope from getting the wrong sign
_CASES_AT_ONCE = 2_500


def draw_sample(settings: DataSettings) -> tuple[Floats, Flags]:
    """The playground's cases. Moving a centre slides the same points along."""
    y_true = np.arange(settings.samples) < round(settings.samples * settings.positive_share)
    noise = np.random.default_rng(settings.sample_seed).standard_normal(settings.samples)
    # Centred, so that each class's mean is exactly what its slider says.
    noise[y_true] -= noise[y_true].mean()
    noise[~y_true] -= noise[~y_true].mean()
    return _place(noise, y_true, settings), y_true


def draw_fresh(
    settings: DataSettings, *, positives: int, negatives: int, seed: int
) -> tuple[Floats, Flags]:
    """New cases from the same two classes. Not centred: real samples vary, and so must these."""
    y_true = np.arange(positives + negatives) < positives
    # The extra 1 keeps these apart from the playground's own draws, whatever the seeds.
    noise = np.random.default_rng([settings.sample_seed, seed, 1]).standard_normal(len(y_true))
    return _place(noise, y_true, settings), y_true


def _place(noise: Floats, y_true: Flags, settings: DataSettings) -> Floats:
    as_positive = settings.positive_center + settings.positive_spread * noise
    return np.where(y_true, as_positive, settings.negative_center + noise)


def is_flat(settings: DataSettings) -> bool:
    """Whether the centres are equal, so that the best S-curve is flat."""
    return abs(settings.positive_center - settings.negative_center) < 1e-5


def fit_model(settings: DataSettings) -> Any:
    """The fitted logistic regression, or a flat model if the centres are equal."""
    from sklearn import config_context
    from sklearn.dummy import DummyClassifier
    from sklearn.linear_model import LogisticRegression

    x, y_true = draw_sample(training_part(settings))
    X = x.reshape(-1, 1)
    # A solver stops near a slope of 0, not at it, and even that trace would rank the cases.
    if is_flat(settings):
        return DummyClassifier().fit(X, y_true)
    weights = np.full(len(X), CASE_WEIGHT)
    with config_context(assume_finite=True, skip_parameter_validation=True):  # they are our own
        return LogisticRegression(tol=TOLERANCE).fit(X, y_true, sample_weight=weights)


def score_with(model: Any, x: Floats, *, flip: bool = False) -> Floats:
    """Each case's probability of being positive, or 1 minus that if `flip` is set."""
    # Nearest neighbours holds several numbers for each case and neighbour, so it gets few at once.
    batches = np.array_split(x.reshape(-1, 1), 1 + len(x) // _CASES_AT_ONCE)
    y_score: Floats = np.concatenate([model.predict_proba(batch)[:, 1] for batch in batches])
    return _flipped(y_score) if flip else y_score


def _flipped(y_score: Floats) -> Floats:
    """Without the rounding, 1 - 0.8 would fall just short of a threshold of 0.2."""
    return (1 - y_score).round(15)


def _fit_curve(x: Floats, y_true: Flags) -> SCurve:
    """The S-curve of `fit_model`, four times as fast: most of that is checks and preparation.

    The loss, the solver and its settings are scikit-learn's, so only rounding errors differ.
    """
    from scipy.optimize import minimize
    from scipy.special import expit

    # A case's row times (slope, intercept) is the log-odds that the curve gives to its true class.
    rows = np.column_stack([x, np.ones(len(x))]) * np.where(y_true, 1, -1)[:, None]
    penalty = np.array([1 / CASE_WEIGHT, 0])  # on the slope alone

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        log_odds = rows @ weights
        loss = penalty @ weights**2 / 2 + np.logaddexp(0, -log_odds).sum()
        gradient = penalty * weights - expit(-log_odds) @ rows
        return loss / len(x), gradient / len(x)

    options = {"gtol": TOLERANCE, "ftol": 64 * np.finfo(float).eps, "maxls": 50}
    best = minimize(loss_and_gradient, np.zeros(2), method="L-BFGS-B", jac=True, options=options)
    return SCurve(*best.x.tolist())


def simulate(settings: DataSettings) -> Cases:
    """The simulated cases, with the scores that the model gives them."""
    from scipy.special import expit

    x, y_true = draw_sample(settings)
    training = draw_sample(training_part(settings)) if settings.same_test else (x, y_true)
    if is_flat(settings):
        share = training[1].mean()
        curve, y_score = SCurve(0.0, math.log(share / (1 - share))), np.full(len(x), share)
    else:
        curve = _fit_curve(*training)
        y_score = expit(curve.slope * x + curve.intercept)  # rounds as scikit-learn does
    if settings.flip_scores:
        curve, y_score = SCurve(-curve.slope, -curve.intercept), _flipped(y_score)
    reach = 6 if settings.positive_spread <= 1 else 10
    axis = Axis("Blood test result (the feature)", -reach, reach)
    names = "Healthy people", "Ill people"
    return Cases(y_true=y_true, y_score=y_score, x=x, axis=axis, curve=curve, names=names)
