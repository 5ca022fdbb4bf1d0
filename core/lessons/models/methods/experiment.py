"""Which method? Three questions lead to a first estimator, which is then tried on the penguins."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....datasets import load_penguins
from ....ml.arrays import Flags, Floats
from ....ml.estimators import CLASSIFIERS, LOGISTIC, Recipe
from ....ml.regions import Regions, decision_regions, span_of
from ....settings import choice
from ....wording import decimal, percent

CLASSIFICATION, REGRESSION, CLUSTERING, REDUCTION = FAMILIES = (
    "Classification",
    "Regression",
    "Clustering",
    "Dimensionality reduction",
)
FEW, SOME, MANY = ("Under 50", "Up to 100,000", "More")
FEW_ROWS = 30

_MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
FEATURES = {
    CLASSIFICATION: _MEASUREMENTS[:2],
    REGRESSION: ["flipper_length_mm"],
    CLUSTERING: _MEASUREMENTS[:2],
    REDUCTION: _MEASUREMENTS,
}
TARGETS = {CLASSIFICATION: "species", REGRESSION: "body_mass_g"}
BILL_SPANS = ((30.0, 62.0), (12.5, 22.0))
SCORES = {
    CLASSIFICATION: "Held-out accuracy",
    REGRESSION: "Held-out R²",
    CLUSTERING: "Silhouette",
    REDUCTION: "Variance kept",
}

# The usual first choice, and a relative that can learn from one batch of rows at a time.
_FIRST_ESTIMATORS = {
    CLASSIFICATION: (
        CLASSIFIERS[LOGISTIC],
        Recipe("linear_model", "SGDClassifier").using(loss="log_loss", alpha=0.01, random_state=0),
    ),
    REGRESSION: (
        Recipe("linear_model", "Ridge"),
        Recipe("linear_model", "SGDRegressor").using(random_state=0),
    ),
    CLUSTERING: (
        Recipe("cluster", "KMeans").using(n_clusters=3, n_init=10, random_state=0),
        Recipe("cluster", "MiniBatchKMeans").using(n_clusters=3, n_init=10, random_state=0),
    ),
    REDUCTION: (
        Recipe("decomposition", "PCA").using(n_components=2),
        Recipe("decomposition", "IncrementalPCA").using(n_components=2),
    ),
}


@dataclass(frozen=True)
class MethodSettings:
    method_labels: str = choice(
        "Yes",
        ("Yes", "No"),
        label="Do you have labels?",
        help="Labels are the right answers for your examples: a column with the target in it.",
    )
    method_target: str = choice(
        "A category",
        ("A category", "A quantity"),
        label="What do you predict?",
        help="A category is one of a few kinds, such as a species. A quantity is an amount.",
    )
    method_aim: str = choice(
        "Groups",
        ("Groups", "Fewer columns"),
        label="What do you want?",
        help="You can put similar rows into groups, or replace many columns with a few.",
    )
    method_rows: str = choice(
        SOME,
        (FEW, SOME, MANY),
        label="How many rows?",
        help="The number of examples in your table. “More” means more than 100,000.",
    )

    @property
    def family(self) -> str:
        """The one of FAMILIES that the answers lead to."""
        if self.method_labels == "Yes":
            return CLASSIFICATION if self.method_target == "A category" else REGRESSION
        return CLUSTERING if self.method_aim == "Groups" else REDUCTION

    @property
    def recipe(self) -> Recipe:
        """The first estimator to try."""
        usual, in_batches = _FIRST_ESTIMATORS[self.family]
        return in_batches if self.method_rows == MANY else usual


@dataclass(frozen=True)
class Method:
    """The first estimator, fitted."""

    settings: MethodSettings
    score: float  # the one that SCORES names
    points: Floats  # two columns to draw
    labels: NDArray[Any] | None = None  # each point's species or cluster
    held_out: Flags | None = None
    regions: Regions | None = None
    line: Floats | None = None  # the two ends of a regression line

    @property
    def written_score(self) -> str:
        """The score as the page writes it."""
        is_share = self.settings.family in (CLASSIFICATION, REDUCTION)
        return percent(self.score) if is_share else decimal(self.score)


def try_method(settings: MethodSettings) -> Method:
    """The first estimator for these answers, fitted to the penguins and scored."""
    from sklearn.model_selection import train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    penguins = load_penguins().dropna(subset=_MEASUREMENTS)
    if settings.method_rows == FEW:
        penguins = penguins.sample(FEW_ROWS, random_state=0)
    X = penguins[FEATURES[settings.family]].to_numpy()
    if settings.family not in TARGETS:
        return _without_labels(settings, X)

    y = penguins[TARGETS[settings.family]].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = make_pipeline(StandardScaler(), settings.recipe.build()).fit(X_train, y_train)
    score = float(model.score(X_test, y_test))
    X, y = np.vstack([X_train, X_test]), np.concatenate([y_train, y_test])
    held_out = np.arange(len(y)) >= len(y_train)
    if settings.family == CLASSIFICATION:
        return Method(settings, score, X, y, held_out, decision_regions(model, *BILL_SPANS))
    ends = np.array(span_of(X))[:, np.newaxis]
    line = np.column_stack([ends, model.predict(ends)])
    return Method(settings, score, np.column_stack([X, y]), held_out=held_out, line=line)


def _without_labels(settings: MethodSettings, X: Floats) -> Method:
    from sklearn.metrics import silhouette_score
    from sklearn.preprocessing import StandardScaler

    scaled = StandardScaler().fit_transform(X)
    model = settings.recipe.build().fit(scaled)
    if settings.family == CLUSTERING:
        return Method(settings, float(silhouette_score(scaled, model.labels_)), X, model.labels_)
    reduced = model.transform(scaled)
    variance_kept = reduced.var(axis=0).sum() / scaled.var(axis=0).sum()
    return Method(settings, float(variance_kept), reduced)
