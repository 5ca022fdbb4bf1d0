"""The steps on grid search, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import GridSettings, plan_search

GRID_SEARCH_STEP = Step(
    "Grid search",
    GridSettings,
    plan_search,
    exercises.SEARCHES,
    terms={
        "grid search": "Trying every combination of some hyperparameter values, and keeping the "
        "combination with the best validation score.",
        "validation set": "Rows that are kept out of training, and used to choose between models.",
        "test set": "Rows that are kept out of training and out of every choice. They are used "
        "once, to score the final model.",
    },
    minutes=3,
)
