"""Exercises on the two curves and their areas."""

import numpy as np

from ....course.exercise import Compute, Exercises, Explain, Predict, Watch
from ....scores_and_thresholds.crowd import Crowd
from ....scores_and_thresholds.cuts import (
    Cut,
    squares_under_roc,
)
from ....scores_and_thresholds.settings import (
    CrowdSettings,
    PrecisionRecallSettings,
    RocSettings,
)
from ....scores_and_thresholds.tumours import CASES, PER_CLASS
from ....wording import decimal
from .thresholds import WATCH_PRECISION, WATCH_RECALL


def _shaded(cut: Cut) -> int:
    return int(squares_under_roc(cut.tumours).sum())


_SQUARES = PER_CLASS * PER_CLASS

ROC: Exercises[RocSettings, Cut] = (
    Compute(
        id="scores-count-auc",
        title="Trace the ROC curve",
        setup=RocSettings(0),
        free=("roc_passed",),
        question=f"Press **Next case** until all {CASES} tumours are passed. Then work out the "
        f"AUC: what share of the {_SQUARES} squares is under the curve?",
        hint=f"It is quicker to count the squares above the curve, and take them from {_SQUARES}.",
        hides=("ROC AUC",),
        answer=lambda cut: cut.tumours.sweep.roc_auc,
        from_screen=lambda cut: _shaded(cut) / _SQUARES,
        share=True,
        tolerance=0.005,
        slips={
            "Those are the squares above the curve. The AUC counts the squares under it.": (
                lambda cut: 1 - cut.tumours.sweep.roc_auc
            )
        },
        explanation=lambda cut: (
            f"{_SQUARES - _shaded(cut)} squares are above the curve, so {_shaded(cut)} of the "
            f"{_SQUARES} are under it. The AUC is **{decimal(cut.tumours.sweep.roc_auc, 2)}**. "
            "The AUC is below 1 because some benign tumours score higher than some malignant ones."
        ),
    ),
    Predict(
        id="scores-next-moves",
        title="Predict the next three moves",
        setup=RocSettings(9),
        then=RocSettings(12),
        question="The threshold has passed 9 tumours. Look at the next three, just to its left in "
        "the row. Which moves will they add to the ROC curve?",
        hint="The threshold moves left, so start with the mark that is nearest to it.",
        right="Right, right, and then up",
        wrong={
            "Up, up, and then right": (
                "A circle is a benign tumour. It adds a false positive, so the curve goes right. "
                "Look at the marks between the two stars on the curve."
            ),
            "Up, and then right, right": (
                "The threshold moves from high scores to low scores, so it met the two circles "
                "first. Look at the marks between the two stars on the curve."
            ),
        },
        claim=lambda before, after: (
            after.passed_classes[before.passed :].tolist() == [False, False, True]
        ),
        watch=(WATCH_RECALL, Watch("False positive rate", lambda cut: decimal(cut.counts.fpr, 2))),
        look_at="ROC curve",
        explanation="The two benign tumours each raised the false positive rate, so the curve "
        "went right twice. Then the malignant tumour raised the recall, so the curve went up.",
    ),
)


def _precision_follows_the_class(cut: Cut) -> bool:
    """Precision falls at every benign tumour and at no other, while neither ROC axis ever falls."""
    counts = cut.tumours.sweep.counts
    falls = np.diff(counts.precision[1:]) < 0
    only_grow = (np.diff(counts.recall) >= 0).all() and (np.diff(counts.fpr) >= 0).all()
    return bool(only_grow and (falls == ~cut.passed_classes[1:]).all())


PRECISION_RECALL_CURVE: Exercises[PrecisionRecallSettings, Cut] = (
    Predict(
        id="scores-precision-climbs",
        title="Follow the precision",
        setup=PrecisionRecallSettings(4),
        then=PrecisionRecallSettings(9),
        question="The threshold has passed 4 tumours, and 3 of them are malignant. The next 5 are "
        "all malignant. What happens to precision when the threshold goes down past them?",
        hint="Precision is now 3 / 4. Add the 5 tumours to the top and bottom of that fraction.",
        right="Precision rises, but not to 1",
        wrong={
            "Precision falls even further": (
                "A lower threshold often lowers precision, but only by passing benign tumours. "
                "These 5 are all true positives. Look at the curve after the grey star."
            ),
            "Precision goes back up to 1": (
                "The benign tumour is still predicted malignant, so one prediction is still wrong. "
                "Look at the gap between the star and the top of the chart."
            ),
        },
        claim=lambda before, after: (
            before.counts.tp == 3
            and bool(after.passed_classes[before.passed :].all())
            and before.counts.precision < after.counts.precision < 1
        ),
        watch=(WATCH_PRECISION, WATCH_RECALL),
        look_at="precision-recall curve",
        explanation=lambda before, after: (
            f"Precision rose from {before.counts.tp} / {before.passed} to {after.counts.tp} / "
            f"{after.passed}. The curve drops at a benign tumour and climbs at a malignant one, so "
            "it is bumpy. Press **Next case** to finish it."
        ),
    ),
    Explain(
        id="scores-why-bumpy",
        title="Explain the bumps",
        setup=PrecisionRecallSettings(CASES),
        free=("pr_passed",),
        question="As the threshold goes down, this curve falls and rises, but the ROC curve never "
        "falls. Why are they different?",
        hint="What does precision divide by, and what does recall? Which number changes?",
        claim=_precision_follows_the_class,
        explanation="The height of the ROC curve is recall. It always divides by the same number "
        "of malignant tumours, so it can only grow. Precision divides by the number of tumours "
        "passed, which grows at every move. So a benign tumour pulls precision down, and a later "
        "malignant tumour pushes it up again.",
    ),
)

CROWD: Exercises[CrowdSettings, Crowd] = (
    Predict(
        id="scores-threshold-and-auc",
        title="Move the star",
        setup=CrowdSettings(1000, 0.5),
        then=CrowdSettings(1000, 0.1),
        question="Here are 1,000 cases. Suppose the threshold goes down from 0.50 to 0.10. What "
        "happens to the recall and to the AUC?",
        hint="When you traced the ROC curve, how many thresholds did you use?",
        right="Recall rises, and the AUC stays the same",
        wrong={
            "Recall rises, and the AUC rises with it": (
                "The star moved up, but the ROC curve under it did not move. The AUC is the area "
                "under the whole curve."
            ),
            "Recall falls, and the AUC stays the same": (
                "A lower threshold predicts more cases as malignant, so it misses fewer. Look at "
                "the false negatives in the top histogram."
            ),
        },
        claim=lambda before, after: (
            after.counts.recall > before.counts.recall
            and after.tumours.sweep.roc_auc == before.tumours.sweep.roc_auc
        ),
        watch=(
            Watch("Recall", lambda crowd: decimal(crowd.counts.recall, 2)),
            Watch("ROC AUC", lambda crowd: decimal(crowd.tumours.sweep.roc_auc)),
        ),
        look_at="ROC curve",
        explanation="The star slid along the ROC curve, and the curve stayed where it was. The "
        "curve already holds every threshold. So the AUC tells you how good the scores are, "
        "whichever threshold you choose.",
    ),
)
