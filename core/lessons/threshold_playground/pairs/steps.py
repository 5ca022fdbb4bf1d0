"""The steps on what the AUC means, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import PairSettings

WHAT_AUC_MEANS_STEP = Step("What AUC means", PairSettings, experiment.run, exercises.PAIRS)
