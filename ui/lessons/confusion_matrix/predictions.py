"""What the page shows of matrices of real predictions."""

from functools import partial

from core.charts.confusion_matrix import matrix_picture
from core.lessons.confusion_matrix.predictions import experiment, steps
from core.lessons.confusion_matrix.predictions.experiment import CountedColumns, Predictions
from core.lessons.confusion_matrix.words import MATRIX
from core.ml.metrics import ACCURACY, METRICS
from core.tables import YOUR_FILE, Table
from core.tables.roles import guess_actual, guess_prediction
from ui.cache import private, shared
from ui.lessons.confusion_matrix.common import class_table, metric_figures
from ui.stage.parts import Stage
from ui.tables.columns import TARGET, choose_role, role_row
from ui.tables.own_file import Notes, use_own_file
from ui.tables.target_picker import choose_positive

_WANTED = (
    "Bring one row for each case, with its **actual** class in one column and the **predicted** "
    "class in another."
)


def real_predictions(stage: Stage) -> None:
    is_own = stage.settings.matrix_data == YOUR_FILE
    stage.controls("matrix_data", *() if is_own else ("matrix_digit",))
    if not is_own:
        result = Predictions(shared(experiment.read_digits), stage.settings.matrix_digit)
        _show(stage, result)
        stage.code("real_predictions.py", steps.digits_script, result)
    elif own := use_own_file(_WANTED, _count_own_columns):
        _show(stage, own.result[1])
        script = partial(steps.file_script, own.file, *own.result)
        stage.code("real_predictions.py", script, reads=own.file)


def _show(stage: Stage, result: Predictions) -> None:
    drawn = result.drawn
    name = result.matrix.classes[result.positive]
    positive = drawn.classes.index(name) if stage.shows("matrix_digit") else None
    # On a phone, the usual box is too low for many classes with upright names.
    is_own = stage.is_exploring and stage.settings.matrix_data == YOUR_FILE
    height = 480 if is_own and len(drawn.classes) > 5 else None
    picture = partial(matrix_picture, drawn, positive=positive, height=height)
    stage.picture(MATRIX, picture, fills=not height)
    metric_figures(stage, result, ACCURACY, *METRICS)
    stage.remark(steps.on_predictions, result)
    stage.fold("Every metric for every class", class_table, result.matrix)


def _count_own_columns(table: Table) -> tuple[tuple[CountedColumns, Predictions], Notes]:
    row, below = role_row("matrix-columns")
    with row:
        actual = choose_role(
            "Actual column",
            table.columns,
            private(guess_actual, table),
            key=TARGET,
            question="Which column holds the actual classes, the right answers?",
            help="The right answer for each case.",
            below=below,
        )
        predicted = choose_role(
            "Predicted column",
            table.columns,
            private(guess_prediction, table, actual),
            key="predicted",
            question="Which column holds the classes that the model predicted?",
            help="The class that the model gave it.",
            below=below,
        )
    columns = private(experiment.count_columns, table, actual, predicted)
    classes, tip = columns.matrix.classes, "This is only a guess, so check it."
    with row:
        positive = choose_positive(table, actual, classes, default=columns.likely_positive, tip=tip)
    return (columns, columns.looking_for(positive)), columns.notes
