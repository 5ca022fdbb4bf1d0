"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import BASELINE, Errors


def errors_script(errors: Errors) -> str:
    return fill_example(
        "how_models_learn/errors_in_grams",
        use_baseline=errors.settings.errors_model == BASELINE,
        mistake=errors.settings.errors_mistake,
        mistyped=errors.mistyped,
    )
