"""What the page shows of the question whether a better algorithm could win."""

from dataclasses import replace

import streamlit as st

from core.charts.curves import ROC
from core.lessons.threshold_playground.algorithms import scripts, words
from core.lessons.threshold_playground.algorithms.experiment import RivalSettings, hold_contest
from core.lessons.threshold_playground.curve_charts import curves_picture
from core.lessons.threshold_playground.settings import SIMULATED, data_part
from ui.cache import shared
from ui.controls import control
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage
from ui.text import block, notice
from ui.url import move_controls

_SHAPE = ("negative_center", "positive_center", "positive_spread")
_SHAPES = {
    "Well apart": (-1.0, 1.0, 1.0),
    "Almost the same": (0.0, 0.2, 1.0),
    "Different in width": (0.0, 0.2, 2.0),
}
_ONLY_SIMULATED = (
    "Choose **Simulated** for this step. Only a simulation can make new cases, and only there is "
    "the best possible curve known."
)


@on_cases()
def a_better_algorithm(stage: Stage, scene: Scene) -> None:
    settings = stage.settings
    if settings.data != SIMULATED:
        stage.picture(words.CURVES, notice, _ONLY_SIMULATED, fills=False)
        return
    stage.control("rival_smoothing", control, RivalSettings, "rival_smoothing")
    stage.control("rival", control, RivalSettings, "rival", main=False)
    stage.control("shapes", _shape_buttons, main=False)
    data = replace(data_part(settings), flip_scores=False)
    result = shared(hold_contest, data, settings.rival, settings.rival_smoothing)
    curves = {"Logistic": result.logistic.fresh, "Best possible": result.best_possible}
    caption = "The ROC curves are for the new cases. Only luck can beat the grey curve."
    curves[settings.rival] = result.rival.fresh
    stage.picture(words.CURVES, curves_picture, ROC, curves, caption=caption)
    stage.picture(words.TABLE, block, 'class="facts"', words.table(result), fills=False)
    for watch in (words.LOGISTIC, words.RIVAL):
        stage.figure(watch.label, watch.text(result))
    flipped = " This step does not flip the scores." * settings.flip_scores
    stage.remark(lambda: words.verdict(result, settings) + flipped)
    stage.code("better_algorithm.py", scripts.contest_script, settings)


def _shape_buttons() -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("Make the two classes:", width="content")
        for title, shape in _SHAPES.items():
            values = dict(zip(_SHAPE, shape, strict=True))
            st.button(title, size="medium", on_click=move_controls, args=(values,))
