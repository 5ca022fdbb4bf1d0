"""The step on two principal components."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import ACCURACY, BARS, KEPT, POINTS
from .exercises import PCA_EXERCISES, PCA_QUIZ
from .experiment import PcaSettings, run_pca

PCA_STEP = Step(
    "PCA",
    PcaSettings,
    run_pca,
    PCA_EXERCISES,
    beats=(
        Beat(
            "The wines have 13 features, too many to draw in one chart. PCA finds the axis that "
            "keeps the most variance. Then it finds the best axis at a right angle to that one, "
            "and so on. These are the [[principal components|principal component]].",
            shows=(BARS,),
        ),
        Beat(
            "Each bar is the share of the variance that one component keeps. Without scaling, the "
            "first two components keep almost all of it.",
            shows=(BARS, KEPT.label),
        ),
        Beat(
            "We keep only those two, so each wine becomes two numbers that we can draw. "
            "[[Nearest neighbours]] then predicts the grape from those two numbers. It does well "
            "only if the three grapes lie apart.",
            shows=(POINTS, KEPT.label, ACCURACY.label),
        ),
    ),
    quiz=PCA_QUIZ,
    minutes=2,
)
