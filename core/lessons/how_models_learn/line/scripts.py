"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import LineSettings


def line_script(settings: LineSettings) -> str:
    return fill_example(
        "how_models_learn/fit_a_line", slope=settings.line_slope, height=settings.line_height
    )
