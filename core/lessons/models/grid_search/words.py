"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted, decimal, points_between
from .experiment import Plan, Search

GRID, ROLES, TEST_ROWS = "grid", "roles", "test rows"  # two pictures, and what the second gains


def on_grid(plan: Plan) -> str:
    return "\n".join(f"- `{name}` {_HYPERPARAMETERS[name]}." for name in plan.grid)


def on_plan(plan: Plan) -> str:
    rows, columns = map(len, plan.grid.values())
    return (
        f"The grid has {rows} × {columns} cells. Each cell's model is fitted (trained) once for "
        f"each of the {plan.folds} folds, which makes {plan.validation_fits} fits. The winner is "
        f"then fitted once more, so there are **{plan.fits} fits** in all."
    )


def about_roles(plan: Plan) -> str:
    return f"""
        {on_plan(plan)} That last fit uses all {plan.training_rows:,} training rows, and is scored
        on the {plan.test_rows:,} test rows.

        Do not run several searches and keep the best test score. The test rows would then have
        helped you to choose, so that score would be too high on average.
        """


def on_search(search: Search, cell: str) -> str:
    if cell != search.best_cell:
        return (
            f"This cell scores {_standing(search, cell)} the winner. Its test score stays hidden. "
            "If you used the test set to compare cells, it would become a second validation set."
        )
    return (
        f"{_on_winner(search)} The [[test set]] was not used to choose it, so the test "
        f"{search.plan.task.measure} is the figure to report."
    )


def _standing(search: Search, cell: str) -> str:
    """From the rounded scores, so that it agrees with what the learner can subtract."""
    task, best, score = search.plan.task, search.best_score, search.validation[cell]
    if best - score < 1e-9 or task.written(score) == task.written(best):
        return "the same as"
    if task.classify:
        return f"{points_between(best, score)} less than"
    return f"{decimal(round(best, 3) - round(score, 3))} less than"


def _on_winner(search: Search) -> str:
    winner = f"The winner is **{search.plan.label(search.best_cell)}**"
    if tied := search.cells_within(0):
        return f"{winner}. It ties with {counted(tied, 'other cell')}, but a search keeps only one."
    if close := search.cells_within(0.01):
        margin = "1 percentage point" if search.plan.task.classify else "0.01"
        return f"{winner}, with {counted(close, 'other cell')} within {margin} of it."
    return f"{winner}."


_HYPERPARAMETERS = {
    "C": "sets how hard the SVM tries to get every training row right",
    "gamma": "sets how sharply the SVM's curve can bend",
    "max_depth": "is the largest number of questions that the tree may ask about one row",
    "min_samples_leaf": "is the smallest number of training rows that a box may hold",
    "n_neighbors": "is how many of the nearest training rows vote",
    "weights": "says whether all votes are equal (uniform) or nearer rows count more (distance)",
}
