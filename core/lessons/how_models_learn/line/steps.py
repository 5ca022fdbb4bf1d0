"""The steps on fitting a line by hand, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import FIT_A_LINE_QUIZ
from .experiment import LineSettings, fit_by_hand

FIT_A_LINE_STEP = Step(
    "Fit a line",
    LineSettings,
    fit_by_hand,
    exercises.LINE,
    quiz=FIT_A_LINE_QUIZ,
    terms={
        "parameter": "A number that a model learns in training, such as the slope of a line.",
        "residual": "The actual value minus the predicted value. A penguin of 4,000 g that is "
        "predicted to have 3,700 g has a residual of 300 g.",
        "loss": "One number that says how badly a model fits its training examples, such as the "
        "MSE. Training looks for the parameters that give the lowest loss.",
        "least squares": "Choosing the parameters that give the lowest MSE on the training "
        "examples. In scikit-learn, LinearRegression does this.",
    },
    minutes=3,
)
