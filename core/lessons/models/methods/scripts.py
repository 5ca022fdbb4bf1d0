"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ..scripts import estimator_lines
from .experiment import FEW, MethodSettings


def method_script(settings: MethodSettings) -> str:
    return fill_example(
        f"models/{settings.family.lower().replace(' ', '_')}",
        {"Estimator": estimator_lines(settings.recipe)},
        few_rows=settings.method_rows == FEW,
    )
