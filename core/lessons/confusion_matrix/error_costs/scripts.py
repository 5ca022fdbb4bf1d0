"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import Stakes


def stakes_script(result: Stakes) -> str:
    return fill_example(
        "confusion_matrix/which_error_hurts",
        job=result.settings.stakes_story,
        extra_weight=result.settings.stakes_eagerness,
    )
