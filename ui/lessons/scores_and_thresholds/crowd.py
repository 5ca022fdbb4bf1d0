"""What the page shows of a thousand cases."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.scores_and_thresholds import charts as scores_and_thresholds_charts
from core.lessons.scores_and_thresholds.crowd import charts as crowd_charts
from core.lessons.scores_and_thresholds.crowd import experiment, scripts, words
from core.lessons.scores_and_thresholds.settings import CrowdSettings
from core.lessons.scores_and_thresholds.tumours import CASES
from ui.cache import shared
from ui.chart import show
from ui.controls import controls, current
from ui.layout import figure_row, side_by_side, workbench
from ui.lessons.scores_and_thresholds.common import area, rate
from ui.live import live
from ui.text import notice, prose, show_code


def a_thousand_cases(step: Step) -> None:
    prose("""
        With many cases, there is no room for a mark each. So we pile up the tumours that have a
        similar radius into one bar. A chart of such bars is a [[histogram]]: a longer bar holds
        more cases. The benign bars stand on the bottom of the chart, and the malignant bars hang
        from the top.

        Raise the number of cases to 1000, and watch the marks turn into bars. Then move the
        threshold, and follow its star in all three charts.
    """)
    with workbench(step):
        settings = controls(CrowdSettings, "crowd_size", "crowd_threshold")
        cases = shared(experiment.gather, CrowdSettings(settings.crowd_size))
        result = live(cases.cut, settings, "crowd_threshold")
        show(result.picture(crowd_charts.histograms_picture))
        st.caption(
            "The Score axis is for the S-curve and the threshold (the solid line), not for the "
            "bars. Every case to the right of the star is predicted malignant. The strongly "
            "coloured parts of the bars are the mistakes."
        )
        side_by_side(
            result.picture(crowd_charts.whole_curve_picture, scores_and_thresholds_charts.ROC_AXES),
            result.picture(
                crowd_charts.whole_curve_picture, scores_and_thresholds_charts.PRECISION_RECALL_AXES
            ),
        )
        st.caption(
            f"With {CASES} cases, these are the curves that you traced. More cases make each move "
            "smaller. The dashed lines show what random scores would give."
        )
        with figure_row():
            rate("Recall", result, "recall")
            area("ROC AUC", result, "roc_auc")
            area("Average precision", result, "average_precision")
        notice(words.on_crowd(result.now))
    show_code(scripts.crowd_script(current(CrowdSettings)), "many_cases.py")
