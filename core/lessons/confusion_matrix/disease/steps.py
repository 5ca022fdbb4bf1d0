"""The step on the test for a rare disease."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import MATRIX
from . import exercises, experiment
from .experiment import PEOPLE, DiseaseSettings
from .words import ALARMS, MISSES, USELESS, USELESS_ACCURACY

RARE_DISEASE_STEP = Step(
    "Rare disease",
    DiseaseSettings,
    experiment.run,
    exercises.RARE_DISEASE,
    beats=(
        Beat(
            "A medical test makes predictions too, and its mistakes matter more. This test checks "
            f"{PEOPLE:,} people for a rare disease. The tiny dots are the many healthy people. The "
            "triangles are the few who are really ill.",
            shows=(MATRIX,),
        ),
        Beat(
            "The test is looking for ill people, so “ill” is called [[positive]], and “healthy” is "
            "called negative. Positive does not mean good. It names the thing that we are looking "
            "for.",
            shows=(MATRIX, "FN", "TP"),
        ),
        Beat(
            "The test tells some ill people that they are healthy, so they go home without "
            "treatment. Such a miss is called a [[false negative]]: the test says “negative”, and "
            "that is false.",
            shows=(MATRIX, "FN", MISSES),
        ),
        Beat(
            "A test can also tell a healthy person that they are ill. Such a false alarm is called "
            "a [[false positive]]. **Add some false alarms**, and see where those people go.",
            shows=(MATRIX, "FP", MISSES, ALARMS, "disease_alarms"),
        ),
    ),
    recap=(
        Beat(
            "When a class is rare, a useless model can have a high [[accuracy]]. Decide which "
            "mistake does more harm, and choose the metric that counts that mistake.",
            shows=(USELESS, USELESS_ACCURACY.label),
        ),
    ),
    quiz=exercises.RARE_DISEASE_QUIZ,
    minutes=3.5,
)
