"""The steps on the matrix, its outcomes and its metrics, and the terms that they teach."""

from ....course.lesson import Step
from .. import edited
from ..edited import MatrixSettings, MetricSettings, OutcomeSettings
from . import exercises
from .exercises import FOUR_OUTCOMES_QUIZ, METRICS_QUIZ

THE_MATRIX_STEP = Step(
    "The matrix",
    MatrixSettings,
    edited.run,
    exercises.READING,
    terms={
        "class": "One of the categories that a model chooses between, such as healthy or ill.",
        "label": "The name of a case's class. The word usually means the right answer, and a "
        "model's answer is called the predicted label.",
        "confusion matrix": "A table that counts cases by their actual class (the rows) and by the "
        "class that the model predicted (the columns).",
        "accuracy": "The share of all predictions that are right.",
    },
)

FOUR_OUTCOMES_STEP = Step(
    "Four outcomes",
    OutcomeSettings,
    edited.run,
    exercises.OUTCOMES,
    quiz=FOUR_OUTCOMES_QUIZ,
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
    exercises.METRICS,
    quiz=METRICS_QUIZ,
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
    minutes=3.5,
)
