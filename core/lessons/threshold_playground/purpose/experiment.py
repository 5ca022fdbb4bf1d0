"""Choose by purpose: the best threshold for what the learner wants, and the picture behind it."""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from ....ml.arrays import Floats
from ....ml.curves import thin
from ....settings import choice, number, slider
from ....threshold_playground import choosing
from ....threshold_playground.choosing import Chosen
from ....threshold_playground.sweep import Sweep
from ..playground import built_in_cases
from ..settings import IMBALANCED, PlaygroundSettings

LOWEST_COST, BEST_F1 = "Lowest cost", "Best F1"
REQUIRED_RECALL, REQUIRED_PRECISION = "Required recall", "Required precision"
CAPPED_FPR = "Capped FPR"
# The settings that each purpose needs.
NEEDS = {
    LOWEST_COST: ("cost_fp", "cost_fn"),
    BEST_F1: (),
    REQUIRED_RECALL: ("min_recall",),
    REQUIRED_PRECISION: ("min_precision",),
    CAPPED_FPR: ("max_fpr",),
}
_RATIO = "in any unit. Only the ratio of the two costs decides the threshold."


@dataclass(frozen=True)
class PurposeSettings(PlaygroundSettings):
    purpose: str = choice(
        LOWEST_COST,
        NEEDS,
        label="Purpose",
        help="What you want from the threshold. The page tries every threshold to find the best.",
        menu=True,
    )
    cost_fp: float = number(
        1.0,
        (0.01, 1e6),
        step=1.0,
        label="Cost of a false positive",
        help=f"What one false alarm costs, {_RATIO}",
        format="%g",
    )
    cost_fn: float = number(
        1.0,
        (0.01, 1e6),
        step=1.0,
        label="Cost of a false negative",
        help=f"What one missed positive costs, {_RATIO}",
        format="%g",
    )
    min_recall: float = slider(
        0.9,
        (0.0, 1.0),
        step=0.01,
        label="Recall of at least",
        help="Of the thresholds with this much recall, the one with the best precision is chosen.",
    )
    min_precision: float = slider(
        0.9,
        (0.0, 1.0),
        step=0.01,
        label="Precision of at least",
        help="Of the thresholds with this much precision, the one with the best recall is chosen.",
    )
    max_fpr: float = slider(
        0.05,
        (0.0, 1.0),
        step=0.01,
        label="FPR of at most",
        help="Of the thresholds with no higher FPR, the one with the best recall is chosen.",
    )


# A positive is a video that is fit for children, so a false positive is the one that does harm.
VIDEOS = PurposeSettings(cost_fp=20.0)
# A positive is someone who is ill, so a false negative is the one that does harm.
SCREENING = PurposeSettings(positive_share=IMBALANCED, cost_fn=20.0)


@dataclass(frozen=True, eq=False)
class Purpose:
    settings: PurposeSettings
    sweep: Sweep
    chosen: Chosen | None  # None if the requirement can't be met
    band: tuple[float, float] | None  # for costs, the thresholds that are nearly as good
    # The curve to draw: what is to be made best, against the threshold.
    thresholds: Floats
    merit: Floats
    allowed: Floats  # the same, but NaN where the requirement is not met

    def cost_at(self, threshold: float) -> float:
        """The total cost of the mistakes at this threshold."""
        return self.sweep.counts_at(threshold).cost(self.settings.cost_fp, self.settings.cost_fn)

    @property
    def in_theory(self) -> float | None:
        if not self.sweep.looks_like_probabilities:
            return None
        return choosing.threshold_in_theory(self.settings.cost_fp, self.settings.cost_fn)


def choose(sweep: Sweep, settings: PurposeSettings) -> Chosen | None:
    """The best threshold for the purpose, or None if its requirement can't be met."""
    searches = {
        LOWEST_COST: lambda: choosing.lowest_cost(sweep, settings.cost_fp, settings.cost_fn),
        BEST_F1: lambda: choosing.best_f1(sweep),
        REQUIRED_RECALL: lambda: choosing.best_precision(sweep, min_recall=settings.min_recall),
        REQUIRED_PRECISION: lambda: choosing.best_recall(
            sweep, min_precision=settings.min_precision
        ),
        CAPPED_FPR: lambda: choosing.best_recall(sweep, max_fpr=settings.max_fpr),
    }
    return searches[settings.purpose]()


def study_purpose(sweep: Sweep, settings: PurposeSettings) -> Purpose:
    """The best threshold, and the curve that shows why it is the best."""
    merit, allowed = _merit(sweep, settings)
    defined = np.flatnonzero(~np.isnan(merit))
    across = sweep.thresholds[defined] / np.ptp(sweep.thresholds)
    drawn = defined[thin(across, merit[defined] / (np.nanmax(merit) or 1))]
    band = None
    if settings.purpose == LOWEST_COST:
        band = choosing.nearly_lowest_cost(sweep, settings.cost_fp, settings.cost_fn)
    chosen = choose(sweep, settings)
    return Purpose(
        settings, sweep, chosen, band, sweep.thresholds[drawn], merit[drawn], allowed[drawn]
    )


def _merit(sweep: Sweep, settings: PurposeSettings) -> tuple[Floats, Floats]:
    """What is to be made best, at every threshold and then only at those that are allowed."""
    counts = sweep.counts
    if settings.purpose == LOWEST_COST:
        costs = counts.cost(settings.cost_fp, settings.cost_fn)
        return costs, costs
    if settings.purpose == BEST_F1:
        return counts.f1, counts.f1
    if settings.purpose == REQUIRED_RECALL:
        merit, is_allowed = counts.precision, counts.recall >= settings.min_recall
    elif settings.purpose == REQUIRED_PRECISION:
        merit, is_allowed = counts.recall, counts.precision >= settings.min_precision
    else:
        merit, is_allowed = counts.recall, counts.fpr <= settings.max_fpr
    return merit, np.where(is_allowed, merit, np.nan)


Settings = TypeVar("Settings", bound=PurposeSettings)


def without_threshold(settings: Settings) -> Settings:
    """The search doesn't depend on where the slider stands, so a drag needn't repeat it."""
    return replace(settings, threshold=PlaygroundSettings.threshold)


def run(settings: PurposeSettings) -> Purpose:
    """The best threshold on the built-in data that the settings name."""
    return study_purpose(built_in_cases(settings).sweep, settings)
