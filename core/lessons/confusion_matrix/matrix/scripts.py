"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ....ml.matrix import Matrix


def _typed(matrix: Matrix) -> dict[str, object]:
    return {"classes": list(matrix.classes), "counts": [list(row) for row in matrix.counts]}


def accuracy_script(matrix: Matrix, transposed: bool) -> str:
    return fill_example("confusion_matrix/accuracy", predicted_in_rows=transposed, **_typed(matrix))


def metrics_script(matrix: Matrix, positive: int) -> str:
    name = matrix.classes[positive]
    return fill_example("confusion_matrix/metrics_both_ways", positive_class=name, **_typed(matrix))
