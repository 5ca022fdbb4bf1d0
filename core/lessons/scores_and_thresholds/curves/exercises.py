"""Exercises and quiz questions on the two curves, traced case by case."""

import random

import numpy as np

from ....course.beats import Beat, Beats
from ....course.exercise import Choose, Compute, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....wording import counted, decimal
from ..cuts import Cut, boxes_under_roc
from ..settings import PrecisionRecallSettings, RocSettings
from ..tumours import CASES, PER_CLASS
from ..words import AVERAGE_PRECISION, FALSE_NEGATIVES, FALSE_POSITIVES, PRECISION, RECALL
from .words import AREA, AREA_OF_COLUMNS, CURVE, GUESSING, PLAY, RIVAL, WHOLE


def _shaded(cut: Cut) -> int:
    return int(boxes_under_roc(cut.tumours).sum())


_BOXES = PER_CLASS * PER_CLASS

_WHAT_IT_IS_FOR: Beats[Cut] = (
    Beat(
        "**Press Play** to lower the threshold past all the tumours. At the end, every cancer is "
        "found, but every benign tumour is a false alarm.",
        shows=(CURVE, "roc_passed", PLAY),
        sets={"roc_passed": 0},
    ),
    Beat(
        "Each place of the star is one threshold. The corner marked “Perfect” finds every cancer "
        "with no false alarm. **Move the slider**, and see how near this model can come.",
        shows=(CURVE, WHOLE, "roc_passed", FALSE_POSITIVES.label, FALSE_NEGATIVES.label),
    ),
    Beat(
        lambda cut: (
            f"One number sums up the whole curve. The [[AUC]] is the area under the curve. Here "
            f"{_shaded(cut)} of the {_BOXES} boxes are under it, so the AUC is "
            f"{decimal(_shaded(cut) / _BOXES, 2)}. A perfect model has an AUC of 1."
        ),
        shows=(CURVE, AREA),
        sets={"roc_passed": CASES},
    ),
    Beat(
        "A model that only guesses would mix the triangles and the circles at random. On average, "
        "its curve would follow the dashed line, with an AUC of 0.5.",
        shows=(CURVE, AREA, GUESSING),
    ),
)

ROC: Exercises[RocSettings, Cut] = (
    Compute(
        id="scores-count-auc",
        title="Count the AUC",
        setup=RocSettings(CASES),
        shows=(CURVE, AREA),
        question=f"The AUC is the area under this ROC curve. What share of the {_BOXES} boxes is "
        "under the curve?",
        hint=f"It is quicker to count the boxes that are not shaded, and take them from {_BOXES}.",
        answer=lambda cut: cut.tumours.sweep.roc_auc,
        from_screen=lambda cut: _shaded(cut) / _BOXES,
        share=True,
        tolerance=0.005,
        slips={
            "Those are the boxes over the curve. The AUC counts the boxes under it.": (
                lambda cut: 1 - cut.tumours.sweep.roc_auc
            )
        },
        explanation=lambda cut: (
            f"{_shaded(cut)} of the {_BOXES} boxes are under the curve, so the AUC is "
            f"**{decimal(cut.tumours.sweep.roc_auc, 2)}**.\n\nIt is less than 1 because some "
            "benign tumours score higher than some malignant ones."
        ),
    ),
    Predict(
        id="scores-next-moves",
        title="Predict the next three moves",
        setup=RocSettings(9),
        then=RocSettings(12),
        shows=(CURVE,),
        question="The threshold has passed 9 tumours in the row. It moves on, from right to left, "
        "past three more. Which moves will they add to the ROC curve?",
        hint="Start with the unshaded mark that is nearest to the threshold. A triangle is a "
        "cancer.",
        right="Right, right, and then up.",
        wrong={
            "Up, up, and then right.": "A circle is a benign tumour. It adds a false alarm, so the "
            "curve goes right.",
            "Up, and then right, right.": "The threshold moves from high scores to low scores, so "
            "it met the two circles first.",
        },
        claim=lambda before, after: (
            after.passed_classes[before.passed :].tolist() == [False, False, True]
        ),
        watch=(FALSE_POSITIVES, FALSE_NEGATIVES),
        explanation="The two benign tumours were false alarms, so the curve went right twice. "
        "Then we found one more cancer, so the curve went up.",
    ),
    Choose(
        id="scores-two-models",
        title="Compare two models",
        setup=RocSettings(CASES),
        lead=_WHAT_IT_IS_FOR,
        shows=(CURVE, GUESSING, RIVAL),
        question="Model A is ours. Model B scores the same tumours by another feature. Over all "
        "thresholds, which model is better at telling cancers from benign tumours?",
        hint="Which curve has more boxes under it?",
        right="Model A, far from the dashed line.",
        wrong={
            "Model B, near the dashed line.": "The dashed line is what guessing gives. "
            "A good model stays far from it.",
            "Neither, because both end at one point.": "Every ROC curve ends there, because a "
            "threshold of 0 calls every tumour malignant.",
        },
        explanation="Model A has more area under its curve, so its AUC is higher. That is what the "
        "ROC curve is for: it compares models over all thresholds, before you choose one.\n\nModel "
        f"B's score measures how uneven the edges of the nuclei are. With only {CASES} tumours, "
        "part of the gap between the models may be luck.",
    ),
)


