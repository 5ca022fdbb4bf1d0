"""The step on gradient descent, and the terms that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from . import exercises
from .experiment import STEPS, Descent, DescentSettings, descend
from .words import DESCENT_LOSS, LINE, MAP

_LOSS = DESCENT_LOSS.label
_BEATS: Beats[Descent] = (
    Beat(
        "A computer can find a good line without your help. It starts with any line, such as a "
        "flat one. That line misses most penguins by a lot, so its loss is large.",
        shows=(LINE, _LOSS),
    ),
    Beat(
        "The computer changes the slope and the height a little, in the way that lowers the loss "
        "fastest. It repeats this step many times. This is called [[gradient descent]]. **Press "
        "Play**, and watch the line learn.",
        shows=(LINE, _LOSS, "descent_step"),
    ),
    Beat(
        "On this map, each place stands for one line, with its slope and its height. The loss is "
        "like a valley: it is lower where the colour is stronger. **Press Play**, and watch the "
        "same steps go downhill to the +.",
        shows=(MAP, _LOSS, "descent_step"),
        sets={"descent_step": 0},
    ),
    Beat(
        "We choose how long the steps are, with a number called the [[learning rate]]. At a rate "
        "of 0.10, the first three steps cover about half of the way.",
        shows=(MAP, _LOSS),
        sets={"descent_step": 3},
    ),
    Beat(
        "At a learning rate of 0.30, the steps are longer. Three of them are enough to get close "
        "to the bottom of the valley.",
        sets={"descent_rate": 0.3},
    ),
)

GRADIENT_DESCENT_STEP = Step(
    "Gradient descent",
    DescentSettings,
    descend,
    exercises.EXERCISES,
    beats=_BEATS,
    recap=(
        Beat(
            "[[Gradient descent]] finds the lowest loss in downhill steps, if the "
            "[[learning rate]] is not too high.",
            shows=(MAP,),
            sets={"descent_step": STEPS},
        ),
    ),
    quiz=exercises.QUIZ,
    terms={
        "gradient descent": "A way to train a model. Change the parameters a little in the "
        "direction that lowers the loss fastest, and repeat this many times.",
        "gradient": "For each parameter, how steeply the loss rises when that parameter grows. "
        "The gradient points uphill, so gradient descent goes the opposite way.",
        "learning rate": "A number that sets how long the steps of gradient descent are. If it is "
        "too low, training is slow. If it is too high, the loss grows instead of falling.",
        "diverge": "Training diverges when its steps are so long that the loss keeps growing "
        "instead of falling.",
        "scaling": "Shifting and stretching each feature to a similar range, usually around 0. "
        "Then no feature counts for more just because its numbers are large.",
    },
    minutes=3.5,
)
