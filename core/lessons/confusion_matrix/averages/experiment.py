"""Three ways to turn one figure for each class into one figure for the model."""

from collections import Counter
from dataclasses import dataclass

from ....ml.matrix import Matrix, tally
from ....ml.metrics import METRICS
from ....settings import choice, switch, text
from ....wording import counted, ratio
from ..edited import MAX_CLASSES

AVERAGED = ("Precision", "Recall", "F1")
MAX_LIST_LENGTH = 1000


@dataclass(frozen=True)
class Averages:
    metric: str
    per_class: list[float | None]
    entered: list[tuple[float, int]]  # (value, actual cases) of each class that enters the means
    pooled: Counter[str]  # each outcome, added up over the classes

    @property
    def micro(self) -> float | None:
        """Pool the counts first, then divide once."""
        return METRICS[self.metric].of(self.pooled)

    @property
    def macro(self) -> float | None:
        """Every class counts the same."""
        return ratio(sum(value for value, _ in self.entered), len(self.entered))

    @property
    def weighted(self) -> float | None:
        """Every class counts as often as it occurs."""
        total = sum(cases for _, cases in self.entered)
        return ratio(sum(value * cases for value, cases in self.entered), total)

    @property
    def by_name(self) -> dict[str, float | None]:
        """The three averages, under the names that the page gives them."""
        return {"Micro": self.micro, "Macro": self.macro, "Weighted": self.weighted}


def average(matrix: Matrix, metric: str, *, undefined_as_zero: bool = False) -> Averages:
    """The metric for each class, and its averages. A class with 0/0 is left out unless asked."""
    outcomes = [matrix.outcomes(place) for place in range(len(matrix.classes))]
    per_class = [METRICS[metric].of(each) for each in outcomes]
    entered = [
        (value or 0.0, cases)
        for value, cases in zip(per_class, matrix.actual_totals, strict=True)
        if value is not None or undefined_as_zero
    ]
    return Averages(metric, per_class, entered, sum(map(Counter, outcomes), Counter()))


@dataclass(frozen=True)
class AverageSettings:
    # The seven labels are from David Mertz's course.
    average_actual: str = text(
        "human, octopus, human, human, octopus, penguin, penguin",
        label="Actual labels",
        help="The right answer for each case, with commas between them.",
        max_length=MAX_LIST_LENGTH,
    )
    average_predicted: str = text(
        "octopus, octopus, human, human, octopus, human, penguin",
        label="Predicted labels",
        help="What the model said for the same cases, in the same order.",
        max_length=MAX_LIST_LENGTH,
    )
    average_metric: str = choice(
        "F1",
        AVERAGED,
        label="Metric",
        help="This metric is worked out for each class, and then averaged.",
    )
    average_zero: bool = switch(
        False,
        label="Count undefined as 0",
        help="If a class's metric is 0/0, the averages leave that class out. Switch this on to "
        "count it as 0 instead, as scikit-learn does by default.",
    )


@dataclass(frozen=True)
class Averaged:
    settings: AverageSettings
    matrix: Matrix  # has no classes while there is a problem
    averages: Averages
    problem: str = ""


def run(settings: AverageSettings) -> Averaged:
    """The matrix of the two lists of labels and its averages, or the reason why there is none."""
    actual, predicted = labels_in(settings.average_actual), labels_in(settings.average_predicted)
    problem = _problem_with(actual, predicted)
    matrix = Matrix((), ()) if problem else tally(actual, predicted)
    averages = average(matrix, settings.average_metric, undefined_as_zero=settings.average_zero)
    return Averaged(settings, matrix, averages, problem)


def labels_in(typed: str) -> list[str]:
    """The labels of a list. An empty one in the middle is kept, so that no pair slips."""
    trimmed = typed.strip().rstrip(",")
    return [label.strip() for label in trimmed.split(",")] if trimmed else []


def _problem_with(actual: list[str], predicted: list[str]) -> str:
    for kind, labels in (("actual", actual), ("predicted", predicted)):
        if not labels:
            return f"There are no {kind} labels. Type some, with commas between them."
        if "" in labels:
            return f"Label {labels.index('') + 1} in the {kind} list is empty."
    if len(actual) != len(predicted):
        return (
            f"You have {counted(len(actual), 'actual label')} and "
            f"{counted(len(predicted), 'predicted label')}. Each case needs one of each."
        )
    classes = len({*actual, *predicted})
    if classes == 1:
        return "Every label is the same, so there is nothing to average. Use at least two classes."
    if classes > MAX_CLASSES:
        return (
            f"These labels make {classes} classes, and this step has room for {MAX_CLASSES}. "
            "Look for a typing mistake, or load them as a file under “Real predictions”."
        )
    return ""
