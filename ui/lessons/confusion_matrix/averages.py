"""What the page shows of averages over classes."""

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.lessons.confusion_matrix.averages import charts, experiment, scripts, words
from core.lessons.confusion_matrix.words import MATRIX
from core.wording import decimal
from ui.lessons.confusion_matrix.common import warn
from ui.stage.parts import Stage


def three_averages(stage: Stage) -> None:
    if stage.is_exploring:
        _label_lists(stage)
    stage.controls("average_metric", more=("average_zero",))
    result = experiment.run(stage.settings)
    if result.problem:
        stage.picture(words.BARS, warn, result.problem, fills=False)
        return
    names = [name for name in ("Macro", "Weighted", "Micro") if stage.shows(name)]
    stage.picture(words.BARS, charts.averages_picture, result, names)
    stage.picture(MATRIX, matrix_picture, result.matrix)
    for name, value in result.averages.by_name.items():
        stage.figure(f"{name} average", decimal(value))
    stage.remark(words.on_averages, result)
    stage.fold(
        "Each average worked out, and which to report", words.about_averages, result.averages
    )
    stage.code("averages.py", scripts.averages_script, result)


def _label_lists(stage: Stage) -> None:
    """They need the whole width. Unlike a text area, a line is sent by pressing Enter."""
    with st.grid(2, min_column_width=340):
        for name in ("average_actual", "average_predicted"):
            spec = stage.step.controls[name]
            st.text_input(
                spec.label,
                key=name,
                help=spec.help,
                max_chars=experiment.MAX_LIST_LENGTH,
                autocomplete="off",
                persist_state="session",
            )
