"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ...confusion_matrix.averages import Averaged, labels_in
from ...confusion_matrix.counts import Matrix
from ...confusion_matrix.disease import Screening
from ...confusion_matrix.error_costs import Stakes
from ...confusion_matrix.predictions import CountedColumns, Predictions
from ...examples.cells import fill_example
from ...examples.reading import pair_lines, read_lines
from ...tables import Table

_BOTH_WAYS = "confusion_matrix/metrics_both_ways"


def _typed(matrix: Matrix) -> dict[str, object]:
    return {"classes": list(matrix.classes), "counts": [list(row) for row in matrix.counts]}


def accuracy_script(matrix: Matrix, *, transposed: bool) -> str:
    return fill_example("confusion_matrix/accuracy", predicted_in_rows=transposed, **_typed(matrix))


def outcomes_script(matrix: Matrix, positive: int) -> str:
    name = matrix.classes[positive]
    return fill_example("confusion_matrix/outcomes", positive_class=name, **_typed(matrix))


def metrics_script(matrix: Matrix, positive: int) -> str:
    return fill_example(_BOTH_WAYS, positive_class=matrix.classes[positive], **_typed(matrix))


def disease_script(result: Screening) -> str:
    return fill_example(
        "confusion_matrix/rare_disease",
        found=result.settings.disease_found,
        missed=result.settings.disease_missed,
        false_alarms=result.settings.disease_alarms,
    )


def averages_script(result: Averaged) -> str:
    return fill_example(
        "confusion_matrix/averages",
        y_true=labels_in(result.settings.average_actual),
        y_pred=labels_in(result.settings.average_predicted),
        metric=result.settings.average_metric,
        undefined_as_zero=result.settings.average_zero,
    )


def digits_script(result: Predictions) -> str:
    return fill_example("confusion_matrix/real_predictions", positive_class=result.positive)


def file_script(table: Table, columns: CountedColumns, result: Predictions) -> str:
    return fill_example(
        "confusion_matrix/real_predictions",
        {"Data": f"{read_lines(table)}\n{pair_lines(columns.pair)}"},
        classes=list(result.matrix.classes),
        positive_class=result.matrix.classes[result.positive],
    )


def stakes_script(result: Stakes) -> str:
    return fill_example(
        "confusion_matrix/which_error_hurts",
        job=result.settings.stakes_story,
        extra_weight=result.settings.stakes_eagerness,
    )
