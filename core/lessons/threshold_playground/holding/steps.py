"""The steps on whether a chosen threshold holds, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import HoldSettings

WILL_IT_HOLD_STEP = Step(
    "Will it hold?",
    HoldSettings,
    experiment.run,
    exercises.HOLDING,
    terms={
        "bootstrap": "A way to see how much a figure depends on luck. You pick cases from your "
        "data at random, with repeats allowed, and work out the figure again. Then you do that "
        "many times.",
    },
    minutes=3,
)
