"""Handwritten digits reduced from 64 pixels to a few principal components, and rebuilt."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ....ml.arrays import Floats, Integers
from ....settings import seed, slider

PIXELS = 64
COUNTS = range(1, PIXELS + 1)


@dataclass(frozen=True)
class DigitsSettings:
    digit_components: int = slider(
        3, (1, PIXELS), label="Components", help=f"How many numbers replace the {PIXELS} pixels."
    )
    digit_seed: int = seed(label="Other digits", help="Show ten other held-out digits.")


@dataclass(frozen=True)
class DigitsResult:
    settings: DigitsSettings
    kept: float  # share of the training digits' variance
    accuracy: float  # on all the held-out digits
    # One held-out example of each digit, from 0 to 9.
    originals: Floats
    rebuilt: Floats
    read_as: Integers


@dataclass(frozen=True, eq=False)
class Digits:
    """The digits on all 64 components. The first few are the same however many follow."""

    pca: Any
    training: Floats
    training_labels: Integers
    held_out: Floats
    labels: Integers  # of the held-out digits
    originals: Floats  # their pixels
    _readings: dict[int, Integers] = field(default_factory=dict, repr=False)

    def kept(self, count: int) -> float:
        """The share of the variance that this many components keep."""
        return float(self.pca.explained_variance_ratio_[:count].sum())

    def read(self, count: int) -> Integers:
        """The digit that nearest neighbours predicts for each held-out picture."""
        from sklearn.neighbors import KNeighborsClassifier

        if count not in self._readings:  # the curve and every stop of the slider ask for it
            model = KNeighborsClassifier(algorithm="brute")
            model.fit(self.training[:, :count], self.training_labels)
            self._readings[count] = model.predict(self.held_out[:, :count])
        return self._readings[count]

    def accuracy(self, count: int) -> float:
        """The share of those predictions that are right."""
        return float(np.mean(self.read(count) == self.labels))


def digits_on_components() -> Digits:
    """The digits, split into training and held-out rows, on all their principal components."""
    from sklearn.datasets import load_digits
    from sklearn.decomposition import PCA
    from sklearn.model_selection import train_test_split

    images, digits = load_digits(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(
        images, digits, stratify=digits, random_state=0
    )
    pca = PCA().fit(X_train)
    return Digits(pca, pca.transform(X_train), y_train, pca.transform(X_test), y_test, X_test)


def run_digits(settings: DigitsSettings, digits: Digits | None = None) -> DigitsResult:
    """The scores and ten rebuilt digits. Pass `digits` if you have them, to save a PCA fit."""
    digits = digits or digits_on_components()
    count = settings.digit_components
    rng = np.random.default_rng(settings.digit_seed)
    examples = [rng.choice(np.flatnonzero(digits.labels == digit)) for digit in range(10)]
    first_few = np.where(np.arange(PIXELS) < count, digits.held_out[examples], 0)
    return DigitsResult(
        settings,
        kept=digits.kept(count),
        accuracy=digits.accuracy(count),
        originals=digits.originals[examples],
        rebuilt=digits.pca.inverse_transform(first_few),
        read_as=digits.read(count)[examples],
    )


def fewest_components(accuracy: float) -> int:
    """The fewest components that reach this held-out accuracy."""
    digits = digits_on_components()
    return next(count for count in COUNTS if digits.accuracy(count) >= accuracy)
