"""Exercises on principal component analysis."""

from dataclasses import replace
from itertools import accumulate

from ....course.exercise import (
    Compute,
    Exercises,
    Explain,
    Goal,
    Judgement,
    Predict,
    Watch,
)
from ....features.axis import (
    SECOND,
    AxisResult,
    AxisSettings,
    ThinResult,
    ThinSettings,
    run_thin,
)
from ....features.components import PcaResult, PcaSettings
from ....features.digits import PIXELS, DigitsResult, DigitsSettings, fewest_components
from ....wording import counted, percent, points_between
from ..remarks import written_share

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

_BUDGET = 0.7


def _add_up_shares(result: PcaResult) -> str:
    shares = result.shares[: result.components_for(_BUDGET)]
    return (
        f"It takes **{len(shares)}** components, because {' + '.join(map(percent, shares))} is "
        f"about {percent(sum(shares), 0)}. In scikit-learn, `PCA(n_components={_BUDGET})` finds "
        "this number for you."
    )


def _count_from_the_bars(result: PcaResult) -> int:
    running_totals = accumulate(round(share, 3) for share in result.shares)
    return sum(total < _BUDGET for total in running_totals) + 1


COMPONENTS: Exercises[PcaSettings, PcaResult] = (
    Predict(
        id="pca-scaled",
        title="Scale before PCA",
        setup=PcaSettings(),
        then=PcaSettings(pca_scale=True),
        question="We scale the features before PCA. What happens to the share of the variance in "
        "two components, and what happens to the accuracy?",
        hint="Without scaling, the first component is almost a copy of one feature. Why?",
        right="The share falls, and the accuracy rises",
        wrong={
            "The share falls, and the accuracy falls": (
                "A large variance does not always mean useful information. Before scaling, nearly "
                "all the variance came from proline. Look at how the grapes are separated now."
            ),
            "The share rises, and the accuracy rises": (
                "Two components already kept nearly all the variance. After scaling, every feature "
                "has the same variance, and two components cannot keep it all. Look at the bars."
            ),
            "Both figures stay the same": (
                "PCA looks for the largest spread, and scaling changes the spread of every "
                "feature. So PCA finds different components. Look at the bars."
            ),
        },
        claim=lambda before, after: after.kept < before.kept and after.accuracy > before.accuracy,
        watch=(
            Watch("Variance in two components", lambda result: written_share(result.kept)),
            Watch("Accuracy with two components", lambda result: percent(result.accuracy)),
        ),
        explanation="Before scaling, PCA mostly found proline, the feature with the largest "
        "numbers. Now the components mix many features. They keep a smaller share of the "
        "variance, but the chart of points shows that they separate the grapes much better.",
    ),
    Compute(
        id="pca-how-many",
        title="Count the components you need",
        setup=PcaSettings(pca_scale=True),
        question=f"How many components do you need to keep at least {percent(_BUDGET, 0)} of the "
        "variance?",
        hint="Each bar shows the share of one component. Add up the bars, starting at the top.",
        answer=lambda result: result.components_for(_BUDGET),
        from_screen=_count_from_the_bars,
        tolerance=0.1,
        slips={
            f"Add up those bars again. Their sum is a little below {percent(_BUDGET, 0)}.": (
                lambda result: result.components_for(_BUDGET) - 1
            )
        },
        explanation=_add_up_shares,
    ),
)

_READS_WELL = 0.95


def _judge_digits(result: DigitsResult) -> Judgement:
    count = result.settings.digit_components
    now = f"The accuracy is {percent(result.accuracy)} with {counted(count, 'component')}."
    if result.accuracy < _READS_WELL:
        return Judgement(False, f"{now} You need {percent(_READS_WELL, 0)}.")
    if count > fewest_components(_READS_WELL):
        return Judgement(False, f"{now} You can reach {percent(_READS_WELL, 0)} with fewer.")
    return Judgement(True, now)


DIGITS: Exercises[DigitsSettings, DigitsResult] = (
    Goal(
        id="pca-digits",
        title="Read digits with PCA",
        setup=DigitsSettings(),
        free=("digit_components", "digit_seed"),
        question=f"Reach a held-out accuracy of at least {percent(_READS_WELL, 0)}. Use as few "
        "components as you can.",
        hint="Find the place where the solid line becomes flat. Then change **Components** by one "
        "at a time.",
        judge=_judge_digits,
        solve=lambda result: replace(
            result.settings, digit_components=fewest_components(_READS_WELL)
        ),
        explanation=lambda result: (
            f"The model reaches {percent(_READS_WELL, 0)} with {result.settings.digit_components} "
            f"numbers instead of {PIXELS}. They keep {percent(result.kept, 0)} of the variance, so "
            "the rebuilt pictures are blurred. But most digits can be read without small details."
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
