"""The steps on projecting on an axis, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import ACCURACY, KEPT, POINTS
from .exercises import AXIS_EXERCISES, THIN_EXERCISES
from .experiment import AxisSettings, ThinSettings, run_axis, run_thin
from .words import AXIS, HISTOGRAM

TURN_AN_AXIS_STEP = Step(
    "Turn an axis",
    AxisSettings,
    run_axis,
    AXIS_EXERCISES,
    beats=(
        Beat(
            "Tall people usually have long arms, so one number for size can replace both height "
            "and arm length. This is called [[dimensionality reduction]]. Each of these points has "
            "two features, and we want to replace them with one.",
            shows=(POINTS,),
        ),
        Beat(
            "Your axis is a line through the points. A point's [[projection]] is the nearest place "
            "on that line. One number, its position on the axis, now describes the point.",
            shows=(POINTS, AXIS),
        ),
        Beat(
            "The grey lines show the information that you lose. **Turn your axis.** When the grey "
            "lines get shorter, the projections spread out more.",
            shows=(POINTS, AXIS, "axis_angle"),
        ),
        Beat(
            "A good axis keeps most of the points' spread, which is measured by their "
            "[[variance]]. The more the projections spread out, the more of it your axis keeps.",
            shows=(POINTS, AXIS, "axis_angle", KEPT.label),
        ),
        Beat(
            "A method called [[PCA]] calculates the axis that keeps the most variance. It has no "
            "need to try one angle after another."
        ),
    ),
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

WHAT_PCA_MISSES_STEP = Step(
    "What PCA misses",
    ThinSettings,
    run_thin,
    THIN_EXERCISES,
    beats=(
        Beat(
            "These points form two classes, which lie side by side in two bands. With both "
            "features, they are easy to separate.",
            shows=(POINTS,),
        ),
        Beat(
            "Now we keep only one [[principal component]], so a logistic regression gets only the "
            "projection of each point on that axis.",
            shows=(POINTS, AXIS),
        ),
        Beat(
            "PCA is [[unsupervised]]: it chooses its components without looking at the labels. "
            "When the bands are long, the first component lies along them.",
            shows=(POINTS, AXIS, KEPT.label),
        ),
        Beat(
            "This [[histogram]] counts the projections of each class. With long bands, the first "
            "component keeps most of the variance. But the two classes overlap along it, so the "
            "model does little better than guessing.",
            shows=(HISTOGRAM, KEPT.label, ACCURACY.label),
        ),
    ),
    recap=(
        Beat(
            "[[PCA]] replaces many features with a few components that keep the most variance. It "
            "never looks at the target, so use held-out rows to check that the model still "
            "predicts well.",
            shows=(POINTS, AXIS, KEPT.label, ACCURACY.label),
        ),
    ),
    minutes=2,
)
