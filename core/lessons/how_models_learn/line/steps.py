"""The step on fitting a line by hand, and the terms that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from . import exercises
from .experiment import HandFit, LineSettings, fit_by_hand
from .words import ALL_SQUARES, LINE, LOSS, MISSES, SQUARES

_BEATS: Beats[HandFit] = (
    Beat(
        "How does a model learn? Start with a very simple one. Each dot is a real penguin, and "
        "those with longer flippers are usually heavier. The purple line is a model: it predicts a "
        "penguin's mass (its weight) from its flipper length.",
        shows=(LINE,),
    ),
    Beat(
        "Two numbers describe the line: its height, and its slope (how steep it is). Such numbers "
        "are called a model's [[parameters|parameter]]. **Change the height** until the line "
        "runs through the middle of the dots.",
        shows=(LINE, "line_height"),
    ),
    Beat(
        "How good is the line? Look at the large dots. Each orange line is a miss: the gap "
        "between a penguin's real mass and the mass that the model predicts.",
        shows=(LINE, MISSES),
    ),
    Beat(
        "Now each miss is the side of a square. A small miss makes a tiny square, and a large "
        "miss makes a huge one. A good line has small squares.",
        shows=(LINE, MISSES, SQUARES),
    ),
    Beat(
        "Every penguin has such a square. The average area of all the squares is called the "
        "[[loss]]. This one number says how badly the line fits, so a lower loss is better.",
        shows=(*ALL_SQUARES, LOSS.label),
    ),
)

FIT_A_LINE_STEP = Step(
    "Fit a line",
    LineSettings,
    fit_by_hand,
    exercises.EXERCISES,
    beats=_BEATS,
    keeps=("line_height",),
    recap=(
        Beat(
            "Training a line means finding the [[parameters|parameter]] with the lowest [[loss]].",
            shows=ALL_SQUARES,
        ),
    ),
    quiz=exercises.QUIZ,
    terms={
        "parameter": "A number that a model learns in training, such as the slope of a line.",
        "residual": "The actual value minus the predicted value. A penguin of 4,000 g that is "
        "predicted to weigh 3,700 g has a residual of 300 g.",
        "loss": "One number that says how badly a model fits its training examples, such as the "
        "average of its squared misses. Many models train by making their loss smaller.",
        "least squares": "Choosing the parameters that give the lowest MSE on the training "
        "examples. In scikit-learn, LinearRegression does this.",
    },
)
