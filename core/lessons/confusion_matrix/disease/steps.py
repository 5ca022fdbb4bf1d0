"""The steps on the test for a rare disease, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .exercises import RARE_DISEASE_QUIZ
from .experiment import DiseaseSettings

RARE_DISEASE_STEP = Step(
    "Rare disease",
    DiseaseSettings,
    experiment.run,
    exercises.RARE_DISEASE,
    quiz=RARE_DISEASE_QUIZ,
    minutes=2,
)
