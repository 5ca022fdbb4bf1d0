"""The steps on the playground's linked views, and the terms that they teach."""

from ....course.lesson import Step
from .. import playground
from ..settings import PlaygroundSettings
from .exercises import (
    centres_balanced,
    centres_imbalanced,
    real_data,
    threshold_balanced,
    threshold_imbalanced,
)
from .exercises.quiz import THE_VIEWS_QUIZ

THE_VIEWS_STEP = Step(
    "The views",
    PlaygroundSettings,
    playground.run,
    (
        *threshold_balanced.EXERCISES,
        *centres_balanced.EXERCISES,
        *threshold_imbalanced.EXERCISES,
        *centres_imbalanced.EXERCISES,
        *real_data.EXERCISES,
    ),
    quiz=THE_VIEWS_QUIZ,
    terms={
        "out of fold": "A case's score is out of fold if the model that gave it was trained "
        "without that case. The cases are split into folds, and each fold is scored by a model "
        "that was trained on the other folds.",
    },
    minutes=2,
)
