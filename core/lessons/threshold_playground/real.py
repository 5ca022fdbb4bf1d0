"""Real cases, each scored by a model that was trained without it."""

from typing import Any

import numpy as np

from ...ml.arrays import Flags, Floats
from ...ml.cases import Cases
from ...ml.own_cases import NEIGHBOURS, logistic_cases, out_of_fold
from .settings import BREAST_CANCER, DIGITS

_CLASS_NAMES = {BREAST_CANCER: ("Benign", "Malignant"), DIGITS: ("Other digits", "Eights")}


def load_features(data: str) -> tuple[Floats, Flags]:
    """A real data set's features, and which of its cases are positive."""
    from sklearn.datasets import load_breast_cancer, load_digits

    if data == DIGITS:
        features, digit = load_digits(return_X_y=True)
        return features, digit == 8
    features, target = load_breast_cancer(return_X_y=True)
    return features, target == 0  # scikit-learn gives malignant the code 0


def neighbour_count(cases: int) -> int:
    """How many neighbours vote, in a data set of this many cases."""
    return min(NEIGHBOURS, cases // 2)


def neighbour_scores(prepare: Any, features: Any, y_true: Flags, cv: Any = None) -> Floats:
    """Out-of-fold scores of a second model: the share of positives among a case's neighbours."""
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline

    model = make_pipeline(prepare, KNeighborsClassifier(neighbour_count(len(y_true))))
    return np.asarray(out_of_fold(model, features, y_true, method="predict_proba", cv=cv)[1][:, 1])


def real_cases(data: str) -> Cases:
    """A real data set, scored out of fold by a logistic regression."""
    from sklearn.preprocessing import StandardScaler

    return logistic_cases(StandardScaler(), *load_features(data), names=_CLASS_NAMES[data])
