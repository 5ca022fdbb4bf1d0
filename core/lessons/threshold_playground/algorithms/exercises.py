"""Exercises and quiz questions on whether a better algorithm could win."""

from dataclasses import replace

from ....course.exercise import Exercises, Explain, Predict, Watch
from ....wording import decimal
from .experiment import Contest, RivalSettings

_CLOSE = RivalSettings(negative_center=0.0, positive_center=0.2)

RIVALS: Exercises[RivalSettings, Contest] = (
    Explain(
        id="rival-perfect-on-training",
        title="Explain a perfect score",
        setup=_CLOSE,
        free=("threshold",),
        question=(
            "Ill and healthy people get almost the same results here. Yet the random "
            "forest has a perfect AUC on its training cases. How can that be? Which model "
            "would you use?"
        ),
        claim=lambda r: (
            r.rival.on_training > 0.9995 and r.rival.fresh.roc_auc < r.logistic.fresh.roc_auc
        ),
        hint="Read the column “New cases” in the table.",
        explanation=lambda r: (
            "The forest has memorised the exact result of each training case, which says "
            "nothing about new people. That is [[overfitting]]. On new cases its AUC is "
            f"{decimal(r.rival.fresh.roc_auc)}, and that of the logistic regression is "
            f"{decimal(r.logistic.fresh.roc_auc)}. Use the simple model."
        ),
    ),
    Predict(
        id="rival-wide-positives",
        title="Spread out the ill people",
        setup=_CLOSE,
        then=replace(_CLOSE, positive_spread=2.0),
        free=("threshold",),
        question=(
            "The centers stay the same, but the results of the ill people spread twice as "
            "wide. Which model has the higher AUC on new cases?"
        ),
        right="The random forest is clearly better",
        wrong={
            "The logistic regression is clearly better": (
                "Ill people now have both the lowest and the highest results. An S-curve cannot be "
                "high at both ends."
            ),
            "Neither does much better than guessing": (
                "The centers tell you little. But a result that is far from the middle now tells "
                "you a lot."
            ),
        },
        claim=lambda _, b: b.rival.fresh.roc_auc > b.logistic.fresh.roc_auc + 0.05,
        hint="Which test results will belong almost only to ill people?",
        explanation=(
            "Both very low and very high results now mean illness. The forest can learn "
            "that, but an S-curve only rises or only falls. A flexible model helps when "
            "there is a pattern that the simple model cannot follow."
        ),
        watch=(
            Watch("Logistic regression, new cases", lambda r: decimal(r.logistic.fresh.roc_auc)),
            Watch("Random forest, new cases", lambda r: decimal(r.rival.fresh.roc_auc)),
        ),
    ),
)
