"""What the page shows of the costs of the two errors."""

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.charts.picture import Picture
from core.course.lesson import Step
from core.lessons.confusion_matrix.error_costs import experiment, scripts, words
from core.lessons.confusion_matrix.error_costs.charts import trade_picture
from core.lessons.confusion_matrix.error_costs.experiment import POSITIVE, Stakes, StakesSettings
from ui.cache import shared
from ui.chart import show
from ui.controls import controls
from ui.layout import figure_row, workbench
from ui.lessons.confusion_matrix.common import live_metric_figures
from ui.live import live
from ui.text import fold, notice, prose, show_code


def show_stakes(result: Stakes) -> None:
    """The matrix at the chosen class weight, beside precision and recall at every weight."""
    weights = live(lambda each: Stakes(each, result.matrices), result.settings, "stakes_eagerness")
    left, right = st.columns(2, gap="medium")
    with left:
        st.caption(f"{result.story.metric} is worked out from the outlined cells.")
        show(weights.picture(_stakes_matrix))
    with right:
        st.caption("The dashed line marks where your slider is.")
        show(weights.picture(trade_picture))
    with figure_row():
        live_metric_figures(weights, "matrix", POSITIVE, "Precision", "Recall", "Accuracy")
    notice(words.on_stakes(result))


def _stakes_matrix(result: Stakes) -> Picture:
    return matrix_picture(result.matrix, positive=POSITIVE, metric=result.story.metric, height=200)


def which_error_hurts(step: Step) -> None:
    prose("""
        One model looks for videos that are safe for children, so *safe* is its positive class. Its
        worst mistake is to call an unsafe video safe. That is a [[false positive]], so this model
        needs a high [[precision]]. Another model looks for a fatal disease. Its worst mistake is to
        miss an ill person. That is a [[false negative]], so this model needs a high [[recall]].

        If positive cases count more in training, a model predicts positive more often. **Move the
        slider, and watch one kind of mistake replace the other.**
    """)
    with workbench(step):
        settings = controls(StakesSettings, "stakes_story", "stakes_eagerness")
        result = Stakes(settings, shared(experiment.fit_every_eagerness, settings.stakes_story))
        show_stakes(result)
    with fold("Where do these numbers come from?"):
        prose("""
            The cases are made up. For each position of the slider, a new model is trained on half
            of them and tested on the other half. scikit-learn calls this setting `class_weight`.
            The next lesson shows a simpler way to make the same trade, with only one model.
        """)
    show_code(scripts.stakes_script(result), "which_error_hurts.py")
