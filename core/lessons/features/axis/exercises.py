"""Exercises and quiz questions on projecting on an axis."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Explain, Goal, Judgement, Predict, Watch
from ....wording import percent, points_between
from .experiment import SECOND, AxisResult, AxisSettings, ThinResult, ThinSettings, run_thin

_CLOSE_ENOUGH = 0.005  # about 4° either way, which a finger can hit


def _judge_axis(result: AxisResult) -> Judgement:
    now = f"Your axis keeps {percent(result.yours.kept)} of the variance."
    if result.shortfall <= _CLOSE_ENOUGH:
        return Judgement(True, now)
    shortfall = points_between(result.best.kept, result.yours.kept)
    return Judgement(False, f"{now} The best one keeps {shortfall} more.")


AXIS: Exercises[AxisSettings, AxisResult] = (
    Goal(
        id="pca-turn",
        title="Find the best axis",
        setup=AxisSettings(),
        free=("axis_angle",),
        hides=("Show PCA's axis",),
        question="Use **Angle** to turn your axis. Make **Variance kept** as large as you can.",
        hint="Turn your axis until it lies along the points, so that the grey lines are short.",
        judge=_judge_axis,
        solve=lambda result: replace(result.settings, axis_angle=round(result.best.angle)),
        explanation=lambda result: (
            f"The best axis lies along the points, at {result.best.angle:.0f}°, and it keeps "
            f"{percent(result.best.kept)}. PCA calculates this axis directly. Switch on **Show "
            "PCA's axis** to compare it with yours."
        ),
    ),
    Compute(
        id="pca-right-angle",
        title="Work out the other axis",
        setup=AxisSettings(axis_angle=140),
        free=("axis_reveal",),
        question="Imagine a second axis at a right angle (90°) to your axis. What share of the "
        "variance would the second axis keep? Work it out without turning your axis.",
        hint="The grey lines show what your axis loses. They point along the second axis.",
        answer=lambda result: 1 - result.yours.kept,
        from_screen=lambda result: 1 - round(result.yours.kept, 3),
        share=True,
        tolerance=0.006,
        slips={
            "That is what your own axis keeps. The second axis keeps what your axis loses.": (
                lambda result: result.yours.kept
            ),
            "That is what PCA's axis loses. Use the figure for your own axis.": lambda result: (
                1 - result.best.kept
            ),
        },
        explanation=lambda result: (
            "Together, the two axes keep all of the variance. So the second axis keeps 100% − "
            f"{percent(result.yours.kept)} = **{percent(1 - result.yours.kept)}**."
        ),
    ),
)

THIN: Exercises[ThinSettings, ThinResult] = (
    Predict(
        id="pca-second",
        title="Try the other component",
        setup=ThinSettings(),
        then=ThinSettings(thin_component=SECOND),
        question="The second component keeps much less of the variance than the first. What is "
        "the accuracy when the model gets only the **second** component?",
        hint="The second component is at a right angle to the first. Imagine the projections of "
        "each class on it.",
        right="It is above 95%",
        wrong={
            "It is below 50%": (
                "A component with less variance is not always less useful. Look at the histogram: "
                "do the two classes overlap?"
            ),
            "It is the same as with the first": (
                "The second component points in another direction, across the two bands. Look at "
                "the histogram: do the two classes overlap?"
            ),
            "It is about 75%": (
                "That would happen if the classes partly overlapped along this component. Look at "
                "the gap between them in the histogram."
            ),
        },
        claim=lambda before, after: after.accuracy > 0.95 and after.shadows.kept < 0.25,
        watch=(
            Watch("Variance kept", lambda result: percent(result.shadows.kept)),
            Watch("Accuracy with this component", lambda result: percent(result.accuracy)),
        ),
        look_at="Each class along",
        explanation="The second component points across the two bands, so the classes are far "
        "apart in the histogram. PCA puts its components in order of variance. That is not always "
        "the order of how well they predict.",
    ),
    Explain(
        id="pca-stretch",
        title="Stretch the two classes",
        setup=ThinSettings(thin_length=0.5),
        free=("thin_length",),
        question="Here the first component predicts well. Raise **Stretch** in small steps. The "
        "gap between the classes never changes, so why does the accuracy suddenly fall?",
        hint="Watch the direction of the component. What does PCA know about the classes?",
        claim=lambda result: result.accuracy > 0.95 and run_thin(ThinSettings()).accuracy < 0.65,
        explanation="PCA never sees the labels. It only looks for the widest spread. While the "
        "bands are short, the widest spread runs from one class to the other. When the bands are "
        "long, the first component turns to lie along them. In that direction, the two classes do "
        "not differ.",
    ),
)
