"""What the page shows of projecting on an axis."""

from core.course.lesson import Step
from core.lessons.features.axis import charts, words
from core.lessons.features.axis.experiment import (
    AxisResult,
    AxisSettings,
    ThinResult,
    ThinSettings,
    run_axis,
    run_thin,
)
from core.lessons.features.axis.scripts import axis_script, thin_script
from core.wording import percent
from ui.cache import shared
from ui.controls import controls
from ui.course import on_screen
from ui.layout import captioned_pair, figure, figure_row, workbench
from ui.lessons.features.common import CROSS_VALIDATED, before
from ui.live import live
from ui.text import fold, notice, prose, show_code


def show_axis(result: AxisResult) -> None:
    angles = live(result.turned, result.settings, "axis_angle")
    with figure_row():
        figure("Variance kept", angles.text(lambda each: percent(each.yours.kept)))
        if result.settings.axis_reveal:
            figure("PCA keeps", angles.text(lambda each: percent(each.best.kept)))
    captioned_pair(
        (
            angles.picture(charts.axis_picture),
            "A line joins each grey point to its projection.",
        ),
        (
            angles.picture(charts.spread_picture),
            "This histogram shows how the projections spread.",
        ),
    )


def show_thin(result: ThinResult) -> None:
    with figure_row():
        figure("Variance kept", percent(result.shadows.kept))
        figure("Accuracy with this component", percent(result.accuracy), CROSS_VALIDATED)
        figure("Accuracy with both components", percent(result.accuracy_with_both))
    captioned_pair(
        (
            charts.thin_picture(result, before(run_thin)),
            "The marks on the solid line are the projections.",
        ),
        (
            charts.thin_spread_picture(result),
            "The more the classes overlap, the harder they are to tell apart.",
        ),
    )


def turn_an_axis(step: Step) -> None:
    prose("""
        Tall people usually have long arms, so one number for size can replace both height and arm
        length. This is called [[dimensionality reduction]].

        Here each point has two features, and your axis is a line that you can turn. A point's
        [[projection]] is the nearest place on that line. One number, its position on the axis, now
        describes the point. A good axis keeps most of the points' spread, or [[variance]]. A method
        called [[PCA]] (principal component analysis) finds the axis that keeps the most. That axis
        is called the first [[principal component]].
    """)
    with workbench(step):
        reveal = [] if on_screen.is_hidden("Show PCA's axis") else ["axis_reveal"]
        settings = controls(AxisSettings, "axis_angle", *reveal, more=("axis_seed",))
        result = shared(run_axis, settings)
        show_axis(result)
        notice(words.on_axis(result))
    with fold("How “Variance kept” is calculated"):
        prose(words.variance_sum(result))
    show_code(axis_script(settings), "turn_an_axis.py")


def what_pca_misses(step: Step) -> None:
    prose("""
        These points form two classes, which lie side by side in two bands. With both features,
        they are easy to separate. Now we keep only one [[principal component]], so a
        [[logistic regression]] gets only the [[projection]] of each point on that axis.

        [[PCA]] is [[unsupervised]]: it chooses its components without looking at the labels.
        Compare the variance that a component keeps with the accuracy that it gives.
    """)
    with workbench(step):
        settings = controls(ThinSettings, "thin_component", "thin_length", more=("thin_seed",))
        result = shared(run_thin, settings)
        show_thin(result)
        notice(words.on_thin(result))
    with fold("How to check that PCA has kept what you need"):
        prose("""
            The number of components is a [[hyperparameter]], so choose it by [[cross-validation]].
            Also compare the result with a model that uses no PCA.

            If you want the directions that separate the classes, try scikit-learn's
            `LinearDiscriminantAnalysis`. It looks at the labels, so put it inside the [[pipeline]].
        """)
    show_code(thin_script(settings), "what_pca_misses.py")
