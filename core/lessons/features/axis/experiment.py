"""Two features become one: each point is replaced by its projection on an axis."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.folds import folds
from ....settings import choice, seed, slider, switch

CLOUD_POINTS = 80
CLOUD_SPREADS = (2.0, 0.7)  # along the cloud, and across it

FIRST, SECOND = "First", "Second"
THIN_POINTS = 160
THIN_GAP, THIN_SPREAD = 1.8, 0.3  # between the classes' centres, and within a class that way
THIN_TILT = 45  # degrees. Both features then have the same spread, so scaling is no cure.


@dataclass(frozen=True)
class Projections:
    """Points, centred on zero, and their projections on an axis through zero."""

    points: Floats
    angle: float  # of the axis, in degrees anticlockwise from the first feature

    @property
    def positions(self) -> Floats:
        """How far along the axis each projection lies. This is the one feature that is left."""
        return self.points @ direction(self.angle)

    @property
    def variance(self) -> float:
        """The variance of the projections."""
        return float(self.positions.var())

    @property
    def total_variance(self) -> float:
        """The variances of the two features, added up."""
        return float(self.points.var(axis=0).sum())

    @property
    def kept(self) -> float:
        """The share of the total variance that the projections have."""
        return self.variance / self.total_variance


def direction(angle: float) -> Floats:
    """A vector of length 1 at this angle, in degrees."""
    return np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])


@dataclass(frozen=True)
class AxisSettings:
    axis_angle: int = slider(
        0, (0, 180), label="Angle", help="Turn your axis anticlockwise.", format="%d°"
    )
    axis_reveal: bool = switch(
        False, label="Show PCA's axis", help="Draw the axis that PCA finds for these points."
    )
    axis_seed: int = seed(
        label="New points", help="Draw new points that spread in another direction."
    )


@dataclass(frozen=True)
class AxisResult:
    settings: AxisSettings
    yours: Projections
    best: Projections  # on the first principal component

    @property
    def kept(self) -> float:
        """The share of the variance that the learner's axis keeps."""
        return self.yours.kept

    def turned(self, settings: AxisSettings) -> "AxisResult":
        """The same points, projected at the angle that these settings hold."""
        return AxisResult(settings, Projections(self.yours.points, settings.axis_angle), self.best)


def run_axis(settings: AxisSettings) -> AxisResult:
    """A cloud of points, projected on the learner's axis and on PCA's."""
    rng = np.random.default_rng(settings.axis_seed)
    tilt = rng.uniform(25, 155)  # well away from where the learner's axis starts
    points = _tilted(rng.normal(0, CLOUD_SPREADS, (CLOUD_POINTS, 2)), tilt)
    return AxisResult(settings, Projections(points, settings.axis_angle), _components(points)[0])


@dataclass(frozen=True)
class ThinSettings:
    thin_component: str = choice(
        FIRST,
        (FIRST, SECOND),
        label="Component to keep",
        help="The model gets only this component. The other component is dropped.",
    )
    thin_length: float = slider(
        2.0,
        (0.3, 2.0),
        step=0.1,
        label="Stretch",
        help="How long each band of points is. The gap between the two bands stays the same.",
        format="%.1f",
    )
    thin_seed: int = seed(help="Draw new points for both classes.")


@dataclass(frozen=True)
class ThinResult:
    settings: ThinSettings
    labels: Integers
    projections: (
        Projections  # on the component that is kept, fitted on all the points for the picture
    )
    accuracy: float  # cross-validated, with PCA fitted afresh in each fold
    accuracy_with_both: float

    @property
    def kept(self) -> float:
        """The share of the variance that the component keeps."""
        return self.projections.kept


def run_thin(settings: ThinSettings) -> ThinResult:
    """Two long, thin classes, and a model's accuracy on one principal component and on both."""
    from sklearn.preprocessing import FunctionTransformer

    rng = np.random.default_rng(settings.thin_seed)
    labels = np.arange(THIN_POINTS) % 2
    points = rng.normal(0, (settings.thin_length, THIN_SPREAD), (THIN_POINTS, 2))
    points[:, 1] += THIN_GAP * labels
    points = _tilted(points, THIN_TILT)
    component = (FIRST, SECOND).index(settings.thin_component)
    keep_one = FunctionTransformer(lambda components: components[:, [component]])
    angle = _components(points)[component].angle
    return ThinResult(
        settings,
        labels,
        # Pointing the axis rightwards keeps left and right the same in the cloud and its histogram.
        projections=Projections(points, angle - 180 if angle > 90 else angle),
        accuracy=_accuracy_after_pca(points, labels, keep_one),
        accuracy_with_both=_accuracy_after_pca(points, labels),
    )


def _accuracy_after_pca(points: Floats, labels: Integers, *steps: Any) -> float:
    from sklearn.decomposition import PCA
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline

    model = make_pipeline(PCA(), *steps, LogisticRegression())
    return float(cross_val_score(model, points, labels, cv=folds()).mean())


def _tilted(points: Floats, angle: float) -> Floats:
    turned = points @ np.array([direction(angle), direction(angle + 90)])
    return np.asarray(turned - turned.mean(axis=0))


def _components(points: Floats) -> list[Projections]:
    from sklearn.decomposition import PCA

    axes = PCA().fit(points).components_
    return [Projections(points, float(np.degrees(np.arctan2(y, x)) % 180)) for x, y in axes]
