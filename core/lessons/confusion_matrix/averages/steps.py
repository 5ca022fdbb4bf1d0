"""The steps on averages over classes, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from . import exercises, experiment
from .experiment import AverageSettings
from .words import BARS

AVERAGES_STEP = Step(
    "Averages",
    AverageSettings,
    experiment.run,
    exercises.AVERAGES,
    beats=(
        Beat(
            "With three classes, a model has three values of [[F1]]: one with each class as the "
            "positive class. There are three ways to turn them into one number.",
            shows=(BARS,),
        ),
        Beat(
            "The [[macro average]] is their ordinary average. Every class counts the same, "
            "however few cases it has.",
            shows=(BARS, "Macro"),
        ),
        Beat(
            "In the [[weighted average]], a class with more cases counts more.",
            shows=(BARS, "Macro", "Weighted"),
        ),
        Beat(
            "The [[micro average]] first adds up TP, FP and FN over all the classes, and then "
            "works out F1 once. So every case counts the same.",
            shows=(BARS, "Macro", "Weighted", "Micro"),
        ),
    ),
    terms={
        "macro average": "The ordinary average of a metric over the classes. A rare class counts "
        "as much as a common one.",
        "weighted average": "An average of a metric over the classes, in which a class with more "
        "cases counts more.",
        "micro average": "A metric that is worked out only once, after adding up the true "
        "positives, false positives and false negatives of all the classes.",
    },
    minutes=2,
)
