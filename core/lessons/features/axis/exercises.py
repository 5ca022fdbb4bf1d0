"""Exercises on projecting on an axis."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Explain, Goal, Judgement, Predict
from ....wording import percent, points_between
from ..words import ACCURACY, KEPT, POINTS
from .experiment import SECOND, AxisResult, AxisSettings, ThinResult, ThinSettings, run_thin
from .words import AXIS, PCA_KEEPS, on_pca_axis

_CLOUD = (POINTS, AXIS)
_CLOSE_ENOUGH = 0.005  # about 4° either way, which a finger can hit


def _judge_axis(result: AxisResult) -> Judgement:
    now = f"Your axis keeps {percent(result.kept)} of the variance."
    if result.best.kept - result.kept <= _CLOSE_ENOUGH:
        return Judgement(True, now)
    shortfall = points_between(result.best.kept, result.kept)
    return Judgement(False, f"{now} The best one keeps {shortfall} more.")


AXIS_EXERCISES: Exercises[AxisSettings, AxisResult] = (
    Goal(
        id="pca-turn",
        title="Find the best axis",
        setup=AxisSettings(axis_seed=2),  # other points than in the beats
        shows=(*_CLOUD, KEPT.label, PCA_KEEPS.label, "axis_angle"),
        hides=(PCA_KEEPS.label,),
        question="Here is a new set of points. **Turn your axis**, until it keeps as much of their "
        "variance as it can.",
        hint="Turn your axis until it lies along the points, so that the grey lines are short.",
        judge=_judge_axis,
        solve=lambda result: replace(result.settings, axis_angle=round(result.best.angle)),
        explanation=on_pca_axis,
    ),
    Compute(
        id="pca-right-angle",
        title="Work out the other axis",
        setup=AxisSettings(axis_angle=140),
        shows=(*_CLOUD, KEPT.label),
        question="Imagine a second axis at a right angle (90°) to your axis. What share of the "
        "variance would the second axis keep?",
        hint="The grey lines show what your axis loses. They point along the second axis.",
        answer=lambda result: 1 - result.kept,
        from_screen=lambda result: 1 - round(result.kept, 3),
        share=True,
        tolerance=0.006,
        slips={
            "That is what your own axis keeps. The second axis keeps what your axis loses.": (
                lambda result: result.kept
            )
        },
        explanation=lambda result: (
            "Together, the two axes keep all of the variance. So the second axis keeps 100% − "
            f"{percent(result.kept)} = **{percent(1 - result.kept)}**."
        ),
    ),
)

THIN_EXERCISES: Exercises[ThinSettings, ThinResult] = (
    Predict(
        id="pca-second",
        title="Try the other component",
        setup=ThinSettings(),
        then=ThinSettings(thin_component=SECOND),
        shows=(*_CLOUD, KEPT.label, ACCURACY.label),
        watch=(KEPT, ACCURACY),
        question="The second component keeps much less of the variance than the first. What is "
        "the accuracy when the model gets only the **second** component?",
        hint="It is at a right angle to the first. Imagine each class's projections on it.",
        right="It is above 95%",
        wrong={
            "It is below 50%": "A component with less variance is not always less useful. On this "
            "one, the classes' projections do not overlap.",
            "It is the same as with the first": "The second component points in another "
            "direction, across the two bands.",
            "It is about 75%": "That would happen if the classes partly overlapped along this "
            "component. But there is a gap between their projections.",
        },
        claim=lambda before, after: after.accuracy > 0.95 and after.kept < 0.25,
        explanation="The second component points across the two bands, so the projections of the "
        "two classes lie apart.\n\nPCA puts its components in order of variance. That is not "
        "always the order of how well they predict.",
    ),
    Explain(
        id="pca-stretch",
        title="Stretch the two classes",
        setup=ThinSettings(thin_length=0.5),
        shows=(*_CLOUD, ACCURACY.label, "thin_length"),
        question="The model gets the first component. **Stretch the bands.** The gap between "
        "them never changes, so why does the accuracy fall?",
        hint="Watch the direction of the component. What does PCA know about the classes?",
        claim=lambda result: result.accuracy > 0.95 and run_thin(ThinSettings()).accuracy < 0.65,
        explanation="PCA only looks for the widest spread. When the bands are long, the first "
        "component turns to lie along them, and in that direction the classes do not differ.\n\n"
        "While the bands are short, the widest spread runs from one class to the other. PCA never "
        "sees the labels, so it cannot know which direction you need.",
    ),
)
