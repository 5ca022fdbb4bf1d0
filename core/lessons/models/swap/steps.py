"""The steps on swapping estimators, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import SwapSettings, swap

ONE_INTERFACE_STEP = Step(
    "One interface",
    SwapSettings,
    swap,
    exercises.SWAPPING,
    terms={
        "decision region": "The part of a chart in which a model predicts one class. The border "
        "between two regions is called the decision boundary.",
        "nearest neighbours": "A model that finds the training rows that are most like a new row, "
        "and predicts the most common class among them.",
        "random forest": "A model that trains many decision trees, each on a different random "
        "sample of the training rows, and averages their answers.",
        "svm": "Short for support vector machine. This model puts its boundary between the "
        "classes, as far as it can from the training points on both sides.",
        "pipeline": "One model made of several steps: first the steps that prepare the features, "
        "and then an estimator. Every step learns from the training rows only.",
    },
    minutes=4,
)
