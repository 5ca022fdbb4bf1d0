"""The steps on grid search, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import REGIONS
from .exercises import SEARCHES
from .experiment import GridSettings, plan_search
from .words import GRID, ROLES, TEST_ROWS

GRID_SEARCH_STEP = Step(
    "Grid search",
    GridSettings,
    plan_search,
    SEARCHES,
    beats=(
        Beat(
            "An SVM has two main hyperparameters, called `C` and `gamma`. If you try five values "
            "for each, you have 25 models to choose from. Each cell of the grid is one of them.",
            shows=(GRID,),
        ),
        Beat(
            "A [[grid search]] tries them all, and scores each one by [[cross-validation]]. The "
            "star marks the winner.",
            sets={"grid_searched": True},
        ),
        Beat(
            "Each [[fold]] is held out once as the [[validation set]]: the rows that are used to "
            "choose a model. Each bar shows how one fit uses the rows. A cell's score is the "
            "average of its fits.",
            shows=(ROLES,),
        ),
        Beat(
            "Some other rows, the [[test set]], are kept out of the whole search. The winner is "
            "fitted again on all the training rows. The test rows are then used only once, to "
            "score it.",
            shows=(ROLES, TEST_ROWS, "Test accuracy"),
        ),
        Beat(
            "`C` sets how hard the SVM tries to get every training point right, and `gamma` sets "
            "how sharply its boundary can bend. **Choose other cells.** Find one that underfits, "
            "and one that overfits.",
            shows=(REGIONS, "grid_cell", "Validation accuracy"),
        ),
    ),
    recap=(
        Beat(
            "A [[grid search]] tries every combination of some hyperparameter values. It keeps "
            "the one with the best score on the [[validation set]].",
            shows=(GRID,),
            sets={"grid_searched": True},
        ),
    ),
    terms={
        "grid search": "Trying every combination of some hyperparameter values, and keeping the "
        "combination with the best validation score.",
        "validation set": "Rows that are kept out of training, and used to choose between models.",
        "test set": "Rows that are kept out of training and out of every choice. They are used "
        "once, to score the final model.",
    },
    minutes=3,
)
