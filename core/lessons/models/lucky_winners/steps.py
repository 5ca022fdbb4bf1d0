"""The steps on why the best validation score flatters, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import LUCKY_WINNERS_QUIZ
from .experiment import FlatterySettings, measure_flattery

LUCKY_WINNERS_STEP = Step(
    "Lucky winners",
    FlatterySettings,
    measure_flattery,
    exercises.FLATTERY,
    quiz=LUCKY_WINNERS_QUIZ,
    minutes=3,
)
