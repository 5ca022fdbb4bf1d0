"""The words that several of this lesson's topics share."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from ...course.exercise import Watch
from ...ml.matrix import Matrix
from ...ml.metrics import ACCURACY, METRICS, measure
from ...wording import counted, decimal, listed, literal, percent, short_name

MATRIX = "matrix"  # the name of each step's main picture
_MOST_NAMED = 3  # in one sentence


def written(metric: str, value: float | None) -> str:
    """A metric's value, with enough places that nearly perfect is not shown as perfect."""
    places = 3
    while value is not None and 0 < value < 1 and round(value, places) in (0, 1):
        places += 1
    return percent(value, places - 2) if metric == ACCURACY else decimal(value, places)


def metric_text(result: Any, metric: str) -> str:
    """A metric of any result that has a `matrix` and a `positive` class."""
    return written(metric, measure(result.matrix, metric, result.positive))


def watch(metric: str, label: str = "") -> Watch[Any]:
    return Watch(label or metric, partial(metric_text, metric=metric))


def fraction(metric: str, outcomes: Mapping[str, object]) -> str:
    """A metric's fraction, with a name or a count for each outcome: "TP ÷ (TP + FP)"."""
    sides = []
    for names in METRICS[metric].above, METRICS[metric].below:
        terms = [f"{n} × " * (n > 1) + f"{outcomes[name]}" for name, n in Counter(names).items()]
        sides.append(f"({' + '.join(terms)})" if len(names) > 1 else terms[0])
    return " ÷ ".join(sides)


def class_name(matrix: Matrix, place: int) -> str:
    return f"**{literal(short_name(matrix.classes[place]))}**"


def on_mistakes(matrix: Matrix) -> str:
    worst = matrix.commonest_mistakes()
    if not worst:
        return "Every case is on the diagonal, so there are no mistakes."
    cases = counted(worst[0][2], "case")
    if len(worst) > _MOST_NAMED:
        return f"{len(worst)} kinds of mistake are equally common, with {cases} each."
    pairs = [f"{class_name(matrix, row)} called {class_name(matrix, col)}" for row, col, _ in worst]
    if len(worst) == 1:
        return f"The most common mistake is {pairs[0]}, with {cases}."
    return f"The most common mistakes are {listed(pairs)}, with {cases} each."


def why_undefined(matrix: Matrix, metric: str, positive: int) -> str:
    reason = METRICS[metric].undefined_because.format(class_name(matrix, positive))
    return f"{metric} is 0/0, which is undefined: {reason}."
