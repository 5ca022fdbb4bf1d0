"""What the page shows of the question whether scores are probabilities."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.calibration import experiment, scripts
from core.lessons.threshold_playground.calibration.charts import calibration_picture
from core.lessons.threshold_playground.calibration.experiment import (
    BINS,
    Calibration,
    CalibrationSettings,
    study_calibration,
)
from core.ml.cases import Cases
from core.wording import decimal, exact
from ui.cache import private, shared
from ui.chart import show
from ui.controls import control, control_row, current
from ui.course import on_screen
from ui.layout import figure, figure_row, workbench
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.text import meaning_of, notice, prose, show_code


def are_scores_probabilities(step: Step) -> None:
    prose("""
        Suppose that 100 people each get a score of 0.7. If about 70 of them really are ill, the
        score works as a probability. Scores that work like this are called [[calibrated]]. The
        [[Brier score]] is the average squared gap between a score and the truth (1 for a positive,
        0 for a negative), so lower is better. **Move the slider** to distort the scores, and watch
        which figures change.
    """)
    with workbench(step):
        scene = choose_data(CalibrationSettings)
        if scene is None:
            return
        if not scene.cases.sweep.looks_like_probabilities:
            notice("This step needs scores from 0 to 1, in which a higher score means positive.")
            return
        with control_row("CalibrationSettings"):
            control(CalibrationSettings, "score_power")
        power = current(CalibrationSettings).score_power
        result = private(study_calibration, scene.cases, power)
        before = on_screen.settings_before()
        show(calibration_picture(result, shared(experiment.run, before) if before else None))
        st.caption(
            f"The cases are sorted by score into up to {BINS} groups, and each dot is one group. "
            "Calibrated scores stay near the dashed line. A small group can be far off by chance."
        )
        with figure_row():
            figure("Brier score", decimal(result.brier_score), meaning_of("brier score"))
            figure("ROC AUC", decimal(result.roc_auc))
            figure("Threshold with fewest mistakes", exact(result.fewest_mistakes.threshold))
        if power != 1:
            notice(_change(scene.cases, result))
    show_code(scripts.calibration_script(scene.source, power), "calibration.py", reads=scene.file)


def _undistorted(cases: Cases) -> Calibration:
    return study_calibration(cases, 1)


def _change(cases: Cases, result: Calibration) -> str:
    before = private(_undistorted, cases)
    text = (
        f"With the original scores, the Brier score was {decimal(before.brier_score)} and the "
        f"threshold with fewest mistakes was {exact(before.fewest_mistakes.threshold)}. A power "
        "keeps the scores in the same order, and the AUC depends only on that order."
    )
    if decimal(before.roc_auc) != decimal(result.roc_auc):
        text += " The AUC moved here only because the computer rounded some scores into ties."
    return text
