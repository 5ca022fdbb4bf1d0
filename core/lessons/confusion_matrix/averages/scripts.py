"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import Averaged, labels_in


def averages_script(result: Averaged) -> str:
    return fill_example(
        "confusion_matrix/averages",
        y_true=labels_in(result.settings.average_actual),
        y_pred=labels_in(result.settings.average_predicted),
        metric=result.settings.average_metric,
        undefined_as_zero=result.settings.average_zero,
    )
