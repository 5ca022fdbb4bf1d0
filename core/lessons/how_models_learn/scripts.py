"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ...examples.cells import fill_example
from .descent.experiment import Descent
from .errors.experiment import BASELINE, Errors
from .lines import Line
from .ridge.experiment import RidgeResult


def line_script(line: Line) -> str:
    return fill_example("how_models_learn/fit_a_line", slope=line.slope, height=line.height)


def errors_script(errors: Errors) -> str:
    return fill_example(
        "how_models_learn/errors_in_grams",
        use_baseline=errors.settings.errors_model == BASELINE,
        mistake=errors.settings.errors_mistake,
        mistyped=errors.mistyped,
    )


def descent_script(descent: Descent) -> str:
    return fill_example(
        "how_models_learn/gradient_descent",
        steps=descent.settings.descent_step,
        learning_rate=round(descent.rate, 12),
        scale_the_feature=descent.settings.descent_scaled,
    )


def ridge_script(result: RidgeResult) -> str:
    return fill_example("how_models_learn/regularisation", power=result.fit.power)
