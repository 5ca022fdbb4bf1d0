"""The steps on whether a better algorithm could win, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import RivalSettings

BETTER_ALGORITHM_STEP = Step("Better algorithm?", RivalSettings, experiment.run, exercises.RIVALS)
