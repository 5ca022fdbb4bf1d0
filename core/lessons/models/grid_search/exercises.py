"""Exercises and quiz questions on grid search."""

from ....course.exercise import Compute, Exercises
from .experiment import GridSettings, Plan
from .words import GRID

SEARCHES: Exercises[GridSettings, Plan] = (
    Compute(
        id="grid-fits",
        title="Count the fits in a search",
        setup=GridSettings(grid_searched=True),
        shows=(GRID,),
        question=lambda plan: (
            f"This search has {len(plan.cells)} cells and {plan.folds} folds. Imagine that you add "
            "a third hyperparameter with 4 values. How many fits does the search need then, "
            "including the winner's final fit?"
        ),
        hint="Every cell is now tried with each of the 4 values, and each of those models is "
        "fitted once for every fold.",
        answer=lambda plan: 4 * plan.validation_fits + 1,
        from_screen=lambda plan: len(plan.cells) * 4 * plan.folds + 1,
        tolerance=0,
        slips={
            "Add the winner's final fit.": lambda plan: 4 * plan.validation_fits,
            "There is still only one winner to fit at the end.": lambda plan: 4 * plan.fits,
            "Each cell is fitted once for every fold.": lambda plan: 4 * len(plan.cells) + 1,
            "Each cell is tried with all 4 values, so multiply the cells by 4. Do not add 4.": (
                lambda plan: (len(plan.cells) + 4) * plan.folds + 1
            ),
        },
        explanation=lambda plan: (
            f"There are {len(plan.cells)} × 4 combinations, and each is fitted {plan.folds} times. "
            f"With the winner's final fit, that makes **{4 * plan.validation_fits + 1}** fits."
            "\n\nEach new hyperparameter multiplies the work, so people keep their grids small."
        ),
    ),
)
