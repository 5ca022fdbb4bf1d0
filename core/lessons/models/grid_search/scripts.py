"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import as_code, cell_of, fill_example
from ....examples.reading import DataFile
from ....examples.splitting import folds_lines
from ..data import Sample
from ..fitting import path_to_estimator
from ..own_file import OwnData
from ..scripts import estimator_lines, file_cells, fill
from .experiment import Plan

_SEARCH_SCORES_AS_R2 = """\
# The validation score chose the winner, so it tends to be too high. Report the test score.
print(f"Validation R²: {search.best_score_:.3f}")
print(f"Test R²: {search.score(X_test, y_test):.3f}")"""


def search_script(sample: Sample, plan: Plan) -> str:
    return fill("grid_search", sample, _search_cells(plan), folds=plan.folds)


def file_search_script(own: OwnData, file: DataFile, plan: Plan) -> str:
    swap = file_cells(own, file) | _search_cells(plan)
    if splitter := own.split.splitter:
        folds = folds_lines(splitter, "folds", "y_train", "groups[is_first]")
        swap["Search"] = f"{folds}\n{cell_of('models/grid_search', 'Search')}"
    return fill_example("models/grid_search", swap, folds=plan.folds)


def _search_cells(plan: Plan) -> dict[str, str]:
    path = path_to_estimator(plan.task)
    grid = {path + name: list(values) for name, values in plan.grid.items()}
    swap = {
        "Estimator": estimator_lines(plan.task.recipes[plan.estimator]),
        "Grid": "# Two underscores lead from a part of the model to something inside that part.\n"
        f"grid = {as_code(grid, room=0)}",
    }
    if not plan.task.classify:
        model = [
            "from sklearn.compose import TransformedTargetRegressor",
            cell_of("models/grid_search", "Model"),
            cell_of("models/own_table", "Scale the target"),
        ]
        swap |= {"Model": "\n".join(model), "Score": _SEARCH_SCORES_AS_R2}
    return swap
