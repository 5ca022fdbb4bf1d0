"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ....examples.reading import pair_lines, read_lines
from ....tables import Table
from .experiment import CountedColumns, Predictions


def digits_script(result: Predictions) -> str:
    return fill_example("confusion_matrix/real_predictions", positive_class=result.positive)


def file_script(table: Table, columns: CountedColumns, result: Predictions) -> str:
    return fill_example(
        "confusion_matrix/real_predictions",
        {"Data": f"{read_lines(table)}\n{pair_lines(columns.pair)}"},
        classes=list(result.matrix.classes),
        positive_class=result.matrix.classes[result.positive],
    )
