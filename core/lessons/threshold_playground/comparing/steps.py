"""The steps on comparing curves, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import CompareSettings

COMPARE = "Compare"

COMPARE_STEP = Step(COMPARE, CompareSettings, experiment.run, exercises.COMPARING)
