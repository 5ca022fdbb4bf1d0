"""What the page shows of two principal components."""

from core.course.lesson import Step
from core.lessons.features.components import charts, words
from core.lessons.features.components.charts import recipe_picture
from core.lessons.features.components.experiment import PcaResult, PcaSettings, run_pca
from core.lessons.features.components.scripts import pca_script
from core.lessons.features.rows import WINES
from core.lessons.features.words import written_share
from core.wording import percent
from ui.chart import show
from ui.controls import controls, current
from ui.layout import captioned_pair, figure, figure_row, workbench
from ui.lessons.features.common import CROSS_VALIDATED, before, run_on_chosen_data
from ui.text import lazy_fold, notice, prose, show_code


def show_components(result: PcaResult) -> None:
    with figure_row():
        two = "The share of the variance that the first two components keep together."
        figure("Variance in two components", written_share(result.kept), two)
        figure("Accuracy with two components", percent(result.accuracy), CROSS_VALIDATED)
    captioned_pair(
        (
            charts.variance_picture(result, before(run_pca)),
            "Each bar is the share of the variance that one component keeps.",
        ),
        (
            charts.components_picture(result),
            "Each point is a row. The model does well if the classes lie apart.",
        ),
    )


def two_components(step: Step) -> None:
    on_wines = current(PcaSettings).features_data == WINES
    prose(f"""
        {"The wines have" if on_wines else "A table can have"} too many features to draw in one
        chart. [[PCA]] finds the axis that keeps the most [[variance]]. Then it finds the best axis
        at a right angle to the first one, and so on. These axes are called the
        [[principal components|principal component]].

        Here we keep only the first two components, so each row becomes two numbers that we can
        draw. [[Nearest neighbours]] then predicts the row's class from those two numbers.
    """)
    with workbench(step):
        settings = controls(PcaSettings, "pca_scale", "features_data")
        result, own = run_on_chosen_data(run_pca, settings)
        if result:
            show_components(result)
            notice(words.on_components(result))
    if result:
        lazy_fold("What the first component is made of", first_component, result)
        show_code(pca_script(settings, own), "two_components.py", reads=own.file if own else None)


def first_component(result: PcaResult) -> None:
    prose("""
        To calculate a component, PCA multiplies each feature by a weight and adds the results. The
        squares of the weights add up to 1, and these bars show those squares.

        The charts use all the rows. For the accuracy, PCA is fitted again on the training rows of
        each fold, so that nothing leaks.
    """)
    show(recipe_picture(result))
