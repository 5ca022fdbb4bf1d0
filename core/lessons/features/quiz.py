"""The questions that end the Features lesson."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question

_FEATURES = {  # a usual unit and the highest value in it, then a small unit and their ratio
    "Floor area": ("square metres", 150, "square centimetres", 10_000),
    "Distance to a station": ("kilometres", 9, "metres", 1_000),
    "Age": ("years", 60, "days", 365),
}


def _widest_feature(chance: Random) -> Problem:
    widest, lines = chance.choice(list(_FEATURES)), []
    for name, (usual_unit, highest, small_unit, ratio) in _FEATURES.items():
        unit, times = (small_unit, ratio) if name == widest else (usual_unit, 1)
        low, high = highest // 5, highest + chance.randrange(3)
        lines.append(f"- {name}: {low * times:,} to {high * times:,} {unit}")
    why = "The numbers in another feature are spread far more widely."
    return Choose(
        question="A website uses nearest neighbours to find similar flats. It does not scale these "
        "three features. Which one counts the most when it compares two flats?\n\n"
        + "\n".join(lines),
        right=widest,
        wrong={
            **{name: why for name in _FEATURES if name != widest},
            "All three count equally": "They would count equally only after scaling.",
        },
        explanation=f"{widest} has by far the largest differences between flats, because of its "
        "unit. The model sees only the numbers, so this feature decides which flats are near.",
    )


_MADE = {  # for each made feature: a situation in which it helps, and why
    "x · y": (
        "A shop sells posters that are x metres wide and y metres high. A poster costs extra when "
        "its area is over {} square metres. The model must predict which posters cost extra.",
        "is the area of a rectangle with sides x and y",
    ),
    "x² + y²": (
        "Each house lies x km east and y km north of a radio tower. Houses within {} km of the "
        "tower, in any direction, get a signal. The model must predict which houses get a signal.",
        "is the squared distance from the centre, in any direction",
    ),
    "x²": (
        "A machine cuts boards. Each board weighs y kg, and the error in its length is x mm, which "
        "is negative if it is too short. A board is rejected if it is more than {} mm too long or "
        "too short. The model must predict which boards are rejected.",
        "is large when x is far from 0 on either side, and it ignores y",
    ),
}


def _useful_feature(chance: Random) -> Problem:
    right = chance.choice(list(_MADE))
    situation, meaning = _MADE[right]
    return Choose(
        question=f"{situation.format(chance.randint(2, 6))} It is a logistic regression, and it "
        "already has x and y. Which new feature will help it the most?",
        right=right,
        wrong={
            **{
                name: f"The feature {name} {other}. That does not decide the class here."
                for name, (_, other) in _MADE.items()
                if name != right
            },
            "x + y": "The model can already add x to y, so this feature adds nothing.",
        },
        explanation=f"The feature {right} {meaning}. That one number decides the class here.",
    )


_LEAKS = (
    "Use all the rows to select the best columns",
    "Use all the rows to drop columns with low F-scores",
    "Use all the rows to find the mean for scaling",
)
_SAFE = {
    "Select the best columns in each fold's training rows": "sees only training rows",
    "Find the mean for scaling in each fold's training rows": "sees only training rows",
    "Convert every height from centimetres to metres": "learns nothing from the data",
    "Calculate each patient's age from the date of birth": "learns nothing from other rows",
}


def _leaking_step(chance: Random) -> Problem:
    return Choose(
        question=f"A hospital has {chance.randrange(200, 1000, 100)} measurements for each of "
        f"{chance.randrange(60, 130, 10)} patients. It will cross-validate a model that predicts "
        "who is ill. Which of these steps causes leakage?",
        right=chance.choice(_LEAKS),
        wrong={
            step: f"That step {_SAFE[step]}, so nothing leaks from the held-out rows."
            for step in chance.sample(list(_SAFE), 3)
        },
        explanation="That step learns something from all the rows, including those that will be "
        "held out. It belongs inside the pipeline, where it sees only the training rows.",
    )


def _variance_lost(chance: Random) -> Problem:
    first, second = chance.choice((45, 50, 55, 60)), chance.choice((20, 22, 24))
    third = chance.choice((8, 9, 10))
    lost = 100 - first - second
    return Compute(
        question="A school uses PCA on marks in 10 subjects. The first three principal components "
        f"keep {first}%, {second}% and {third}% of the variance. The school draws a chart with "
        "only the first two components. What percentage of the variance is lost?",
        answer=lost / 100,
        tolerance=0.004,
        share=True,
        slips={
            "That is the share that is kept. How much is not kept?": (first + second) / 100,
            "The third component is not in the chart, so it is lost too.": (lost - third) / 100,
        },
        explanation=f"The first two components keep {first}% + {second}% = {first + second}% of "
        f"the variance. All the others are dropped, so **{lost}%** is lost.",
    )


SCALING_QUIZ = (Question("quiz-unscaled-flats", "Compare flats", _widest_feature),)

MADE_FEATURES_QUIZ = (Question("quiz-make-a-feature", "Make a feature", _useful_feature),)

LEAKAGE_QUIZ = (Question("quiz-find-the-leak", "Find the leak", _leaking_step),)

PCA_QUIZ = (Question("quiz-variance-lost", "Count the loss", _variance_lost),)
