"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import RidgeResult


def ridge_script(result: RidgeResult) -> str:
    return fill_example("how_models_learn/regularisation", power=result.fit.power)
