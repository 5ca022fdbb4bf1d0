"""The steps on gradient descent, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import GRADIENT_DESCENT_QUIZ
from .experiment import DescentSettings, descend

GRADIENT_DESCENT_STEP = Step(
    "Gradient descent",
    DescentSettings,
    descend,
    exercises.DESCENT,
    quiz=GRADIENT_DESCENT_QUIZ,
    terms={
        "gradient descent": "A way to train a model. Change the parameters a little in the "
        "direction that lowers the loss fastest, and repeat this many times.",
        "gradient": "For each parameter, how steeply the loss rises when that parameter grows. "
        "The gradient points uphill, so gradient descent goes the opposite way.",
        "learning rate": "The number that the gradient is multiplied by, to give one step of "
        "gradient descent. If it is too low, training is slow. If it is too high, training "
        "diverges.",
        "diverge": "Training diverges when its steps are so long that the loss keeps growing "
        "instead of falling.",
        "scaling": "Shifting and stretching each feature to a similar range, usually around 0. "
        "Then no feature counts for more just because its numbers are large.",
    },
    minutes=4,
)
