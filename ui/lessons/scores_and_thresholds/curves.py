"""What the page shows of the two curves, traced case by case."""

from typing import Any

import streamlit as st

from core.charts.picture import Picture
from core.course.lesson import Step
from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.charts import row_picture
from core.lessons.scores_and_thresholds.curves import charts, scripts, words
from core.lessons.scores_and_thresholds.cuts import Cut
from core.lessons.scores_and_thresholds.settings import PrecisionRecallSettings, RocSettings
from core.lessons.scores_and_thresholds.tumours import CASES, PER_CLASS
from core.wording import decimal
from ui import bridge
from ui.chart import show
from ui.controls import control_row, controls, current
from ui.course import on_screen
from ui.layout import figure_row, workbench
from ui.lessons.scores_and_thresholds.common import area, before, on_tumours, rate
from ui.text import notice, prose, show_code
from ui.url import move_controls


def traced_row(cut: Cut, before: Cut | None) -> Picture:
    return row_picture(cut, before, tracing=True)


def tracing(name: str, last_move: str, row: Picture, curve: Picture) -> Any:
    """Draw a button that counts the setting `name` up, and what it changes.

    They stand close together, to fit on a phone. Returns the column beside the curve.
    """
    with st.container(gap="xxsmall"):
        with control_row("next-case"):
            is_finished = st.session_state[name] == CASES
            press: dict[str, Any] = {"on_click": _pass_one, "args": (name,)}
            st.button("Next case", type="primary", key="next-case", disabled=is_finished, **press)
            st.container(key="waits-last-move").markdown(last_move)
        show(row)
        left, right = st.columns([4, 5])
        bridge.mount("next_case")
    with left, st.container(key="traced-curve"):
        show(curve, width="content")
    return right


def _pass_one(name: str) -> None:
    move_controls({name: min(st.session_state[name] + 1, CASES)})


def roc_curve(step: Step) -> None:
    prose(f"""
        The [[ROC curve]] shows every threshold in one chart. Its height is the recall. Its other
        axis is the [[false positive rate]]: the share of benign tumours that are wrongly predicted
        malignant. If that happens to 3 of our {PER_CLASS} benign tumours, the rate is
        {decimal(3 / PER_CLASS, 1)}.

        Press **Next case** to lower the threshold past one tumour. The curve goes **up** for a
        malignant tumour (a triangle), and **right** for a benign one (a circle). The area under
        the finished curve is called the [[AUC]].
    """)
    traced = on_tumours(cuts.trace_roc, current(RocSettings), "roc_passed")
    cut, earlier = traced.now, before(cuts.trace_roc)
    with workbench(step):
        pictures = traced.picture(traced_row, earlier), traced.picture(charts.roc_picture, earlier)
        with tracing("roc_passed", words.on_roc_move(cut), *pictures):
            controls(RocSettings, "roc_passed")
            with figure_row():
                rate("Recall", traced, "recall")
                rate("False positive rate", traced, "fpr")
                if cut.finished:
                    area("ROC AUC", traced, "roc_auc")
            if cut.finished:
                notice(words.on_roc_area(cut, with_answer=not on_screen.is_hidden("ROC AUC")))
            else:
                st.caption(
                    "The grid has a row for each malignant tumour and a column for each benign "
                    "one. The star marks the threshold, on the curve and in the sorted row."
                )
    show_code(scripts.roc_script(), "roc_curve.py")


def precision_recall_curve(step: Step) -> None:
    prose("""
        The [[precision-recall curve]] is traced in the same way as the ROC curve, but it
        has other axes. Recall now goes from left to right, and the height is the precision. A good
        model stays near the top all the way. The area under this curve is called the
        [[average precision]].

        Each press of **Next case** lowers the threshold past one tumour. Watch what a malignant
        tumour (a triangle) and a benign one (a circle) do to the height of the curve.
    """)
    traced = on_tumours(cuts.trace_precision_recall, current(PrecisionRecallSettings), "pr_passed")
    cut, earlier = traced.now, before(cuts.trace_precision_recall)
    with workbench(step):
        in_row = traced.picture(traced_row, earlier)
        curve = traced.picture(charts.precision_recall_picture, earlier)
        with tracing("pr_passed", words.on_precision_recall_move(cut), in_row, curve):
            controls(PrecisionRecallSettings, "pr_passed")
            with figure_row():
                rate("Precision", traced, "precision")
                rate("Recall", traced, "recall")
                if cut.finished:
                    area("Average precision", traced, "average_precision")
            if cut.finished:
                notice(words.on_precision_recall_area(cut))
            else:
                st.caption(
                    "Each mark sits on the piece of the curve that its tumour added. The star "
                    "marks the threshold, on the curve and in the sorted row."
                )
    show_code(scripts.precision_recall_script(), "precision_recall_curve.py")
