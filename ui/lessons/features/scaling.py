"""What the page shows of scaling."""

from core.course.lesson import Step
from core.lessons.features.rows import WINES
from core.lessons.features.scaling import charts, words
from core.lessons.features.scaling.experiment import ScalingResult, ScalingSettings, run_scaling
from core.lessons.features.scaling.scripts import scaling_script
from core.ml.neighbours import NEIGHBOURS
from core.wording import percent
from ui.controls import controls, current
from ui.layout import captioned_pair, figure, figure_row, workbench
from ui.lessons.features.common import CROSS_VALIDATED, before, run_on_chosen_data
from ui.text import fold, notice, prose, show_code


def show_scaling(result: ScalingResult) -> None:
    with figure_row():
        figure("Cross-validated accuracy", percent(result.accuracy), CROSS_VALIDATED)
        guessing = "The accuracy of always predicting the most common class."
        figure("Accuracy of guessing", percent(result.examples.commonest_share), guessing)
    captioned_pair(
        (
            charts.distance_picture(result, before(run_scaling)),
            "A feature with a longer bar counts for more.",
        ),
        (
            charts.plane_picture(result),
            "Each point is a row. Neither axis is stretched.",
        ),
    )


def scaling(step: Step) -> None:
    on_wines = current(ScalingSettings).features_data == WINES
    wines = """Each row here is a wine, and its [[features|feature]] are chemical measurements, such
        as proline. The model predicts which of three grapes the wine was made from."""
    prose(f"""
        {wines if on_wines else "The model predicts the target from your features."}
        [[Nearest neighbours]] does this by looking at the {NEIGHBOURS} closest rows.

        To compare two rows, it squares the difference in each feature. The sum of these squares is
        the squared distance. So a difference of 300 grams counts far more than one of 2 metres,
        only because 300 is larger. [[Scaling]] gives every numeric feature the same spread.
    """)
    with workbench(step):
        units = ["scale_divisor"] if on_wines else []
        settings = controls(ScalingSettings, "scale_on", "features_data", more=units)
        result, own = run_on_chosen_data(run_scaling, settings)
        if result:
            show_scaling(result)
            notice(words.on_scaling(result))
    with fold("How scaling works, and which models need it"):
        prose("""
            The standard deviation of a feature is the usual measure of its spread. It is the square
            root of the [[variance]]. To scale a value, subtract the feature's mean, and divide by
            its standard deviation. With a mean of 50 and a standard deviation of 10, the value 70
            becomes (70 − 50) ÷ 10 = 2. Both numbers are learned from the training rows only.

            Nearest neighbours, [[SVMs|svm]], [[k-means]] and neural networks usually need scaling,
            and it often helps logistic regression. Trees and forests do not need it. They ask about
            one feature at a time, so only the order of its values matters.
        """)
    if result:
        show_code(scaling_script(settings, own), "scaling.py", reads=own.file if own else None)
