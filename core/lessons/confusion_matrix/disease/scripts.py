"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import Screening


def disease_script(result: Screening) -> str:
    return fill_example(
        "confusion_matrix/rare_disease",
        found=result.settings.disease_found,
        missed=result.settings.disease_missed,
        false_alarms=result.settings.disease_alarms,
    )
