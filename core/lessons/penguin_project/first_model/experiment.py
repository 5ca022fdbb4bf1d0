"""A first model of the penguins' sex: its practice on the training rows, and its one test."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ....ml.bootstrap import Interval
from ....ml.estimators import LOGISTIC
from ....settings import choice
from ..analysis.comparing import Comparison
from ..analysis.final_test import FinalModel
from ..analysis.luck import wilson_interval
from ..analysis.settings import FEATURES, MASS, MODELS, FeatureSettings
from ..analysis.splitting import split
from ..analysis.stages import compare_models

_THRESHOLD = 0.5


@dataclass(frozen=True)
class FirstSettings:
    first_features: str = choice(
        MASS, FEATURES, label="Features", help="What the model knows about each penguin."
    )
    first_model: str = choice(
        LOGISTIC, MODELS, label="Model", help="How the features become a prediction."
    )

    @property
    def in_project(self) -> FeatureSettings:
        return FeatureSettings(project_features=self.first_features)


@dataclass(frozen=True, eq=False)
class Practice:
    """The project's cross-validation, under a name that needs no lesson on folds."""

    settings: FirstSettings
    comparison: Comparison

    def is_right(self, model: str) -> NDArray[np.bool_]:
        """For each training penguin, whether a model that never saw it predicts its sex."""
        says_female = self.comparison.outputs[model] >= _THRESHOLD
        return np.asarray(says_female == self.comparison.split.y_train)

    @property
    def accuracy(self) -> float:
        return float(self.is_right(self.settings.first_model).mean())


@dataclass(frozen=True, eq=False)
class Outcome:
    is_right: NDArray[np.bool_]  # for each test penguin
    baseline: float  # its accuracy

    @property
    def accuracy(self) -> float:
        return float(self.is_right.mean())

    @property
    def interval(self) -> Interval:
        return wilson_interval(self.is_right)


def practise(settings: FirstSettings) -> Practice:
    """How every model does with these features, without the test rows."""
    return Practice(settings, _compared(settings.in_project))


_compared = cache(compare_models)  # there are few choices of features, and each serves every model


def take_test(settings: FirstSettings) -> Outcome:
    """How the chosen model and the baseline do on the test rows."""
    final = FinalModel(split(settings.in_project), settings.first_model)
    baseline = final.baseline.score(final.X_test, final.y_test)
    return Outcome((final.outputs >= _THRESHOLD) == final.y_test, baseline)
