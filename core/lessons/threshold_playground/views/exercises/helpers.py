"""What several exercises on the playground's first screen say and check in the same way."""

from collections.abc import Callable
from dataclasses import replace

from .....course.exercise import Judgement, Watch
from .....ml.counts import Counts
from .....wording import counted, decimal
from ...playground import Playground
from ...settings import PlaygroundSettings
from ...stops import slider_stops

RECALL = Watch[Playground]("Recall", lambda result: decimal(result.counts.recall))
PRECISION = Watch[Playground]("Precision", lambda result: decimal(result.counts.precision))
FPR = Watch[Playground]("FPR", lambda result: decimal(result.counts.fpr))
ACCURACY = Watch[Playground]("Accuracy", lambda result: decimal(result.counts.accuracy))
TRUE_POSITIVES = Watch[Playground]("True positives", lambda result: f"{result.counts.tp:,}")
FALSE_POSITIVES = Watch[Playground]("False positives", lambda result: f"{result.counts.fp:,}")
AUC = Watch[Playground]("ROC AUC", lambda result: decimal(result.sweep.roc_auc))
AVERAGE_PRECISION = Watch[Playground](
    "Average precision", lambda result: decimal(result.sweep.average_precision)
)


def both_areas(before: Playground, after: Playground) -> str:
    def change(old: float, new: float) -> str:
        was, now = decimal(old), decimal(new)
        return f"stays at {now}" if was == now else f"goes from {was} to {now}"

    return (
        f"The AUC {change(before.sweep.roc_auc, after.sweep.roc_auc)}, and average precision "
        f"{change(before.sweep.average_precision, after.sweep.average_precision)}."
    )


def area_changes(before: Playground, after: Playground) -> tuple[float, float]:
    """How much the AUC and the average precision rise."""
    return (
        after.sweep.roc_auc - before.sweep.roc_auc,
        after.sweep.average_precision - before.sweep.average_precision,
    )


def strictest_with_recall(recall: float) -> Callable[[Playground], PlaygroundSettings]:
    def solve(result: Playground) -> PlaygroundSettings:
        stops = slider_stops(result.cases, 0.5).thresholds
        enough = result.sweep.counts_along(stops).recall >= recall
        return replace(result.settings, threshold=float(stops[enough].max()))

    return solve


def judge_recall(recall: float) -> Callable[[Playground], Judgement]:
    def judge(result: Playground) -> Judgement:
        now = result.counts
        fewest = result.sweep.counts_at(strictest_with_recall(recall)(result).threshold).fp
        if now.recall < recall:
            return Judgement(
                False,
                f"Recall is {decimal(now.recall)}, which is below {recall:g}. A lower threshold "
                "finds more of the positives.",
            )
        has = f"Recall is {decimal(now.recall)}, with {counted(now.fp, 'false positive')}"
        if now.fp > 1.1 * fewest:
            return Judgement(
                False,
                f"{has}. You can have {now.fp - fewest} fewer. Raise the threshold in small "
                "steps with the + button.",
            )
        return Judgement(True, f"{has}.")

    return judge


def price_of_recall(counts: Counts) -> str:
    return (
        f"At the best place on the slider, the model finds {counts.tp} ill people and raises "
        f"{counts.fp} false alarms. Precision is about {decimal(counts.precision, 2)}, so only "
        f"about 1 in {1 / counts.precision:.0f} of the people who are predicted to be ill really "
        "is ill."
    )
