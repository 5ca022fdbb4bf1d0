"""The step on made features, and the term that it teaches."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import HELD_OUT
from .exercises import MADE_EXERCISES, MADE_QUIZ
from .experiment import SQUARES, MadeSettings, run_made
from .words import BOUNDARY

MADE_FEATURES_STEP = Step(
    "Made features",
    MadeSettings,
    run_made,
    MADE_EXERCISES,
    beats=(
        Beat(
            "Each point has two features, x and y. In the shape called Rings, class A lies inside "
            "class B. The background shows the class that a model predicts at each place.",
            shows=(BOUNDARY,),
        ),
        Beat(
            "The model is a [[logistic regression]]. It multiplies each feature by a weight, and "
            "adds the results. With only x and y, its boundary between the classes is a straight "
            "line, which cannot separate two rings.",
            shows=(BOUNDARY, HELD_OUT.label),
        ),
        Beat(
            "If you know the length and width of a room, you can calculate its area. Making new "
            "features like this is called [[feature engineering]]. We can give the model a third "
            "feature, which is calculated from x and y."
        ),
    ),
    recap=(
        Beat(
            "Make a new feature if the model cannot draw the right boundary without it. With "
            "x² + y², a logistic regression can separate two rings.",
            shows=(BOUNDARY,),
            sets={"made_feature": SQUARES},
        ),
    ),
    quiz=MADE_QUIZ,
    terms={
        "feature engineering": "Changing features, or calculating new ones from them, so that a "
        "model can find the pattern. For instance, a room's length and width give its area.",
    },
)
