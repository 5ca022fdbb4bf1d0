"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import Descent


def descent_script(descent: Descent) -> str:
    return fill_example(
        "how_models_learn/gradient_descent",
        steps=descent.settings.descent_step,
        learning_rate=round(descent.rate, 12),
        scale_the_feature=descent.settings.descent_scaled,
    )
