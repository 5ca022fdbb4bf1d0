"""What the page shows of matrices of real predictions."""

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.course.lesson import Step
from core.lessons.confusion_matrix.predictions.experiment import (
    CountedColumns,
    Predictions,
    PredictionSettings,
    count_columns,
    read_digits,
)
from core.lessons.confusion_matrix.predictions.scripts import digits_script, file_script
from core.lessons.confusion_matrix.predictions.words import on_predictions
from core.lessons.confusion_matrix.words import READING_A_MATRIX
from core.ml.matrix import Matrix
from core.ml.metrics import ACCURACY, METRICS
from core.tables import YOUR_FILE, Table
from core.tables.roles import guess_actual, guess_prediction
from ui.cache import private, shared
from ui.chart import show
from ui.controls import controls, current
from ui.internals import DeltaGenerator
from ui.layout import figure_row, workbench
from ui.lessons.confusion_matrix.common import class_table, metric_figures
from ui.tables.columns import TARGET, choose_role, role_row
from ui.tables.own_file import Notes, use_own_file
from ui.tables.target_picker import choose_positive
from ui.text import lazy_fold, notice, prose, show_code

_WANTED = (
    "Bring one row for each case, with its **actual** class in one column and the **predicted** "
    "class in another."
)


def headline(matrix: Matrix, positive: int, *metrics: str, in_grid: bool = False) -> None:
    """Metrics side by side, in a row or in two columns."""
    with st.grid(2, min_column_width=110) if in_grid else figure_row():
        metric_figures(matrix, positive, *metrics)


def count_own_columns(table: Table) -> tuple[tuple[CountedColumns, Predictions], Notes]:
    row, below = role_row("matrix-columns")
    with row:
        actual = _choose_actual(table, below)
        predicted = _choose_predicted(table, actual, below)
    columns = private(count_columns, table, actual, predicted)
    classes, tip = columns.matrix.classes, "This is only a guess, so check it."
    with row:
        positive = choose_positive(table, actual, classes, default=columns.likely_positive, tip=tip)
    return (columns, columns.looking_for(positive)), columns.notes


def _show(result: Predictions) -> None:
    drawn = result.drawn
    positive = drawn.classes.index(result.matrix.classes[result.positive])
    is_small = len(drawn.classes) <= 3
    left, right = st.columns([3, 2], gap="medium")
    with left:
        show(matrix_picture(drawn, positive=positive, height=260 if is_small else 380))
        st.caption(READING_A_MATRIX)
    with right:
        headline(result.matrix, result.positive, ACCURACY, *METRICS, in_grid=True)
    notice(on_predictions(result))


def _choose_actual(table: Table, below: DeltaGenerator) -> str:
    return choose_role(
        "Actual column",
        table.columns,
        private(guess_actual, table),
        key=TARGET,
        question="Which column holds the actual classes, the right answers?",
        help="The right answer for each case.",
        below=below,
    )


def _choose_predicted(table: Table, actual: str, below: DeltaGenerator) -> str:
    return choose_role(
        "Predicted column",
        table.columns,
        private(guess_prediction, table, actual),
        key="predicted",
        question="Which column holds the classes that the model predicted?",
        help="The class that the model gave it.",
        below=below,
    )


def real_predictions(step: Step) -> None:
    is_own = current(PredictionSettings).matrix_data == YOUR_FILE
    data = (
        "Load a file of predictions to see their matrix."
        if is_own
        else "Here a simple model has learned to read handwritten digits, from 0 to 9. The matrix "
        "counts its predictions for [[held-out]] pictures, which it did not see in training."
    )
    prose(f"""
        Accuracy tells you how often a model is right. The confusion matrix also tells you which
        classes the model mixes up. {data} **Look for large counts outside the diagonal. Then choose
        a positive class to see its metrics.**
    """)
    if is_own:
        controls(PredictionSettings, "matrix_data")
        if not (own := use_own_file(_WANTED, count_own_columns)):
            return
        columns, result = own.result
        _show(result)
        script, file = file_script(own.file, columns, result), own.file
    else:
        with workbench(step):
            settings = controls(PredictionSettings, "matrix_data", "matrix_digit")
            result = Predictions(shared(read_digits), settings.matrix_digit)
            _show(result)
        script, file = digits_script(result), None
    lazy_fold("Every metric for every class", class_table, result.matrix)
    show_code(script, "real_predictions.py", reads=file)
