"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ....examples.reading import DataFile, pair_lines
from .experiment import CountedColumns, Predictions


def digits_script(result: Predictions) -> str:
    return fill_example("confusion_matrix/real_predictions", positive_class=result.positive)


def file_script(file: DataFile, columns: CountedColumns, result: Predictions) -> str:
    return fill_example(
        "confusion_matrix/real_predictions",
        {"Data": f"{file.lines}\n{pair_lines(columns.pair)}"},
        classes=list(result.matrix.classes),
        positive_class=result.matrix.classes[result.positive],
    )
