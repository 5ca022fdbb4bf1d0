"""Exercises on judging the scores themselves, whatever the threshold."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Explain, Predict, Watch
from ....threshold_playground.algorithms import Contest, RivalSettings
from ....threshold_playground.calibration import Calibration, CalibrationSettings
from ....threshold_playground.comparing import CompareSettings, Comparison
from ....threshold_playground.export import suspects
from ....threshold_playground.pairs import Pairs, PairSettings
from ....threshold_playground.playground import Playground
from ....threshold_playground.settings import DIGITS, IMBALANCED, PlaygroundSettings
from ....wording import decimal, exact

PAIRS: Exercises[PairSettings, Pairs] = (
    Compute(
        id="pairs-in-wrong-order",
        title="Count the wrong pairs",
        setup=PairSettings(negative_center=0.0),
        free=("threshold", "pairs", "pairs_seed"),
        question=(
            "Use the ROC AUC. If you drew 1,000 pairs, about how many would be in the wrong order?"
        ),
        answer=lambda r: 1000 * (1 - r.roc_auc),
        tolerance=30,
        slips={"That is how many pairs would be in the right order.": lambda r: 1000 * r.roc_auc},
        hint=(
            "The AUC is the share of pairs in the right order. All the other pairs are in "
            "the wrong order."
        ),
        explanation=lambda r: (
            f"The share in the wrong order is 1 − {decimal(r.roc_auc)}, which is about "
            f"**{1000 * (1 - r.roc_auc):.0f}** of 1,000 pairs. Now draw 1,000 pairs and "
            "compare."
        ),
        hides=("Share in the right order",),
        from_screen=lambda r: 1000 * (1 - round(r.roc_auc, 3)),
    ),
)

COMPARING: Exercises[CompareSettings, Comparison] = (
    Compute(
        id="compare-lost-precision",
        title="Measure the lost precision",
        setup=CompareSettings(positive_share=IMBALANCED),
        free=("threshold",),
        question=(
            "The pinned curves are for a town where 50% of the people are ill. Now only 5% "
            "are ill. How much lower is the average precision?"
        ),
        answer=lambda r: r.other.average_precision - r.now.average_precision,
        tolerance=0.01,
        slips={
            "That is the change in the AUC. Use the two figures below the other chart.": lambda r: (
                r.other.roc_auc - r.now.roc_auc
            ),
            "That is the average precision now. Subtract it from the pinned one.": lambda r: (
                r.now.average_precision
            ),
        },
        hint=(
            "Both values of average precision are below the precision-recall chart. "
            "Subtract one from the other."
        ),
        explanation=lambda r: (
            f"{decimal(r.other.average_precision)} − {decimal(r.now.average_precision)} is "
            f"about **{decimal(r.other.average_precision - r.now.average_precision, 2)}**. "
            "Yet the two ROC curves are almost the same. So compare average precision only "
            "between data sets with the same share of positives."
        ),
        from_screen=lambda r: (
            round(r.other.average_precision, 3) - round(r.now.average_precision, 3)
        ),
    ),
)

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

CALIBRATION: Exercises[CalibrationSettings, Calibration] = (
    Predict(
        id="calibration-cubed",
        title="Distort the scores",
        setup=CalibrationSettings(),
        then=CalibrationSettings(score_power=3.0),
        free=("threshold",),
        question=(
            "Suppose that every score is raised to the power 3, so that 0.5 becomes 0.125. "
            "Which changes: the AUC, or the threshold with the fewest mistakes?"
        ),
        right="Only the threshold changes",
        wrong={
            "Only the AUC changes": (
                "The scores stay in the same order, and the AUC depends only on their order."
            ),
            "Both of them change": (
                "If one case had a higher score than another, it still has. Compare the AUC before "
                "and after."
            ),
            "Neither of them changes": (
                "The best place for the threshold is between the same two cases as before, but "
                "their scores have changed."
            ),
        },
        claim=lambda a, b: (
            a.roc_auc == b.roc_auc
            and b.fewest_mistakes.threshold < a.fewest_mistakes.threshold - 0.2
            and b.brier_score > a.brier_score
        ),
        hint="Does the power 3 change which of two scores is the higher one?",
        explanation=(
            "The scores keep their order, so the AUC stays the same. But they are all "
            "lower, so the threshold must be lower too, and the Brier score gets worse. "
            "Scores in a good order are not always good probabilities."
        ),
        watch=(
            Watch("ROC AUC", lambda r: decimal(r.roc_auc)),
            Watch("Threshold with fewest mistakes", lambda r: exact(r.fewest_mistakes.threshold)),
            Watch("Brier score", lambda r: decimal(r.brier_score)),
        ),
    ),
)

TAKEAWAY: Exercises[PlaygroundSettings, Playground] = (
    Explain(
        id="takeaway-worst-digits",
        title="Look at the worst mistakes",
        setup=PlaygroundSettings(data=DIGITS),
        free=("threshold",),
        question=(
            "The two rows of pictures show the model's worst mistakes. "
            "Could another threshold get them all right?"
        ),
        claim=lambda r: bool(
            r.cases.y_score[suspects(r.cases).negatives].min()
            > r.cases.y_score[suspects(r.cases).positives].max()
        ),
        hint="Compare the scores in the first row with the scores in the second row.",
        explanation=(
            "No. The digits in the first row are not eights, yet they have higher scores "
            "than the eights in the second row. A threshold that is high enough for the first "
            "row is too high for the second. Mistakes like these need better features, a better "
            "model, or a second look at the labels."
        ),
    ),
)
