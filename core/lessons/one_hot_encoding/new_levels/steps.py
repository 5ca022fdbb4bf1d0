"""The steps on levels that arrive after training, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import NEW_LEVELS_QUIZ
from .experiment import ArrivalSettings, encode_arrival

NEW_LEVELS_STEP = Step(
    "New levels", ArrivalSettings, encode_arrival, exercises.ARRIVALS, quiz=NEW_LEVELS_QUIZ
)
