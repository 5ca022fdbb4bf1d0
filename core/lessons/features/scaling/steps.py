"""The step on scaling."""

from ....course.beats import Beat
from ....course.lesson import Step
from ....ml.neighbours import NEIGHBOURS
from ..words import ACCURACY, BARS, POINTS
from .exercises import SCALING_EXERCISES, SCALING_QUIZ
from .experiment import ScalingSettings, run_scaling
from .words import STRETCHED

SCALING_STEP = Step(
    "Scaling",
    ScalingSettings,
    run_scaling,
    SCALING_EXERCISES,
    beats=(
        Beat(
            "Each point is a wine, made from one of three grapes. A wine has 13 "
            "[[features|feature]], which are chemical measurements. The chart shows two of them: "
            "proline and flavanoids.",
            shows=(POINTS, STRETCHED),
        ),
        Beat(
            f"To predict a wine's grape, [[nearest neighbours]] looks at the {NEIGHBOURS} closest "
            "wines. To compare two wines, it squares the difference in each feature. The sum of "
            "these squares is the squared distance."
        ),
        Beat(
            "With one unit equally long on both axes, we see the wines as the model does. Without "
            "scaling, two wines often differ by 300 in proline, and by 1 in flavanoids. The 300 "
            "counts far more, only because it is larger.",
            shows=(POINTS,),
        ),
        Beat(
            "Each bar is one feature's share of the squared distance, and unscaled proline has "
            "nearly all of it. [[Scaling]] shifts and stretches each feature, so that "
            "they all have the same spread.",
            shows=(BARS,),
        ),
    ),
    recap=(
        Beat(
            "A model sees only the numbers that you give it. Scale the features if the model "
            "measures distances.",
            shows=(POINTS, ACCURACY.label),
            sets={"scale_on": True},
        ),
    ),
    quiz=SCALING_QUIZ,
)
