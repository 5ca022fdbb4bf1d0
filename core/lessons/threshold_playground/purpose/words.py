"""The figures and remarks on a threshold that is chosen by its purpose."""

from ....course.exercise import Watch
from ....threshold_playground.choosing import NEARLY
from ....wording import counted, decimal, exact, percent, told_apart
from . import experiment
from .experiment import Purpose

MERIT, YOUR_COST, IN_THEORY = "merit", "Your cost", "In theory"
THEORY = (
    "If the scores are true probabilities, the best threshold in the long run is the cost of a "
    "false positive, divided by both costs together."
)
STORIES = {
    "Videos for children": (
        experiment.VIDEOS,
        "Imagine that each case is a video, and that a positive is a video that is safe for "
        "children. Showing an unsafe video is a false positive. It costs {0.cost_fp:g} times as "
        "much as blocking a safe video.",
    ),
    "Disease screening": (
        experiment.SCREENING,
        "Imagine that each case is a person, and that a positive is a person who is ill. Missing "
        "an ill person is a false negative. It costs {0.cost_fn:g} times as much as giving a "
        "healthy person a second test.",
    ),
}
_WHAT_IS_SOUGHT = {
    experiment.BEST_F1: "[[F1]] is high only if precision and recall are both high. It ignores "
    "what your mistakes cost.",
    experiment.REQUIRED_RECALL: "Of the thresholds with enough recall, it has the best precision.",
    experiment.REQUIRED_PRECISION: "Of the thresholds with enough precision, it has the best "
    "recall.",
    experiment.CAPPED_FPR: "Of the thresholds with a low enough FPR, it has the best recall.",
}


def best_threshold(result: Purpose) -> float:
    assert result.chosen is not None  # there is always a lowest cost
    return result.chosen.threshold


CHEAPEST = Watch[Purpose]("Lowest-cost threshold", lambda it: exact(best_threshold(it)))


def cost(total: float) -> str:
    return decimal(total, 0 if total == round(total) else 2)


def on_the_best(result: Purpose) -> str:
    if result.chosen is None:
        return _cannot_be_met(result.settings)
    counts = result.chosen.counts
    if not counts.predicted_positive:
        return (
            "Here it is best to predict no case as positive, with a threshold beyond every score."
        )
    makes = (
        f"The best threshold makes {counted(counts.fp, 'false positive')} and "
        f"{counted(counts.fn, 'false negative')}."
    )
    if result.band is None:
        return f"{makes} {_WHAT_IS_SOUGHT[result.settings.purpose]}"
    low, high = told_apart(result.band, 3)
    return (
        f"{makes} The shading, from {low} to {high}, shows roughly where the cost is at most "
        f"{percent(NEARLY, 0)} above the lowest cost. With other cases, a different threshold "
        "could be the best."
    )


def _cannot_be_met(settings: experiment.PurposeSettings) -> str:
    if settings.purpose == experiment.REQUIRED_PRECISION:
        return (
            f"**This can't be met.** No threshold gives a precision of {settings.min_precision:g} "
            "or more on these scores. Ask for a lower precision, or find a better model."
        )
    return (
        f"**This can't be met.** Every threshold that finds a positive has an FPR above "
        f"{settings.max_fpr:g}. Allow a higher FPR, or find a model with better scores."
    )
