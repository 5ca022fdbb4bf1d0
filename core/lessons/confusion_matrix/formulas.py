"""Each metric's formula with the current numbers in it."""

from collections import Counter
from dataclasses import dataclass

from ...ml.matrix import Matrix
from ...ml.metrics import ACCURACY, METRICS
from ...wording import decimal, percent
from .averages.experiment import Averages


@dataclass(frozen=True)
class Fraction:
    above: str
    below: str


Formula = tuple[str | Fraction, ...]  # parts that are all equal: a name, working, a value


def written(metric: str, value: float | None) -> str:
    """A metric's value, with enough places that nearly perfect is not shown as perfect."""
    places = 3
    while value is not None and 0 < value < 1 and round(value, places) in (0, 1):
        places += 1
    return percent(value, places - 2) if metric == ACCURACY else decimal(value, places)


def formula(matrix: Matrix, metric: str, positive: int) -> Formula:
    """The metric's name, its fraction in words, the same fraction in counts, and its value."""
    if metric == ACCURACY:
        diagonal = " + ".join(f"{count:,}" for count in matrix.diagonal)
        working = Fraction(diagonal, f"{matrix.total:,}")
        words = Fraction("right predictions", "all cases")
        return (metric, words, working, written(metric, matrix.accuracy))
    outcomes, recipe = matrix.outcomes(positive), METRICS[metric]
    letters = _fraction(metric, {name: name for name in outcomes})
    numbers = _fraction(metric, {name: f"{count:,}" for name, count in outcomes.items()})
    return (metric, letters, numbers, written(metric, recipe.of(outcomes)))


def _fraction(metric: str, shown: dict[str, str]) -> Fraction:
    def added(names: tuple[str, ...]) -> str:
        times = Counter(names)
        return " + ".join(
            f"{n} × {shown[name]}" if n > 1 else shown[name] for name, n in times.items()
        )

    return Fraction(added(METRICS[metric].above), added(METRICS[metric].below))


def average_formulas(averages: Averages) -> list[Formula]:
    """The working of the micro, macro and weighted averages, in that order."""
    entered = [(decimal(value), cases) for value, cases in averages.entered]
    pooled = {name: f"{averages.pooled[name]:,}" for name in ("TP", "FP", "FN")}
    working = {
        "Micro": _fraction(averages.metric, pooled),
        "Macro": Fraction(" + ".join(value for value, _ in entered), str(len(entered))),
        "Weighted": Fraction(
            " + ".join(f"{cases:,} × {value}" for value, cases in entered),
            f"{sum(cases for _, cases in entered):,}",
        ),
    }
    return [(name, working[name], decimal(value)) for name, value in averages.by_name.items()]
