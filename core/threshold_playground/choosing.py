"""Thresholds chosen for a purpose. Each search tries every distinct score."""

from dataclasses import dataclass

import numpy as np

from ..ml.arrays import Flags, Floats
from ..ml.counts import Counts
from .sweep import Sweep

NEARLY = 0.05  # a cost within this share of the lowest counts as just as good


@dataclass(frozen=True)
class Chosen:
    threshold: float
    counts: Counts


def lowest_cost(sweep: Sweep, cost_fp: float, cost_fn: float) -> Chosen:
    """The threshold with the lowest total cost; of several, the strictest."""
    costs = sweep.counts.cost(cost_fp, cost_fn)
    return _chosen(sweep, int(np.flatnonzero(_at_most(costs, costs.min()))[0]))


def nearly_lowest_cost(sweep: Sweep, cost_fp: float, cost_fn: float) -> tuple[float, float]:
    """The span from the lowest to the highest threshold whose cost is NEARLY the lowest."""
    costs = sweep.counts.cost(cost_fp, cost_fn)
    near = np.flatnonzero(_at_most(costs, costs.min() * (1 + NEARLY)))
    # An entry's matrix holds until the threshold reaches the next score.
    following = min(near[-1] + 1, len(costs) - 1)
    low, high = sorted(sweep.thresholds[[near[0], following]].tolist())
    if not sweep.looks_like_probabilities:
        return low, high
    # Beyond the scores nothing changes, so the span runs on to 0 or to 1.
    if near[-1] == len(costs) - 1:  # every case is predicted positive
        low = 0.0
    if near[0] == 0:  # none is
        high = max(high, 1.0)
    return low, high


def threshold_in_theory(cost_fp: float, cost_fn: float) -> float:
    """Where both predictions cost the same on average, if the scores are probabilities."""
    return cost_fp / (cost_fp + cost_fn)


def best_f1(sweep: Sweep) -> Chosen:
    """The threshold with the highest F1; of several, the strictest."""
    return _chosen(sweep, int(np.argmax(sweep.counts.f1)))


def best_precision(sweep: Sweep, *, min_recall: float) -> Chosen | None:
    """The most precise threshold with enough recall, or None if there is none."""
    counts = sweep.counts
    return _best(sweep, counts.precision, allowed=counts.recall >= min_recall)


def best_recall(sweep: Sweep, *, max_fpr: float = 1, min_precision: float = 0) -> Chosen | None:
    """The threshold with the highest recall within both limits, or None if there is none."""
    counts = sweep.counts
    allowed = (counts.fpr <= max_fpr) & (counts.precision >= min_precision)
    return _best(sweep, counts.recall, allowed=allowed)


def _best(sweep: Sweep, merit: Floats, *, allowed: Flags) -> Chosen | None:
    """The allowed entry with the most merit, or None if no allowed entry finds any positive."""
    entries = np.flatnonzero(allowed & (sweep.tp > 0))
    if not len(entries):
        return None
    tied = entries[merit[entries] == merit[entries].max()]
    # Among equals, find the most positives, and then raise the fewest false alarms.
    return _chosen(sweep, int(tied[np.argmax(sweep.tp[tied])]))


def _at_most(costs: Floats, limit: float) -> Flags:
    return costs <= limit * (1 + 1e-12)  # 3 × 0.1 and 1 × 0.3 are the same cost


def _chosen(sweep: Sweep, entry: int) -> Chosen:
    return Chosen(sweep.short_threshold(entry), sweep.counts.at(entry))
