"""The steps on scaling, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import SCALING_QUIZ
from .experiment import ScalingSettings, run_scaling

SCALING_STEP = Step("Scaling", ScalingSettings, run_scaling, exercises.SCALING, quiz=SCALING_QUIZ)
