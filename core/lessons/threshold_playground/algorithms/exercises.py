"""Exercises and quiz questions on whether a better algorithm could win."""

from dataclasses import replace

from ....course.exercise import Exercises, Explain, Predict
from ....wording import decimal
from .experiment import Contest, RivalSettings
from .words import CURVES, LOGISTIC, RIVAL, TABLE

_CLOSE = RivalSettings(negative_center=0.0, positive_center=0.2)

RIVALS: Exercises[RivalSettings, Contest] = (
    Explain(
        id="rival-perfect-on-training",
        title="Explain a perfect score",
        setup=_CLOSE,
        shows=(TABLE,),
        question="Ill and healthy people get almost the same results here. Yet the random forest "
        "has a perfect AUC on its training cases. How can that be? Which model would you use?",
        claim=lambda r: (
            r.rival.on_training > 0.9995 and r.rival.fresh.roc_auc < r.logistic.fresh.roc_auc
        ),
        hint="Read the column “New cases” in the table.",
        explanation=lambda r: (
            "The forest has memorised each training case, which says nothing about new people. "
            "That is [[overfitting]]. Use the simple model.\n\nOn new cases the forest's AUC is "
            f"{decimal(r.rival.fresh.roc_auc)}, and that of the logistic regression is "
            f"{decimal(r.logistic.fresh.roc_auc)}."
        ),
    ),
    Predict(
        id="rival-wide-positives",
        title="Spread out the ill people",
        setup=_CLOSE,
        then=replace(_CLOSE, positive_spread=2.0),
        shows=(CURVES,),
        watch=(LOGISTIC, RIVAL),
        question="Ill and healthy people have almost the same average result. Now the results of "
        "the ill people spread twice as wide. Which model has the higher AUC on new cases?",
        hint="Which test results will belong almost only to ill people?",
        right="The random forest is clearly better",
        wrong={
            "The logistic regression is clearly better": "Ill people now have both the lowest and "
            "the highest results. An S-curve cannot be high at both ends.",
            "Neither does much better than guessing": "The averages tell you little. But a result "
            "that is far from the middle now tells you a lot.",
        },
        claim=lambda _, b: b.rival.fresh.roc_auc > b.logistic.fresh.roc_auc + 0.05,
        explanation="Both very low and very high results now mean illness. The forest can learn "
        "that, but an S-curve only rises or only falls.\n\nA flexible model helps when there is a "
        "pattern that the simple model cannot follow.",
    ),
)
