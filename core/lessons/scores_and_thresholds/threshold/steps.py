"""The steps on scores and a threshold on twenty tumours, and the terms that they teach."""

from ....course.lesson import Step
from ..cuts import cut_at_threshold, score_new_tumour
from ..settings import CutSettings, RadiusSettings
from . import exercises
from .exercises import A_THRESHOLD_QUIZ

SCORES_STEP = Step(
    "Scores",
    RadiusSettings,
    score_new_tumour,
    exercises.SCORES,
    terms={
        "score": "A number that a model gives to each case. The higher the score, the more the "
        "case looks like a positive one.",
        "logistic regression": "A model that turns a case's features into a score between 0 and 1, "
        "along an S-shaped curve. Despite its name, it is used for classification.",
    },
)

A_THRESHOLD_STEP = Step(
    "A threshold",
    CutSettings,
    cut_at_threshold,
    exercises.THRESHOLD,
    quiz=A_THRESHOLD_QUIZ,
    terms={
        "threshold": "The number that turns a score into a prediction. A case is predicted "
        "positive when its score is at or above the threshold.",
    },
    minutes=2,
)

PRECISION_AND_RECALL_STEP = Step(
    "Precision and recall",
    CutSettings,
    cut_at_threshold,
    exercises.PRECISION_AND_RECALL,
    minutes=2,
)
