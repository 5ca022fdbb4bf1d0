"""Confusion matrix: which mistakes a classifier makes, and the metrics that sum them up."""

from ...confusion_matrix import averages, disease, edited, error_costs, predictions
from ...confusion_matrix.averages import AverageSettings
from ...confusion_matrix.disease import DiseaseSettings
from ...confusion_matrix.edited import MatrixSettings, MetricSettings, OutcomeSettings
from ...confusion_matrix.error_costs import StakesSettings
from ...confusion_matrix.predictions import PredictionSettings
from ...course.lesson import Lesson, Step
from .exercises import choosing, metrics, reading
from .quiz import FOUR_OUTCOMES_QUIZ, METRICS_QUIZ, RARE_DISEASE_QUIZ, WHICH_ERROR_HURTS_QUIZ

THE_MATRIX_STEP = Step(
    "The matrix",
    MatrixSettings,
    edited.run,
    reading.READING,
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
    reading.OUTCOMES,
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
    metrics.METRICS,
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

RARE_DISEASE_STEP = Step(
    "Rare disease",
    DiseaseSettings,
    disease.run,
    choosing.RARE_DISEASE,
    quiz=RARE_DISEASE_QUIZ,
    minutes=2,
)

AVERAGES_STEP = Step(
    "Averages",
    AverageSettings,
    averages.run,
    choosing.AVERAGES,
    terms={
        "macro average": "The ordinary average of a metric over the classes. A rare class counts "
        "as much as a common one.",
        "weighted average": "An average of a metric over the classes, in which a class with more "
        "cases counts more.",
        "micro average": "A metric that is worked out only once, after adding up the true "
        "positives, false positives and false negatives of all the classes.",
    },
    minutes=3,
)

REAL_PREDICTIONS_STEP = Step(
    "Real predictions", PredictionSettings, predictions.run, choosing.PREDICTIONS
)

WHICH_ERROR_HURTS_STEP = Step(
    "Which error hurts",
    StakesSettings,
    error_costs.run,
    choosing.STAKES,
    quiz=WHICH_ERROR_HURTS_QUIZ,
    minutes=3,
)

LESSON = Lesson(
    path="confusion_matrix",
    title="Confusion matrix",
    icon="grid_view",
    learn="how to see which mistakes a model makes, and how to measure them",
    step_parameter="matrix_step",
    steps=(
        THE_MATRIX_STEP,
        FOUR_OUTCOMES_STEP,
        METRICS_STEP,
        RARE_DISEASE_STEP,
        AVERAGES_STEP,
        REAL_PREDICTIONS_STEP,
        WHICH_ERROR_HURTS_STEP,
    ),
    recap=(
        "A [[confusion matrix]] counts cases by their actual class and their predicted class. The "
        "right predictions are on the diagonal, and every other cell is one kind of mistake.",
        "[[Precision]] is the share of the positive predictions that are right. [[Recall]] is the "
        "share of the positive cases that the model finds.",
        "When a class is rare, a useless model can have a high [[accuracy]]. Decide which mistake "
        "does more harm, and choose the metric that counts that mistake.",
    ),
    reading={
        "scikit-learn user guide: classification metrics": "https://scikit-learn.org/stable/modules/model_evaluation.html#classification-metrics",
        "scikit-learn example: drawing a confusion matrix": "https://scikit-learn.org/stable/auto_examples/model_selection/plot_confusion_matrix.html",
        "Google's Machine Learning Crash Course: classification": "https://developers.google.com/machine-learning/crash-course/classification",
    },
    credit="The numbers in the organisms, rare disease and seven labels examples are from David "
    "Mertz's course “Beginning Machine Learning with scikit-learn”.",
)

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH = ("The matrix", "Four outcomes", "matrix-precision", "matrix-better-test", "Quiz")
WHOLE_PATH = (
    "matrix-read-a-cell",
    "matrix-switch-positive",
    "matrix-precision",
    "matrix-recall",
    "matrix-false-alarm-rate",
    "matrix-harmonic-mean",
    "matrix-better-test",
    "matrix-more-humans",
    "matrix-least-trusted-digit",
    "matrix-safe-videos",
    "Recap",
    "Quiz",
)
