"""What the page shows of the question whether a better algorithm could win."""

from dataclasses import replace

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.algorithms import scripts
from core.lessons.threshold_playground.algorithms.experiment import (
    FRESH_PER_CLASS,
    Contest,
    RivalSettings,
    hold_contest,
)
from core.lessons.threshold_playground.curve_charts import roc_picture
from core.lessons.threshold_playground.settings import SIMULATED, data_part
from core.wording import decimal
from ui.cache import shared
from ui.chart import show
from ui.controls import control, control_row, current
from ui.layout import workbench
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.text import notice, prose, show_code
from ui.url import move_controls

_CLEAR_LEAD = 0.01  # an AUC on this many new cases is uncertain by less than this
_SHAPE = ("negative_center", "positive_center", "positive_spread")
_SHAPES = {
    "Well apart": (-1.0, 1.0, 1.0),
    "Almost the same": (0.0, 0.2, 1.0),
    "Different in width": (0.0, 0.2, 2.0),
}


def a_better_algorithm(step: Step) -> None:
    prose(f"""
        If ill and healthy people get similar test results, can a more flexible model tell them
        apart? A [[random forest]] averages many sets of yes-or-no questions about the feature.
        [[Nearest neighbours]] lets the most similar training cases vote. The flexible model and the
        logistic regression learn from the same cases, and then both score {2 * FRESH_PER_CLASS:,}
        new cases. **Make the two classes different in width**, and compare the AUC on new cases.
    """)
    with workbench(step):
        scene = choose_data(RivalSettings)
        if scene is None:
            return
        if scene.settings.data != SIMULATED:
            notice("""
                Choose **Simulated** above for this step. Only a simulation can make new cases, and
                only there is the best possible curve known.
            """)
            return
        with control_row("RivalSettings"):
            control(RivalSettings, "rival")
            control(RivalSettings, "rival_smoothing")
        _shape_buttons()
        settings = current(RivalSettings)
        data = replace(data_part(settings), flip_scores=False)
        result = shared(hold_contest, data, settings.rival, settings.rival_smoothing)
        picture, table = st.columns([5, 4], vertical_alignment="center")
        with picture:
            curves = {"Logistic": result.logistic.fresh, "Best possible": result.best_possible}
            show(roc_picture(curves | {settings.rival: result.rival.fresh}))
        table.markdown(_table(result))
        table.caption("The ROC curves are for the new cases. Only luck can beat the grey curve.")
        flipped = " This step does not flip the scores." if settings.flip_scores else ""
        notice(_verdict(result, settings) + flipped)
    show_code(scripts.contest_script(settings), "better_algorithm.py")


def _shape_buttons() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("Make the two classes:", width="content")
        for title, shape in _SHAPES.items():
            values = dict(zip(_SHAPE, shape, strict=True))
            st.button(title, size="medium", on_click=move_controls, args=(values,))


def _table(result: Contest) -> str:
    entrants = (("Logistic regression", result.logistic), (result.rival_name, result.rival))
    rows = [
        f"| {name} | {decimal(each.on_training)} | **{decimal(each.fresh.roc_auc)}** |"
        for name, each in entrants
    ]
    best = f"| Best possible | | **{decimal(result.best_possible.roc_auc)}** |"
    return "\n".join(
        ["| AUC on | Training cases | New cases |", "| --- | --: | --: |", *rows, best]
    )


def _verdict(result: Contest, settings: RivalSettings) -> str:
    if settings.positive_spread == 1:
        return (
            "On these data, the logistic regression already puts the cases in the best possible "
            "order. The other model can win only by luck, however well it does on its training "
            "cases."
        )
    if result.best_possible.roc_auc < result.logistic.fresh.roc_auc + _CLEAR_LEAD:
        return (
            "The classes differ in width, but the logistic regression is still almost as good as "
            "the best possible. So no other model can do much better here."
        )
    where = "at both ends" if settings.positive_spread > 1 else "in one part"
    shape = (
        f"The classes differ in width, so the best scores would be high {where} of the feature's "
        "range and low elsewhere. The S-curve of a logistic regression can only rise or only fall."
    )
    if result.rival.fresh.roc_auc > result.logistic.fresh.roc_auc + _CLEAR_LEAD:
        return f"**The more flexible model wins on new cases.** {shape}"
    return f"{shape} Even so, the more flexible model has no clear lead on new cases here."
