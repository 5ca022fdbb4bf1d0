"""What several of this lesson's topics put on the page."""

import html
from typing import Any

import pandas as pd
import streamlit as st

from core.lessons.confusion_matrix.averages.experiment import AVERAGED, average
from core.lessons.confusion_matrix.formulas import Formula, Fraction, written
from core.lessons.confusion_matrix.words import label_of, on_undefined, why_undefined
from core.ml.matrix import Matrix
from core.ml.metrics import METRICS, measure
from core.wording import literal, short_names
from ui.course.on_screen import is_hidden
from ui.layout import figure
from ui.live import Live
from ui.text import meaning_of


def show_formulas(*formulas: Formula, outlined: bool = False) -> None:
    """Formulas that wrap on a phone. `outlined` frames a fraction as the picture does its cells."""
    style = "matrix-formulas outlined" if outlined else "matrix-formulas"
    st.html(f'<div class="{style}">{"".join(map(_chain, formulas))}</div>')


def _chain(formula: Formula) -> str:
    name, *working, value = map(_as_html, formula)
    steps = "".join(f"<span>= {part}</span>" for part in [*working, f"<b>{value}</b>"])
    return f"<div><b>{name}</b> {steps}</div>"


def _as_html(part: str | Fraction) -> str:
    if isinstance(part, str):
        return html.escape(part)
    return (
        f'<span class="fraction"><span>{html.escape(part.above)}</span>'
        f'<span role="img" aria-label="divided by"></span>'
        f"<span>{html.escape(part.below)}</span></span> "
    )


def metric_figures(matrix: Matrix, positive: int, *metrics: str) -> None:
    """A figure for each metric. The help of an undefined one gives the reason."""
    for metric in metrics:
        figure(metric, metric_text(matrix, metric, positive), _help(matrix, metric, positive))


def live_metric_figures(results: Live[Any], field: str, positive: int, *metrics: str) -> None:
    """The same, for the matrix in this field of a result that follows a slider."""
    for metric in metrics:
        value = results.text(_value_in, field, metric, positive)
        figure(metric, value, _help(getattr(results.now, field), metric, positive))


def metric_text(matrix: Matrix, metric: str, positive: int) -> str:
    return written(metric, measure(matrix, metric, positive))


def _value_in(result: Any, field: str, metric: str, positive: int) -> str:
    return metric_text(getattr(result, field), metric, positive)


def _help(matrix: Matrix, metric: str, positive: int) -> str:
    is_undefined = measure(matrix, metric, positive) is None
    return why_undefined(matrix, metric, positive) if is_undefined else meaning_of(metric)


def class_table(matrix: Matrix) -> None:
    """Every metric with each class as the positive one, and the three averages."""
    labels = [literal(name) for name in short_names(matrix.classes)]
    rows = [
        {"Cases": f"{cases:,}"} | {metric: _cell(matrix, metric, place) for metric in METRICS}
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


def _cell(matrix: Matrix, metric: str, positive: int) -> str:
    if is_hidden(label_of(matrix, metric, positive)):
        return "?"
    return metric_text(matrix, metric, positive)
