"""The steps on projecting on an axis, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import AxisSettings, ThinSettings, run_axis, run_thin

TURN_AN_AXIS_STEP = Step(
    "Turn an axis",
    AxisSettings,
    run_axis,
    exercises.AXIS,
    terms={
        "projection": "The place on an axis that is nearest to a point. It is like the shadow of "
        "the point on the axis.",
        "pca": "Short for principal component analysis. This method finds the directions in which "
        "the data spreads the most. It never looks at the target.",
        "principal component": "One of the axes that PCA finds. The first component keeps the most "
        "variance. Each later one is at right angles to the earlier ones, and keeps as much of the "
        "remaining variance as it can.",
    },
)

WHAT_PCA_MISSES_STEP = Step("What PCA misses", ThinSettings, run_thin, exercises.THIN, minutes=2)
