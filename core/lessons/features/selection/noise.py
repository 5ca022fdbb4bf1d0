"""Columns of noise lower a model's accuracy, and feature selection restores it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ....datasets import load_wines
from ....ml.arrays import Flags, Floats
from ....ml.folds import folds
from ....settings import choice, seed, slider, switch

NEAREST, FOREST = "Nearest neighbours", "Random forest"
TREES = 20


@dataclass(frozen=True)
class SelectionSettings:
    noise_columns: int = slider(
        20,
        (0, 200),
        step=10,
        label="Noise columns",
        help="How many columns of random numbers to add to the 13 real measurements.",
    )
    select_on: bool = switch(
        False,
        label="Select columns",
        help="Give the model only the columns with the highest F-scores.",
    )
    select_keep: int = slider(
        10, (1, 60), label="Columns to keep", help="How many columns the selection keeps."
    )
    select_model: str = choice(
        NEAREST, (NEAREST, FOREST), label="Model", help="The model that predicts the grape."
    )
    select_seed: int = seed(label="New noise", help="Draw new random numbers for the noise.")


@dataclass(frozen=True)
class SelectionResult:
    settings: SelectionSettings
    accuracy: float  # cross-validated
    names: tuple[str, ...]  # of the real columns, which come first
    # Each fold makes its own selection. These are the first fold's, with one entry per column.
    f_scores: Floats
    kept: Flags

    @property
    def real_kept(self) -> int:
        """How many real columns the first fold's selection keeps."""
        return int(self.kept[: len(self.names)].sum())

    @property
    def noise_kept(self) -> int:
        """How many noise columns it keeps."""
        return int(self.kept[len(self.names) :].sum())


def run_selection(settings: SelectionSettings) -> SelectionResult:
    """The cross-validated accuracy on the wines and the noise, and the first fold's selection."""
    from sklearn.feature_selection import SelectKBest
    from sklearn.model_selection import cross_validate
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    wines, grapes = load_wines()
    # Drawn column by column, so that adding columns leaves the earlier ones as they were.
    rng = np.random.default_rng(settings.select_seed)
    noise = rng.normal(size=(settings.noise_columns, len(wines))).T
    table = np.column_stack([wines, noise])
    keep = min(settings.select_keep, table.shape[1]) if settings.select_on else "all"
    model = make_pipeline(StandardScaler(), SelectKBest(k=keep), _model(settings.select_model))
    by_fold = cross_validate(model, table, grapes, cv=folds(), return_estimator=True)
    first_selector = by_fold["estimator"][0]["selectkbest"]
    return SelectionResult(
        settings,
        accuracy=float(by_fold["test_score"].mean()),
        names=tuple(wines.columns),
        f_scores=first_selector.scores_,
        kept=first_selector.get_support(),
    )


def _model(name: str) -> Any:
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.neighbors import KNeighborsClassifier

    if name == FOREST:
        return RandomForestClassifier(TREES, random_state=0)
    return KNeighborsClassifier()


def without_noise(settings: SelectionSettings) -> SelectionSettings:
    """Settings for the same model on the real columns alone."""
    return SelectionSettings(noise_columns=0, select_model=settings.select_model)


def stages_of(settings: SelectionSettings) -> tuple[SelectionSettings, ...]:
    """Settings for the real columns alone, then with the noise too, and then as they are set."""
    noisy = replace(settings, select_on=False, select_keep=SelectionSettings.select_keep)
    return without_noise(settings), noisy, settings if settings.select_on else noisy
