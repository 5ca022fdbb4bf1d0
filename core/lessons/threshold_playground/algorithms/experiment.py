"""Could a better algorithm win? Both models meet fresh cases, and the best that any could do."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ....ml.arrays import Floats
from ....ml.curves import Curves, curves_of
from ....settings import choice, slider
from ....threshold_playground.sweep import sweep
from .. import simulated
from ..settings import DataSettings, PlaygroundSettings, data_part, training_part

FOREST, NEIGHBOURS = "Random forest", "Nearest neighbours"
FRESH_PER_CLASS = 10_000  # ROC doesn't depend on the share of positives, so both get plenty
TREES = 40
MOST_CASES_PER_TREE = 2_000


@dataclass(frozen=True)
class RivalSettings(PlaygroundSettings):
    rival: str = choice(
        FOREST,
        (FOREST, NEIGHBOURS),
        label="Flexible model",
        help="A random forest averages many sets of yes-or-no questions. Nearest neighbours lets "
        "the most similar training cases vote.",
    )
    rival_smoothing: int = slider(
        1,
        (1, 100),
        label="Cases per vote",
        help="Each score is a vote among at least this many similar training cases. With 1, the "
        "model can memorise its training cases.",
    )


@dataclass(frozen=True)
class Entrant:
    on_training: float  # its AUC there
    fresh: Curves


@dataclass(frozen=True)
class Contest:
    rival_name: str
    logistic: Entrant
    rival: Entrant
    best_possible: Curves


def _best_possible_scores(settings: DataSettings, x: Floats) -> Floats:
    """How much likelier x is for a positive than for a negative, as a logarithm.

    No ranking does better on average (the Neyman-Pearson lemma). It needs the true bell curves,
    which only a simulation knows.
    """
    from_positives = (x - settings.positive_center) / settings.positive_spread
    from_negatives = x - settings.negative_center
    return np.asarray(
        (from_negatives**2 - from_positives**2) / 2 - np.log(settings.positive_spread)
    )


def _rival_model(name: str, smoothing: int, cases: int) -> Any:
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.neighbors import KNeighborsClassifier

    if name == NEIGHBOURS:
        return KNeighborsClassifier(smoothing)
    per_tree = min(cases, MOST_CASES_PER_TREE)
    return RandomForestClassifier(
        TREES, min_samples_leaf=smoothing, max_samples=per_tree, random_state=0
    )


def hold_contest(settings: DataSettings, rival: str, smoothing: int) -> Contest:
    """How the logistic regression, the rival and the best possible scores do on new cases."""
    x, y_true = simulated.draw_sample(training_part(settings))
    fresh_x, fresh_y = simulated.draw_fresh(
        settings, positives=FRESH_PER_CLASS, negatives=FRESH_PER_CLASS, seed=0
    )
    in_order = np.argsort(fresh_x)  # a rival scores the cases much faster from left to right
    fresh_x, fresh_y = fresh_x[in_order], fresh_y[in_order]

    def enter(model: Any) -> Entrant:
        on_training = sweep(y_true, simulated.score_with(model, x)).roc_auc
        return Entrant(on_training, curves_of(sweep(fresh_y, simulated.score_with(model, fresh_x))))

    return Contest(
        rival,
        enter(simulated.fit_model(settings)),
        enter(_rival_model(rival, smoothing, len(x)).fit(x.reshape(-1, 1), y_true)),
        curves_of(sweep(fresh_y, _best_possible_scores(settings, fresh_x))),
    )


def run(settings: RivalSettings) -> Contest:
    """The contest on the simulation that the settings describe."""
    return hold_contest(data_part(settings), settings.rival, settings.rival_smoothing)
