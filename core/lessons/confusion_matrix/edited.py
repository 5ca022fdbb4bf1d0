"""The matrix that a learner edits. It is kept as text, so that a link can carry it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...ml.matrix import Matrix, MatrixError
from ...ml.metrics import ACCURACY, METRICS
from ...settings import choice, switch, text
from ...wording import literal, short_name
from .class_memory import ClassMemory, Grid

MAX_CLASSES = 6  # any more, and the boxes are too small to type in on a phone
_MAX_COUNT = 999_999
MAX_NAMES_LENGTH = 200

# Class names and counts. The numbers are from David Mertz's course.
EXAMPLES = {
    "Organisms": ("human, octopus, penguin", "5,3,0;0,3,1;2,3,11"),
    "Rare disease": ("healthy, ill", "997,0;2,1"),
    "Seven labels": ("human, octopus, penguin", "2,1,0;0,2,0;1,0,1"),
}


@dataclass(frozen=True)
class MatrixSettings:
    matrix_classes: str = text(
        EXAMPLES["Organisms"][0],
        label="Classes",
        help=f"Type 2 to {MAX_CLASSES} names with commas between them. "
        "If you add or remove a name, the matrix grows or shrinks.",
        max_length=MAX_NAMES_LENGTH,
    )
    matrix_counts: str = text(
        EXAMPLES["Organisms"][1],
        label="Counts",
        help="One row for each actual class, with one count for each predicted class.",
    )
    matrix_transposed: bool = switch(
        False,
        label="Predicted in rows",
        help="Some books put the predicted classes in the rows. This switch shows that layout.",
    )


@dataclass(frozen=True)
class OutcomeSettings(MatrixSettings):
    matrix_positive: str = text(
        "octopus",
        label="Positive class",
        help="The class that you are looking for. All the other classes count as negative.",
        max_length=MAX_NAMES_LENGTH,
    )


@dataclass(frozen=True)
class MetricSettings(OutcomeSettings):
    matrix_metric: str = choice(
        ACCURACY,
        (ACCURACY, *METRICS),
        label="Metric",
        help="Choose a metric to see how it is worked out, and which cells it uses.",
    )


@dataclass(frozen=True)
class Edited:
    settings: MatrixSettings
    matrix: Matrix  # has no classes while there is a problem
    problem: str = ""

    @property
    def positive(self) -> int:
        """The place of the positive class. If no class has that name, the last one stands in."""
        name = getattr(self.settings, "matrix_positive", None)
        classes = self.matrix.classes
        return classes.index(name) if name in classes else len(classes) - 1

    @property
    def outcomes(self) -> dict[str, int]:
        """TN, FP, FN and TP, for the positive class."""
        return self.matrix.outcomes(self.positive)


def run(settings: MatrixSettings) -> Edited:
    """The matrix that the settings describe, or the reason why they describe none."""
    try:
        return Edited(settings, _read(settings))
    except MatrixError as error:
        return Edited(settings, Matrix((), ()), str(error))


def _read(settings: MatrixSettings) -> Matrix:
    names, grid = names_in(settings.matrix_classes), _grid_in(settings.matrix_counts)
    if problem := problem_with_names(names):
        raise MatrixError(problem)
    if [len(row) for row in grid] != [len(names)] * len(names):
        raise MatrixError(
            f"{len(names)} classes need {len(names)} rows of {len(names)} counts, and this link "
            "has another shape. Fill in the boxes, or press Reset."
        )
    counts = tuple(
        tuple(_count(cell, actual, predicted) for cell, predicted in zip(row, names, strict=True))
        for row, actual in zip(grid, names, strict=True)
    )
    if not any(map(any, counts)):
        raise MatrixError(
            "Every count is 0, so there is nothing to measure. Add at least one case."
        )
    return Matrix(names, counts)


def _count(cell: float | None, actual: str, predicted: str) -> int:
    row, column = literal(short_name(actual)), literal(short_name(predicted))
    where = f"The count of **{row}** predicted as **{column}**"
    if cell is None:
        raise MatrixError(f"{where} is empty. If there were no such cases, type 0.")
    if cell < 0:
        raise MatrixError(f"{where} is negative. The fewest cases that a cell can hold is 0.")
    if not cell.is_integer():
        raise MatrixError(f"{where} is not a whole number. A cell counts cases, not shares.")
    if cell > _MAX_COUNT:
        raise MatrixError(f"{where} is too large. A cell here holds at most {_MAX_COUNT:,}.")
    return int(cell)


def names_in(typed: str) -> tuple[str, ...]:
    """The class names in a list that has commas between them."""
    return tuple(name.strip() for name in typed.split(",") if name.strip())


def problem_with_names(names: Sequence[str]) -> str:
    """Why these can't be the classes of a matrix, in Markdown. Empty if they can."""
    if not 2 <= len(names) <= MAX_CLASSES:
        return f"Name 2 to {MAX_CLASSES} classes, with commas between them. You have {len(names)}."
    for name in names:
        if names.count(name) > 1:
            shown = literal(short_name(name))
            return f"More than one class is called **{shown}**. Give each its own name."
    return ""


def _grid_in(counts: str) -> Grid:
    return [[_number_in(cell) for cell in row.split(",")] for row in counts.split(";")]


def _number_in(cell: str) -> float | None:
    try:
        number = float(cell)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _square(counts: str, size: int) -> Grid:
    """`size` rows of `size` cells, whatever shape a link may have held."""
    rows = [*_grid_in(counts), *[[]] * size][:size]
    return [[*row, *[None] * size][:size] for row in rows]


def grid_of(settings: MatrixSettings) -> Grid:
    """The cells to show in the editor: one row and one column for each class."""
    return _square(settings.matrix_counts, len(names_in(settings.matrix_classes)))


def as_text(grid: Sequence[Sequence[float | None]]) -> str:
    """The cells as a link holds them: "5,3;0,3"."""
    return ";".join(
        ",".join("" if cell is None else f"{cell:z.15g}" for cell in row) for row in grid
    )


def with_classes(
    settings: MatrixSettings, typed: str, memory: ClassMemory | None = None
) -> MatrixSettings:
    """The settings after classes are renamed, reordered, added or removed.

    Counts follow their class, and so does being the positive class. A new class starts at 0.
    Names that can't be used change nothing. Pass the same `memory` to each edit in a series.
    """
    old, new = names_in(settings.matrix_classes), names_in(typed)
    if problem_with_names(new):
        return settings
    if problem_with_names(old):  # a link's names don't say whose counts are whose
        old = new[: len(_grid_in(settings.matrix_counts))]
    memory = memory or ClassMemory()
    counts = memory.follow(old, new, _square(settings.matrix_counts, len(old)))
    edited = replace(settings, matrix_classes=typed, matrix_counts=as_text(counts))
    if not isinstance(edited, OutcomeSettings):
        return edited
    positive = edited.matrix_positive if edited.matrix_positive in memory.number_of else old[-1]
    return replace(edited, matrix_positive=memory.name_now(positive))
