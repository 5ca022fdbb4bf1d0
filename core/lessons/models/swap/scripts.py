"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import cell_of, fill_example
from ....examples.own_points import own_points_lines, removing_lines
from ....examples.reading import DataFile
from ....ml.estimators import Recipe
from ....ml.own_points import Plane
from ..data import split_sample
from ..own_file import OwnData
from ..scripts import estimator_lines, file_cells, fill
from .experiment import Swap, edited_split

_EXAMPLE = "models/one_interface"
_TRAINING_SCORE = """\
model.fit(X_train, y_train)
# A classifier's score is its accuracy: the share of its predictions that are right.
print(f"Training accuracy: {model.score(X_train, y_train):.1%}")"""


def swapped_lines(recipe: Recipe) -> str:
    return (
        f"# This line changes.\nestimator = {recipe.code}\n\n"
        "# These stay the same.\nestimator.fit(X_train, y_train)\nestimator.predict(X_test)"
    )


def file_script(own: OwnData, file: DataFile, recipe: Recipe) -> str:
    swap = file_cells(own, file) | {"Estimator": estimator_lines(recipe)}
    if own.split.task.classify:
        swap |= {"Scale the target": "", "Train and score": cell_of(_EXAMPLE, "Train and score")}
    return fill_example("models/own_table", swap)


def swap_script(result: Swap) -> str:
    """The example of One interface, with any points that the learner added or removed."""
    settings = result.settings
    sample, (plane, _) = settings.sample(settings.model_data), edited_split(settings)
    swap = {"Estimator": estimator_lines(result.fit.recipe)}
    if plane.edits.empty:
        swap |= _only_own_points(plane)
    elif plane.in_effect:
        swap["Split"] = _edited_split(plane, len(split_sample(sample).y_train))
    return fill("one_interface", sample, swap)


def _only_own_points(plane: Plane) -> dict[str, str]:
    return {
        "Data": own_points_lines(plane, with_classes=True),
        "Split": "# All of your points are for training, so there is no held-out score.\n"
        "X_train, y_train = own, own_classes",
        "Train and score": _TRAINING_SCORE,
    }


def _edited_split(plane: Plane, training_rows: int) -> str:
    """The plane numbers its training points first, and its held-out points after them."""
    training = [row for row in plane.removed if row < training_rows]
    held_out = [row - training_rows for row in plane.removed if row >= training_rows]
    lines = [
        cell_of(_EXAMPLE, "Split"),
        "# Your changes come after the split, so that every other point stays in its half.",
        removing_lines(training, "X_train", "y_train"),
        removing_lines(held_out, "X_test", "y_test"),
    ]
    if plane.added:
        lines += [
            own_points_lines(plane, with_classes=True),
            "X_train, y_train = np.vstack([X_train, own]), np.append(y_train, own_classes)",
        ]
    return "\n".join(filter(None, lines))
