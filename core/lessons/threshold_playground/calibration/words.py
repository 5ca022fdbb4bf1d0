"""The figures and the remark on whether scores are probabilities."""

from ....course.exercise import Watch
from ....wording import decimal, exact
from .experiment import Calibration

GROUPS = "groups"
BRIER = Watch[Calibration]("Brier score", lambda it: decimal(it.brier_score))
AUC = Watch[Calibration]("ROC AUC", lambda it: decimal(it.roc_auc))
BEST = Watch[Calibration](
    "Threshold with fewest mistakes", lambda it: exact(it.fewest_mistakes.threshold)
)


def on_the_change(before: Calibration, result: Calibration) -> str:
    text = (
        f"With the original scores, the Brier score was {BRIER.text(before)} and the threshold "
        f"with fewest mistakes was {BEST.text(before)}. A power keeps the scores in the same "
        "order, and the AUC depends only on that order."
    )
    if AUC.text(before) != AUC.text(result):
        text += " The AUC moved here only because the computer rounded some scores into ties."
    return text
