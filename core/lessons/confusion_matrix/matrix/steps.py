"""The steps on the matrix, its outcomes and its metrics, and the terms that they teach."""

from ....course.beats import REMARK, Beat
from ....course.lesson import Step
from .. import edited
from ..edited import MatrixSettings, MetricSettings, OutcomeSettings
from ..words import MATRIX
from . import exercises
from .words import on_accuracy

THE_MATRIX_STEP = Step(
    "The matrix",
    MatrixSettings,
    edited.run,
    exercises.READING,
    beats=(
        Beat(
            "A model looks at pictures and predicts human, octopus or penguin. Each possible "
            "answer is a [[class]], and each picture is one *case*. A [[confusion matrix]] counts "
            "how often each actual class was predicted as each class.",
            shows=(MATRIX,),
        ),
        Beat(
            "We know the right answer for every case, and that answer is called its [[label]]. "
            "For example, the row for penguin counts 2 penguins that the model predicted as human."
        ),
        Beat(
            lambda result: (
                "The right predictions lie on the diagonal, and their share is the [[accuracy]]. "
                f"With the starting counts, {on_accuracy(result.matrix)}"
            ),
            shows=(MATRIX, "Accuracy"),
        ),
    ),
    recap=(
        Beat(
            "A [[confusion matrix]] counts cases by their actual class and their predicted class. "
            "The right predictions are on the diagonal, and every other cell is one kind of "
            "mistake.",
            shows=(MATRIX,),
        ),
    ),
    terms={
        "class": "One of the categories that a model chooses between, such as healthy or ill.",
        "label": "The name of a case's class. The word usually means the right answer, and a "
        "model's answer is called the predicted label.",
    },
    minutes=1.5,
)

FOUR_OUTCOMES_STEP = Step(
    "Four outcomes",
    OutcomeSettings,
    edited.run,
    exercises.OUTCOMES,
    beats=(
        Beat(
            "Suppose that you are looking for octopuses. Then octopus is the [[positive]] class, "
            "and every other class is negative. Each case now has one of four outcomes.",
            shows=(MATRIX, "TP", "FN"),
        ),
        Beat(
            "If it is an octopus, and the model predicts octopus, the case is a "
            "[[true positive]] (TP).",
            shows=(MATRIX, "TP"),
        ),
        Beat(
            "If it is an octopus, but the model predicts something else, the case is a "
            "[[false negative]] (FN). This is a *miss*.",
            shows=(MATRIX, "FN"),
        ),
        Beat(
            "If it is not an octopus, but the model predicts octopus, the case is a "
            "[[false positive]] (FP). This is a *false alarm*.",
            shows=(MATRIX, "FP"),
        ),
        Beat(
            "Every other case is a [[true negative]] (TN). In each name, the second word is the "
            "model's answer to “Is it an octopus?” The first word says whether that answer was "
            "right.",
            shows=(MATRIX, "TN"),
        ),
    ),
    quiz=exercises.FOUR_OUTCOMES_QUIZ,
    terms={
        "positive": "The positive class is the class that you are looking for, such as ill or "
        "spam. Positive does not mean good.",
        "negative": "A case is negative if it is not in the class that you are looking for. In a "
        "test for a disease, a healthy person is negative.",
        "true positive": "A positive case that the model predicts as positive, such as an ill "
        "person who is found. It is written TP.",
        "false positive": "A negative case that the model predicts as positive, such as a healthy "
        "person who is called ill. It is a false alarm, and is written FP.",
        "true negative": "A negative case that the model predicts as negative, such as a healthy "
        "person who is called healthy. It is written TN.",
        "false negative": "A positive case that the model predicts as negative, such as an ill "
        "person who is called healthy. It is a miss, and is written FN.",
    },
)

METRICS_STEP = Step(
    "Metrics",
    MetricSettings,
    edited.run,
    exercises.ON_METRICS,
    beats=(
        Beat(
            "A *metric* is a number that says how good a model is. The metrics in this lesson are "
            "fractions: divide the cases with a solid outline by all the outlined cases. Accuracy "
            "is one such metric.",
            shows=(MATRIX, REMARK),
        ),
        Beat(
            "[[Precision]] asks: *when the model predicts positive, how often is it right?* With "
            "penguin as the positive class, it uses the column of all the predicted penguins.",
            sets={"matrix_metric": "Precision", "matrix_positive": "penguin"},
        ),
        Beat(
            "[[Recall]] asks: *what share of the real positives does the model find?* For penguin, "
            "it uses the row of all the real penguins. Recall is also called sensitivity, or the "
            "true positive rate.",
            sets={"matrix_metric": "Recall"},
        ),
    ),
    recap=(
        Beat(
            "[[Precision]] is the share of the positive predictions that are right. [[Recall]] is "
            "the share of the positive cases that the model finds.",
            shows=(MATRIX, REMARK),
            sets={"matrix_metric": "Precision"},
        ),
    ),
    quiz=exercises.METRICS_QUIZ,
    terms={
        "precision": "Of the cases that are predicted as positive, the share that really are "
        "positive: TP ÷ (TP + FP). False alarms lower it.",
        "recall": "Of the cases that really are positive, the share that the model finds: "
        "TP ÷ (TP + FN). It is also called sensitivity, or the true positive rate (TPR).",
        "specificity": "Of the cases that really are negative, the share that the model predicts "
        "as negative: TN ÷ (TN + FP).",
        "false positive rate": "Of the cases that really are negative, the share that the model "
        "wrongly predicts as positive: FP ÷ (TN + FP). It is written FPR, and equals "
        "1 − specificity.",
        "f1": "One number that combines precision and recall. It is their harmonic mean, a kind of "
        "average that is high only when both are high.",
    },
    minutes=3,
)
