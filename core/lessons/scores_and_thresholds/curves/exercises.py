"""Exercises and quiz questions on the two curves, traced case by case."""

import random

import numpy as np

from ....course.exercise import Choose, Compute, Exercises, Explain, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import counted, decimal
from ..cuts import Cut, squares_under_roc
from ..settings import PrecisionRecallSettings, RocSettings
from ..threshold.words import WATCH_PRECISION, WATCH_RECALL
from ..tumours import CASES, PER_CLASS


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


def _payments_auc(chance: random.Random) -> Problem:
    first, second = chance.choice([(a, b) for a in range(3) for b in range(max(a, 1), 5)])
    honest = 5
    # `first` and `second` are the numbers of honest payments that come before each fraud.
    order = ["honest"] * honest
    order.insert(second, "fraud")
    order.insert(first, "fraud")
    rows, squares = (honest - first, honest - second), 2 * honest
    auc = sum(rows) / squares
    moves = ", ".join("up" if each == "fraud" else "right" for each in order)
    above = "That is the share of squares above the curve. Count the squares under it."
    return Compute(
        question=f"A bank's model scores {len(order)} card payments. Fraud is the positive class. "
        f"From the highest score to the lowest, the payments are:\n\n{', '.join(order)}.\n\n"
        f"Draw the ROC curve on a grid that is 2 squares high and {honest} squares wide. What is "
        "the AUC?",
        answer=auc,
        tolerance=0.005,
        share=True,
        slips={above: 1 - auc} if 2 * sum(rows) != squares else {},
        explanation=f"The curve goes {moves}. Under it are {counted(rows[0], 'square')} in the "
        f"bottom row and {rows[1]} in the top row. So the AUC is {sum(rows)} / {squares} = "
        f"**{decimal(auc, 1)}**.",
    )


_BOTH_RISE, _PRECISION_FALLS = "Both of them rise", "Precision falls, and recall stays the same"
_BOTH_FALL, _TRADE = "Both of them fall", "Precision falls, and recall rises"


def _one_more_photo(chance: random.Random) -> Problem:
    cats, others, is_cat = chance.randint(3, 8), chance.randint(1, 3), chance.random() < 0.5
    shown = cats + others
    replies = {
        _BOTH_RISE: "The new photo is a false positive. It cannot raise either of them.",
        _PRECISION_FALLS: "That happens at a negative case. This photo is a true positive.",
        _BOTH_FALL: "A lower threshold keeps every cat that was found, so recall cannot fall.",
        _TRADE: "That is the usual trade over many cases. But one case is either a true positive, "
        "which does not lower precision, or a false positive, which does not raise recall.",
    }
    right = _BOTH_RISE if is_cat else _PRECISION_FALLS
    recall = "One more cat is found, so recall rises" if is_cat else "Recall does not change"
    return Choose(
        question=f"A photo app searches for cats. {shown} photos score above its threshold, and "
        f"{cats} of them really show a cat. You lower the threshold past one more photo, which "
        f"shows a {'cat' if is_cat else 'dog'}. What happens to precision and recall?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=f"Precision {'rises' if is_cat else 'falls'} from {cats} / {shown} to "
        f"{cats + is_cat} / {shown + 1}. {recall}.",
    )


ROC_CURVE_QUIZ = (Question("quiz-scores-fraud", "Card payments", _payments_auc),)

PRECISION_RECALL_CURVE_QUIZ = (Question("quiz-scores-photos", "One more photo", _one_more_photo),)
