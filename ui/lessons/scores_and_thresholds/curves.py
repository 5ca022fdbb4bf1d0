"""What the page shows of the two curves, traced case by case."""

from collections.abc import Callable

import streamlit as st

from core.charts.picture import Picture
from core.lessons.scores_and_thresholds.curves import charts, words
from core.lessons.scores_and_thresholds.cuts import Cut, cut_after
from core.lessons.scores_and_thresholds.scripts import curve_script
from core.lessons.scores_and_thresholds.tumours import CASES, twenty_tumours
from core.lessons.scores_and_thresholds.words import (
    AUC,
    AVERAGE_PRECISION,
    FALSE_NEGATIVES,
    FALSE_POSITIVES,
    FPR,
    PRECISION,
    RECALL,
)
from ui.cache import shared
from ui.live import Live, live, play_button
from ui.stage.parts import Stage
from ui.url import move_controls


def roc_curve(stage: Stage) -> None:
    extras = [
        it for it in (words.WHOLE, words.GUESSING, words.RIVAL) if stage.shows(it, usually=False)
    ]
    cuts = _trace(stage, "roc_passed", charts.roc_picture, *extras)
    stage.watched(RECALL, cuts, "recall")
    stage.watched(FPR, cuts, "false positive rate")
    for count in (FALSE_POSITIVES, FALSE_NEGATIVES):
        if stage.shows(count.label, usually=False):
            stage.watched(count, cuts)
    is_summed_up = cuts.now.finished and stage.shows(words.AREA)
    if is_summed_up:
        stage.watched(AUC, cuts, "auc")
    stage.remark(words.on_roc_area if is_summed_up else words.on_roc_move, cuts.now)
    stage.fold("What is the curve for?", str, words.ABOUT_THE_ROC_CURVE)
    stage.code("roc_curve.py", curve_script, "roc_curve")


def precision_recall_curve(stage: Stage) -> None:
    cuts = _trace(stage, "pr_passed", charts.precision_recall_picture)
    stage.watched(PRECISION, cuts, "precision")
    stage.watched(RECALL, cuts, "recall")
    if cuts.now.finished and stage.shows(words.AREA):
        stage.watched(AVERAGE_PRECISION, cuts, "average precision")
        stage.remark(str, words.AREA_OF_COLUMNS)
    else:
        stage.remark(words.on_precision_recall_move, cuts.now)
    stage.code("precision_recall_curve.py", curve_script, "precision_recall_curve")


def _trace(stage: Stage, name: str, draw: Callable[..., Picture], *extras: str) -> Live[Cut]:
    """The picture, and the controls of the setting `name`, which counts the cases passed."""
    stage.control(words.PLAY, play_button, stage.step.settings, name)
    if words.NEXT_CASE not in stage.named:  # a beat that asks for single cases has only that button
        stage.controls(name)
    stage.control(words.NEXT_CASE, _next_case, name)
    tumours = shared(twenty_tumours)
    cuts = live(lambda each: cut_after(getattr(each, name), tumours), stage.settings, name)
    gains = (words.AREA, *extras) if stage.shows(words.AREA) else extras
    stage.picture(words.CURVE, cuts.picture, draw, gains, getattr(stage.before, name, None))
    return cuts


def _next_case(name: str) -> None:
    def pass_one() -> None:
        move_controls({name: min(st.session_state[name] + 1, CASES)})

    is_finished = st.session_state[name] == CASES
    st.button(
        words.NEXT_CASE,
        "next-case",
        on_click=pass_one,
        disabled=is_finished,
        width="stretch",
    )
