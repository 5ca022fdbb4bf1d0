"""What each of the project's charts shows. charts.py draws them on the page, svg.py in a report."""

from dataclasses import dataclass

import numpy as np

from ...charts.style import ACCENT, CLASS_COLORS, MUTED, NEGATIVE, POSITIVE
from ...ml.arrays import Floats
from ...ml.matrix import Matrix
from ...tables.options import quoted
from ...wording import decimal, percent, short_name, short_names, significant
from .analysis.comparing import BASELINE, Comparison, model_title
from .analysis.final_test import Tested
from .analysis.looking import Groups, round_numbers
from .analysis.metrics import Values
from .analysis.problem import Problem
from .analysis.splitting import Split
from .analysis.stages import Scored
from .findings import capital

_MOST_MARKS = 600
MOST_RANKED = 12


@dataclass(frozen=True, eq=False)
class Bars:
    """A bar for each label, in one part for each series."""

    name: str
    axis: str
    labels: list[str]
    series: list[str]  # empty if each bar has one part
    values: Floats  # a row for each label, and a column for each part
    words: list[str]  # beside each bar

    @property
    def colors(self) -> list[str]:
        return list(CLASS_COLORS[: len(self.series)]) or [ACCENT]


@dataclass(frozen=True, eq=False)
class Strips:
    """A row of marks for each label."""

    name: str
    axis: str
    labels: list[str]
    values: list[Floats]
    colors: list[str]
    line: float | None
    means: list[str]  # each row's mean as it is written. Without these, the marks are scores.

    @property
    def ticks(self) -> list[float]:
        every = np.concatenate([*self.values, [self.line or 0]]) if self.means else np.array([0, 1])
        return round_numbers(every.min(), every.max(), 5)


@dataclass(frozen=True, eq=False)
class Cloud:
    """A mark for each row, and the line on which a perfect model's marks would lie."""

    name: str
    x_axis: str
    y_axis: str
    x: Floats
    y: Floats
    x_ticks: list[float]
    y_ticks: list[float]
    line: tuple[float, float]  # its height at the first and the last of `x_ticks`


def split_bars(rows: Split) -> Bars:
    problem, parts = rows.problem, (rows.training, rows.test)
    counts = np.array([[len(part)] for part in parts])
    if problem.classes:
        tallies = (problem.actual.loc[part.index].value_counts() for part in parts)
        counts = np.array([each.reindex(problem.classes, fill_value=0) for each in tallies])
    series, values = _few_classes(problem, counts)
    words = [f"{len(part):,}" for part in parts]
    return Bars("The two parts of the split", "Rows", ["Training", "Test"], series, values, words)


def distribution_bars(groups: Groups) -> Bars:
    """How many training rows each group has."""
    name = f"The distribution of {quoted(groups.column)}"
    words = [f"{size:,}" for size in groups.sizes]
    counts = groups.by_class if groups.problem.classes else np.c_[groups.sizes]
    return Bars(name, "Training rows", groups.labels, *_few_classes(groups.problem, counts), words)


def relation_bars(groups: Groups) -> Bars:
    """The target in each group: its mean, or the shares of its classes."""
    problem, target = groups.problem, quoted(groups.problem.dataset.target)
    name = f"{target} by {quoted(groups.column)}"
    if groups.means is not None:
        words = ["" if np.isnan(mean) else significant(mean) for mean in groups.means]
        means = np.nan_to_num(groups.means)[:, None]
        return Bars(name, f"Mean of {target}", groups.labels, [], means, words)
    words = [
        percent(shares[-1], 0) if size and problem.positive is not None else ""
        for shares, size in zip(groups.shares, groups.sizes, strict=True)
    ]
    series, values = _few_classes(problem, 100 * groups.shares)
    return Bars(name, "Share of the group (%)", groups.labels, series, values, words)


def _few_classes(problem: Problem, by_class: Values) -> tuple[list[str], Floats]:
    """No more classes than there are colours. The last ones share a colour."""
    names, kept = short_names(problem.classes), len(CLASS_COLORS) - 1
    if len(names) <= len(CLASS_COLORS):
        return names, by_class * 1.0
    others = by_class[:, kept:].sum(axis=1)
    series = [*names[:kept], f"({len(names) - kept} others)"]
    return series, np.column_stack([by_class[:, :kept], others]) * 1.0


def score_strips(scored: Scored, threshold: float | None = None) -> Strips:
    classes, y = scored.split.problem.classes, scored.y
    return Strips(
        name="Out-of-fold scores of the training rows, by class",
        axis=f"Score (higher means more likely “{short_name(classes[1], 16)}”)",
        labels=list(classes),
        values=[_some(scored.scores[y == each]) for each in (False, True)],
        colors=[NEGATIVE, POSITIVE],
        line=threshold,
        means=[],
    )


def fold_strips(comparison: Comparison) -> Strips:
    problem, metric, models = comparison.split.problem, comparison.metric, comparison.by_fold
    better = "lower" if metric.is_error else "higher"
    return Strips(
        name="Each model on each fold, beside the baseline",
        axis=f"{capital(metric.name)} ({better} is better)",
        labels=[model_title(name, problem.kind) for name in models],
        values=list(models.values()),
        colors=[MUTED if name == BASELINE else ACCENT for name in models],
        line=comparison.mean(BASELINE),
        means=[metric.written(comparison.mean(name)) for name in models],
    )


def importance_strips(tested: Tested) -> Strips:
    top, metric = dict(list(tested.importance.items())[:MOST_RANKED]), tested.metric
    write = significant if metric.is_error else decimal
    return Strips(
        name="How much each feature mattered",
        axis=f"{'Rise' if metric.is_error else 'Fall'} in {metric.name} when shuffled",
        labels=list(top),
        values=list(top.values()),
        colors=[ACCENT] * len(top),
        line=0,
        means=[write(each.mean()) for each in top.values()],
    )


def predicted_cloud(actual: Floats, predicted: Floats, target: str) -> Cloud:
    x, y, name = _some(predicted), _some(actual), short_name(target)
    ticks = round_numbers(min(x.min(), y.min()), max(x.max(), y.max()), 5)
    axes, line = (f"Predicted {name}", f"Actual {name}"), (ticks[0], ticks[-1])
    return Cloud("Predicted against actual values", *axes, x, y, ticks, ticks, line)


def residual_cloud(actual: Floats, predicted: Floats, target: str) -> Cloud:
    x, y = _some(predicted), _some(actual - predicted)
    reach = float(np.abs(y).max()) or 1
    axes = f"Predicted {short_name(target)}", "Residual (actual − predicted)"
    ticks = round_numbers(x.min(), x.max(), 5), round_numbers(-reach, reach, 6)
    return Cloud("Residuals", *axes, x, y, *ticks, (0, 0))


def class_matrix(problem: Problem, actual: Values, predicted: Values) -> Matrix:
    from sklearn.metrics import confusion_matrix

    counts = confusion_matrix(actual, predicted, labels=problem.classes).tolist()
    return Matrix(problem.classes, tuple(map(tuple, counts)))


def _some(values: Floats) -> Floats:
    """As many as a chart can draw, from the same random places in any array of this length."""
    return values[np.sort(np.random.default_rng(0).permutation(len(values))[:_MOST_MARKS])]


def jitter(count: int) -> Floats:
    """Heights from 0 to 1 that spread marks out, so that they don't hide each other."""
    return np.random.default_rng(0).uniform(0.15, 0.85, count)


def on_marks(rows: int) -> str:
    """What to add to a caption if a chart has too many rows to draw them all, or else ""."""
    return "Only a random sample of the rows is drawn." if rows > _MOST_MARKS else ""