def _precision_follows_the_class(cut: Cut) -> bool:
    """Precision falls at every benign tumour and at no other, while neither ROC axis ever falls."""
    counts = cut.tumours.sweep.counts
    falls = np.diff(counts.precision[1:]) < 0
    only_grow = (np.diff(counts.recall) >= 0).all() and (np.diff(counts.fpr) >= 0).all()
    return bool(only_grow and (falls == ~cut.passed_classes[1:]).all())


PRECISION_RECALL: Exercises[PrecisionRecallSettings, Cut] = (
    Predict(
        id="scores-precision-climbs",
        title="Follow the precision",
        setup=PrecisionRecallSettings(4),
        then=PrecisionRecallSettings(9),
        shows=(CURVE,),
        question="The threshold has passed 4 tumours, and 3 of them are malignant. The next 5 are "
        "all malignant. What happens to precision when the threshold goes down past them?",
        hint="Precision is now 3 / 4. Add the 5 tumours to the top and bottom of that fraction.",
        right="Precision rises, but not to 1.",
        wrong={
            "Precision falls even further.": "Only a benign tumour lowers precision, and these 5 "
            "are all malignant.",
            "Precision goes back up to 1.": "The benign tumour is still predicted malignant, so "
            "one prediction is still wrong.",
        },
        claim=lambda before, after: (
            before.counts.tp == 3
            and bool(after.passed_classes[before.passed :].all())
            and before.counts.precision < after.counts.precision < 1
        ),
        watch=(PRECISION, RECALL),
        explanation=lambda before, after: (
            f"Precision rose from {before.counts.tp} / {before.passed} to {after.counts.tp} / "
            f"{after.passed}. The curve drops at a benign tumour and climbs at a malignant one, so "
            "it is bumpy."
        ),
    ),
    Explain(
        id="scores-why-bumpy",
        title="Explain the bumps",
        setup=PrecisionRecallSettings(CASES),
        lead=(
            Beat(
                "**Press Play** to trace the whole curve.",
                shows=(CURVE, "pr_passed", PLAY),
                sets={"pr_passed": 0},
            ),
            Beat(AREA_OF_COLUMNS, (CURVE, AREA, AVERAGE_PRECISION.label), {"pr_passed": CASES}),
        ),
        shows=(CURVE,),
        question="As the threshold goes down, the precision-recall curve falls and rises, but the "
        "ROC curve never falls. Why are they different?",
        hint="What does precision divide by, and what does recall? Which number changes?",
        claim=_precision_follows_the_class,
        explanation="Recall, the ROC curve's height, always divides by the same number, so it can "
        "only grow. Precision divides by the number of tumours passed, which grows at every move."
        "\n\nSo a benign tumour pulls precision down, and a later malignant tumour pushes it up "
        "again.",
    ),
)


def _payments_auc(chance: random.Random) -> Problem:
    first, second = chance.choice([(a, b) for a in range(3) for b in range(max(a, 1), 5)])
    honest = 5
    # `first` and `second` are the numbers of honest payments that come before each fraud.
    order = ["honest"] * honest
    order.insert(second, "fraud")
    order.insert(first, "fraud")
    rows, boxes = (honest - first, honest - second), 2 * honest
    auc = sum(rows) / boxes
    moves = ", ".join("up" if each == "fraud" else "right" for each in order)
    over = "That is the share of boxes over the curve. Count the boxes under it."
    return Compute(
        facts=f"A bank's model scores {len(order)} card payments. Fraud is the positive class. "
        f"From the highest score to the lowest, they are:\n\n**{', '.join(order)}**\n\nSo the ROC "
        f"curve's grid is 2 boxes high and {honest} boxes wide.",
        question="Each fraud adds a row to the grid. Its row has one box under the curve for each "
        "honest payment with a lower score. What is the AUC?",
        answer=auc,
        tolerance=0.005,
        share=True,
        slips={over: 1 - auc} if 2 * sum(rows) != boxes else {},
        explanation=f"Under the curve are {counted(rows[0], 'box', 'boxes')} in the first fraud's "
        f"row and {rows[1]} in the second's. So the AUC is {sum(rows)} / {boxes} = "
        f"**{decimal(auc, 1)}**.\n\nThe curve goes {moves}.",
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
        _TRADE: "That is the usual trade over many cases, but one case cannot do both.\n\nA true "
        "positive does not lower precision, and a false positive does not raise recall.",
    }
    right = _BOTH_RISE if is_cat else _PRECISION_FALLS
    recall = "One more cat is found, so recall rises" if is_cat else "Recall does not change"
    return Choose(
        facts=f"A photo app searches for cats. {shown} photos score above its threshold, and "
        f"{cats} of them really show a cat. You lower the threshold past one more photo, which "
        f"shows a {'cat' if is_cat else 'dog'}.",
        question="What happens to precision and recall?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=f"Precision {'rises' if is_cat else 'falls'} from {cats} / {shown} to "
        f"{cats + is_cat} / {shown + 1}. {recall}.",
    )


ROC_QUIZ = (Question("quiz-scores-fraud", "Card payments", _payments_auc),)
PRECISION_RECALL_QUIZ = (Question("quiz-scores-photos", "One more photo", _one_more_photo),)
