"""Scores and thresholds: the playground's views, built one at a time on twenty tumours."""

from core.lessons.scores_and_thresholds.outline import LESSON
from ui.lessons.scores_and_thresholds.crowd import a_thousand_cases
from ui.lessons.scores_and_thresholds.curves import precision_recall_curve, roc_curve
from ui.lessons.scores_and_thresholds.threshold import precision_and_recall, scores, threshold
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "Scores": scores,
        "A threshold": threshold,
        "Precision and recall": precision_and_recall,
        "ROC curve": roc_curve,
        "Precision-recall curve": precision_recall_curve,
        "A thousand cases": a_thousand_cases,
    },
)
