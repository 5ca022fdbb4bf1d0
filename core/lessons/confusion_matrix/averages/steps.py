"""The steps on averages over classes, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import AverageSettings

AVERAGES_STEP = Step(
    "Averages",
    AverageSettings,
    experiment.run,
    exercises.AVERAGES,
    terms={
        "macro average": "The ordinary average of a metric over the classes. A rare class counts "
        "as much as a common one.",
        "weighted average": "An average of a metric over the classes, in which a class with more "
        "cases counts more.",
        "micro average": "A metric that is worked out only once, after adding up the true "
        "positives, false positives and false negatives of all the classes.",
    },
    minutes=3,
)
