"""The project's stages, in order. Only the last one scores the test rows.

Each takes the learner's choices and a problem. Without a problem, it works on the penguins.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ....ml.arrays import Flags, Floats
from ....ml.counts import Counts
from ....ml.one_hot import Column
from ....tables import preprocessor
from ....tables.dataset import encoded_columns
from ....threshold_playground.choosing import best_precision
from ....threshold_playground.sweep import Sweep, sweep
from .comparing import Comparison, Progress, cross_validate
from .final_test import Tested, score_test_rows
from .problem import Problem
from .settings import (
    FEATURES,
    MASS_AND_SPECIES,
    MODELS,
    CompareSettings,
    FeatureSettings,
    ModelSettings,
    RecallSettings,
    Worse,
)
from .splitting import Split, split


@dataclass(frozen=True)
class Encoded:
    settings: FeatureSettings
    before: pd.DataFrame  # the training rows' features
    after: pd.DataFrame
    columns: list[Column]
    # What the scaler learned from the last column of numbers: for the penguins, their mass.
    mass_mean: float
    mass_spread: float


@dataclass(frozen=True, eq=False)
class Scored:
    """Each training row of two classes, scored by a model that was fitted without it."""

    settings: FeatureSettings
    split: Split
    rows: pd.DataFrame  # those that have a score
    y: Flags
    scores: Floats
    sweep: Sweep


@dataclass(frozen=True)
class Decision:
    settings: RecallSettings
    scored: Scored
    threshold: float
    counts: Counts  # out of fold
    worse: Worse

    @property
    def short_threshold(self) -> float:
        """The threshold to show. Rounding it up would lose the row whose score it is."""
        scores = self.scored.sweep
        return scores.short_threshold(int((scores.thresholds == self.threshold).argmax()))


def encode(settings: FeatureSettings, problem: Problem | None = None) -> Encoded:
    """The training rows before and after encoding, and what the scaler learned."""
    rows = split(settings, problem)
    dataset, before = rows.problem.dataset, rows.X_train
    prepare = preprocessor(dataset)
    numbers = prepare.fit_transform(before)
    columns = [
        Column(name if level is None else f"{name}_{level}", name, level)
        for name, level in encoded_columns(prepare, dataset)
    ]
    after = pd.DataFrame(numbers, before.index, [column.name for column in columns])
    if not dataset.numeric:
        return Encoded(settings, before, after, columns, 0, 1)
    scaler = prepare.named_transformers_["numbers"][-1]
    return Encoded(settings, before, after, columns, scaler.mean_[-1], scaler.scale_[-1])


def fit(
    settings: FeatureSettings, problem: Problem | None = None, progress: Progress | None = None
) -> Comparison:
    """One model and the baseline, cross-validated."""
    return cross_validate(split(settings, problem), [settings.model], progress)


def compare_models(
    settings: FeatureSettings, problem: Problem | None = None, progress: Progress | None = None
) -> Comparison:
    """All the models and the baseline, cross-validated."""
    return cross_validate(split(settings, problem), MODELS, progress)


def score(settings: FeatureSettings, comparison: Comparison | None = None) -> Scored:
    """The out-of-fold score of each training row, and the counts at every threshold."""
    comparison = comparison or fit(settings)
    y, scores = comparison.y, comparison.outputs[settings.model]
    return Scored(settings, comparison.split, comparison.rows, y, scores, sweep(y, scores))


def compare(
    settings: CompareSettings, scorer: Callable[[FeatureSettings], Scored] = score
) -> dict[str, float]:
    """The AUC of each choice of the penguins' features. With the comparison off, of just one."""
    choices = FEATURES if settings.project_compare else (MASS_AND_SPECIES,)
    same_split = features_of(settings)
    return {
        name: scorer(replace(same_split, project_features=name)).sweep.roc_auc for name in choices
    }


def features_of(settings: FeatureSettings) -> FeatureSettings:
    """The split and the features alone, so that a later choice can reuse what came of them."""
    return FeatureSettings(settings.test_share, settings.project_seed, settings.project_features)


def model_of(settings: ModelSettings) -> ModelSettings:
    """Like `features_of`, with the model."""
    return ModelSettings(**vars(features_of(settings)), project_model=settings.model)


def costs(settings: RecallSettings, scored: Scored, worse: Worse) -> tuple[float, float]:
    """Of a false alarm and of a miss. A row of a sample may stand for several in the file."""
    problem, times = scored.split.problem, settings.project_cost
    false_alarm, miss = (problem.dataset.weights.get(name, 1.0) for name in problem.classes)
    return (
        false_alarm * (times if worse is Worse.A_FALSE_ALARM else 1),
        miss * (times if worse is Worse.A_MISS else 1),
    )


def decide(
    settings: RecallSettings, scored: Scored | None = None, worse: Worse = Worse.TOO_LOW_A_RECALL
) -> Decision:
    """The most precise threshold with the required recall, or the cheapest that flags any row."""
    scored = scored or score(settings)
    if worse is Worse.TOO_LOW_A_RECALL:
        chosen = best_precision(scored.sweep, min_recall=settings.required_recall)
        assert chosen  # flagging every row has recall 1, so some threshold always qualifies
        # The lowest score that is flagged: the same threshold as scikit-learn's curve gives.
        threshold = scored.scores[scored.scores >= chosen.threshold].min()
    else:
        total = scored.sweep.counts.cost(*costs(settings, scored, worse))
        threshold = scored.sweep.thresholds[1 + np.argmin(total[1:].round(6))]
    return Decision(settings, scored, float(threshold), scored.sweep.counts_at(threshold), worse)


def open_test_rows(
    settings: ModelSettings,
    threshold: float | None,
    problem: Problem | None = None,
    progress: Progress | None = None,
) -> Tested:
    """The chosen model on the test rows. Two classes need the threshold from `decide`."""
    return score_test_rows(split(settings, problem), settings.model, threshold, progress)
