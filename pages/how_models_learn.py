"""How a model learns: a loss, errors in real units, gradient descent and regularisation."""

from core.lessons.how_models_learn.outline import LESSON
from ui.lessons.how_models_learn.descent import gradient_descent
from ui.lessons.how_models_learn.errors import errors_in_grams
from ui.lessons.how_models_learn.line import fit_a_line
from ui.lessons.how_models_learn.ridge import regularisation
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "Fit a line": fit_a_line,
        "Errors in grams": errors_in_grams,
        "Gradient descent": gradient_descent,
        "Regularisation": regularisation,
    },
)
