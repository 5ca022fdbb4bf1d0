"""The steps on feature selection and leakage, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import LEAKAGE_QUIZ
from .leakage import LeakSettings, run_leak
from .noise import SelectionSettings, run_selection

SELECTION_STEP = Step(
    "Selection",
    SelectionSettings,
    run_selection,
    exercises.SELECTION,
    terms={
        "feature selection": "Keeping only the most useful features, and dropping the others.",
        "f-score": "A number that says how well one column separates the classes. It is high when "
        "the averages of the classes are far apart, compared with the spread inside each class. A "
        "column of noise scores about 1 on average. It is not the same thing as F1.",
    },
)

LEAKAGE_STEP = Step(
    "Leakage",
    LeakSettings,
    run_leak,
    exercises.LEAKAGE,
    quiz=LEAKAGE_QUIZ,
    terms={
        "leakage": "A mistake in which training uses information that it should not have, such as "
        "the labels of the held-out rows. The model then seems better than it really is.",
    },
)
