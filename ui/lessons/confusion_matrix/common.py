"""What several of this lesson's topics put on the page."""

from typing import Any

import pandas as pd
import streamlit as st

from core.lessons.confusion_matrix.averages.experiment import AVERAGED, average
from core.lessons.confusion_matrix.averages.words import on_undefined
from core.lessons.confusion_matrix.words import metric_text, why_undefined, written
from core.ml.matrix import OUTCOMES, Matrix
from core.ml.metrics import METRICS, measure
from core.wording import literal, short_names
from ui.live import Live
from ui.stage.parts import Stage
from ui.text import meaning_of


def warn(problem: str) -> None:
    """Stands in for a picture that can't be drawn."""
    st.warning(problem)


def outlined(stage: Stage) -> tuple[str, ...]:
    """The outcomes that the beat points at, such as "TP"."""
    return tuple(name for name in OUTCOMES if stage.shows(name, usually=False))


def metric_figures(stage: Stage, results: Any, *metrics: str) -> None:
    """Of one result, or of live ones. The help of an undefined metric gives the reason."""
    is_live = isinstance(results, Live)
    now = results.now if is_live else results
    for metric in filter(stage.shows, metrics):
        value = results.text(metric_text, metric) if is_live else metric_text(now, metric)
        is_defined = measure(now.matrix, metric, now.positive) is not None
        tip = meaning_of(metric) if is_defined else why_undefined(now.matrix, metric, now.positive)
        stage.figure(metric, value, tip)


def class_table(matrix: Matrix) -> None:
    """Every metric with each class as the positive one, and the three averages."""
    labels = [literal(name) for name in short_names(matrix.classes)]
    rows = [
        {"Cases": f"{cases:,}"} | {it: written(it, measure(matrix, it, place)) for it in METRICS}
        for place, cases in enumerate(matrix.actual_totals)
    ]
    averages = [average(matrix, metric) for metric in AVERAGED]
    for name in averages[0].by_name:
        labels.append(f"**{name} average**")
        rows.append({each.metric: written(each.metric, each.by_name[name]) for each in averages})
    table = pd.DataFrame(rows, index=labels).fillna("")
    st.table(table, border="horizontal", alt="Every metric for every class")
    for remark in filter(None, (on_undefined(matrix, each) for each in averages)):
        st.caption(remark)
    if matrix.total in matrix.actual_totals:
        st.caption(why_undefined(matrix, "Specificity", matrix.actual_totals.index(matrix.total)))
