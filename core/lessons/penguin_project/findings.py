"""What both the page and the report say of a project. It is plain text, not Markdown."""

import math
from collections import Counter

import pandas as pd

from ...ml.bootstrap import RESAMPLES
from ...ml.folds import FOLDS
from ...tables.options import named, quoted, some_of
from ...wording import counted, decimal, listed, percent, significant
from .analysis import metrics
from .analysis.comparing import BASELINE, Comparison, model_title
from .analysis.final_test import SHUFFLES, Figure, Tested
from .analysis.looking import ColumnFacts, as_typed
from .analysis.metrics import Metric
from .analysis.problem import Kind, Problem
from .analysis.project import Project
from .analysis.splitting import Split, copies_in_test

# Of the smallest class, or of a quantity.
_FEW_TEST_ROWS, _TOO_FEW_FOR_A_VERDICT = 20, 10

WHAT_AN_INTERVAL_IS = (
    "Other test rows would give other figures. A 95% interval allows for that luck. If you tested "
    "many times, on new rows like these, about 95 of every 100 such intervals would contain the "
    "model's true figure."
)
WHAT_IMPORTANCE_IS_NOT = (
    "This shows what this model relies on. It does not prove that a feature causes the target. And "
    "two features that hold the same information can both look unimportant."
)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rounded(value: float) -> str:
    """A value from the file, without a long tail of decimals."""
    return as_typed(round(value) if abs(value) >= 1e5 else float(f"{value:.6g}"))


def on_copies(rows: Split) -> str:
    """Test rows that are also training rows, or "" if there are none."""
    copies = copies_in_test(rows)
    if not len(copies):
        return ""
    which = some_of((f"{number:,}" for number in copies), len(copies))
    are = f"is a duplicate of a training row: row {which}"
    if len(copies) > 1:
        are = f"are duplicates of training rows: rows {which}"
    return (
        f"{counted(len(copies), 'test row')} {are} of your file. Every value is the same, apart "
        "from any ID. If one case was recorded twice, the model is tested on a case that it has "
        "seen, and the result may look too good. Then remove the repeats, and load the file again. "
        "If different cases just have the same values, you can go on."
    )


def on_target(rows: Split) -> str:
    """The target's balance, or its range."""
    problem = rows.problem
    actual, target = problem.actual.loc[rows.training.index], quoted(problem.dataset.target)
    if not problem.classes:
        low, middle, high = map(_rounded, (actual.min(), actual.median(), actual.max()))
        return f"In the training rows, {target} runs from {low} to {high}. Its median is {middle}."
    (common, most), *_, (rare, fewest) = Counter(actual).most_common()
    share = percent(most / len(actual))
    if most == fewest:
        return f"The classes are balanced: each has {share} of the training rows."
    return (
        f"{quoted(common)} has {share} of the training rows, and {quoted(rare)} has "
        f"{percent(fewest / len(actual))}. So a model that always predicts {quoted(common)} "
        f"already has an accuracy of {share} on these rows."
    )


def on_relation(problem: Problem) -> str:
    """What the chart of a column's relation to the target shows."""
    if problem.positive is not None:
        target, positive = quoted(problem.dataset.target), quoted(problem.positive)
        return f"The numbers say how often {target} is {positive} in each group."
    if problem.classes:
        return "The share of each class in each group."
    return f"The mean of {quoted(problem.dataset.target)} in each group."


def facts_table(facts: list[ColumnFacts], rows: int) -> dict[str, list[str]]:
    """A table of each feature's gaps and values, by column."""

    def values(each: ColumnFacts) -> str:
        if each.distinct == 1 and each.missing:
            return "one value, or missing"
        if each.distinct < 2:
            return "always the same" if each.distinct else "none"
        if each.span:
            return f"numbers from {_rounded(each.span[0])} to {_rounded(each.span[1])}"
        return f"{each.distinct:,} categories"

    gaps = [f"{it.missing:,} ({percent(it.missing / rows)})" if it.missing else "0" for it in facts]
    return {"Column": [it.name for it in facts], "Missing": gaps, "Values": [*map(values, facts)]}


def recorded_table(rows: pd.DataFrame) -> dict[str, list[str]]:
    """Some rows as the file has them, by column."""

    def cell(value: object) -> str:
        return as_typed(value) if isinstance(value, int | float) else str(value)

    return {
        name: ["" if pd.isna(it) else cell(it) for it in rows[name].tolist()]
        for name in rows.columns
    }


def on_metric(metric: Metric, problem: Problem) -> str:
    """What the metric is, and what the baseline does."""
    if metric is metrics.MAE:
        return (
            "The metric is the MAE: the average size of the errors, in the same units as "
            f"{quoted(problem.dataset.target)}. Lower is better. The baseline always predicts the "
            "median of the rows that it learned from."
        )
    if metric is metrics.MACRO_RECALL:
        return (
            "The metric is the macro recall: the average of every class's recall, so a rare class "
            "counts as much as a common one. Higher is better. The baseline always predicts the "
            f"commonest class, which gives 1 ÷ {len(problem.classes)}."
        )
    if metric is metrics.AVERAGE_PRECISION:
        return (
            f"The metric is the average precision, because {quoted(problem.classes[1])} is rare. "
            "Higher is better. The baseline gives every row the same score, so its average "
            "precision is the share of the rows that are positive."
        )
    return (
        "The metric is the ROC AUC, which needs no threshold. Higher is better. The baseline gives "
        "every row the same score, so its AUC is 0.5."
    )


def on_comparison(comparison: Comparison) -> str:
    """Whether any model beats the baseline, and whether the models can be told apart."""
    best, models = comparison.best, comparison.models

    def titles(names: list[str]) -> str:
        return listed([model_title(name, comparison.split.problem.kind).lower() for name in names])

    if comparison.lead(best, BASELINE).mean() <= 0:
        return "No model beats the baseline. By this metric, ignoring the features does as well."
    winners = [name for name in models if comparison.clearly_beats(name, BASELINE)]
    if not winners:
        return (
            f"No model clearly beats the baseline. {capital(titles([best]))} has the best mean, "
            "but its lead could be luck. More rows or better features may help."
        )
    who = "Every model" if winners == models else f"Only {titles(winners)}"
    text = f"{who} clearly {'beat' if 1 < len(winners) < len(models) else 'beats'} the baseline. "
    tied = [name for name in models if math.isclose(comparison.mean(name), comparison.mean(best))]
    close = [it for it in models if it not in tied and not comparison.clearly_beats(best, it)]
    if len(tied) > 1:
        text += f"{capital(titles(tied))} share the best mean, so they can't be told apart."
        return f"{text} Their lead over {titles(close)} could be luck." if close else text
    text += f"{capital(titles([best]))} has the best mean"
    if not close:
        return f"{text}, and it is clearly better than the other models."
    return f"{text}, but it can't be told apart from {titles(close)}: its lead could be luck."


def on_telling_apart(metric: Metric) -> str:
    """What "clearly" means in the comparison."""
    text = (
        "One model is “clearly” better than another if its mean lead is large compared with how "
        "much that lead changes from fold to fold. This is a paired t-test at the 5% level, with "
        f"Nadeau and Bengio's correction for folds that share training rows. With only {FOLDS} "
        "folds, it can miss a small difference that is real."
    )
    if metric is not metrics.AVERAGE_PRECISION:
        return text
    return (
        f"{text} Even random scores tend to get a higher average precision than the baseline. So "
        "only the part of a model's lead that goes beyond theirs counts."
    )


def written(figure: Figure, value: float | None) -> str:
    """The figure's value, its baseline or an end of its interval."""
    return significant(value, 4) if figure.is_error and value is not None else decimal(value)


def interval_of(figure: Figure) -> str:
    if figure.interval is None:
        return "none"
    return f"{written(figure, figure.interval.low)} to {written(figure, figure.interval.high)}"


def result_table(tested: Tested) -> dict[str, list[str]]:
    """A table of the test's figures, by column."""
    figures = tested.figures
    return {
        "On the test rows": [capital(it.name) for it in figures],
        "Model": [written(it, it.value) for it in figures],
        "95% interval": [interval_of(it) for it in figures],
        "Baseline": ["–" if it.baseline is None else written(it, it.baseline) for it in figures],
    }


def on_intervals(tested: Tested) -> str:
    """The methods by name, and why a figure has no interval."""
    by_method: dict[str, list[str]] = {}
    for figure in tested.figures:
        by_method.setdefault(figure.method, []).append(figure.name)
    methods = [f"the {method} method for {listed(names)}" for method, names in by_method.items()]
    within = " within each class" if tested.split.problem.classes else ""
    text = f"The intervals use {', and '.join(methods)}. "
    text += f"The bootstrap draws the test rows again {RESAMPLES:,} times{within}."
    return f"{text} {on_missing_intervals(tested)}".strip()


def on_missing_intervals(tested: Tested) -> str:
    """Why a figure has no interval, or "" if they all have one."""
    text = ""
    for figure in tested.figures:
        if figure.value is None:
            text += f" The {figure.name} is undefined, because no test row was predicted positive."
        elif figure.interval is None:
            text += (
                f" The {figure.name} has no interval, because the bootstrap almost always gives "
                "the same value. That does not make it certain."
            )
    return text


def on_test(tested: Tested) -> str:
    """The main result, beside the baseline."""
    figure, problem = tested.figures[0], tested.split.problem
    value, baseline = figure.value or 0, figure.baseline or 0  # this figure always has both
    text = (
        f"On the {len(tested.actual):,} test rows, the model's {figure.name} is "
        f"{written(figure, value)}, and the baseline's is {written(figure, baseline)}."
    )
    if problem.kind is Kind.QUANTITY:
        text += f" Both are in the units of {quoted(problem.dataset.target)}."
    if _beats_baseline(tested):
        return f"{text} The model beats the baseline: the 95% interval of its lead is above 0."
    if tested.metric.sign * (value - baseline) <= 0:
        return f"{text} So the model does not beat the baseline."
    if _smallest_group(tested)[1] < _TOO_FEW_FOR_A_VERDICT:
        return f"{text} The model's lead could be luck: the test is too small to tell."
    if tested.lead.low <= 0:
        return f"{text} The model's lead could be luck: its 95% interval includes 0."
    return (
        f"{text} The model's lead could be luck: on these rows, even random scores can reach "
        f"{written(figure, tested.by_luck)}."
    )


def _beats_baseline(tested: Tested) -> bool:
    figure = tested.figures[0]
    value, baseline = figure.value or 0, figure.baseline or 0
    return (
        tested.metric.sign * (value - baseline) > 0
        and _smallest_group(tested)[1] >= _TOO_FEW_FOR_A_VERDICT
        and tested.lead.low > 0
        and (tested.by_luck is None or value > tested.by_luck)
    )


def on_shuffling(tested: Tested, shown: int) -> str:
    rows = f"{len(tested.actual):,} test rows"
    if tested.shuffled_rows < len(tested.actual):
        rows = f"{tested.shuffled_rows:,} of the {rows}"
    text = (
        f"We shuffle one feature's values among {rows}, and measure how much worse the model "
        f"gets. This is called permutation importance. Each mark is one of {SHUFFLES} shuffles, "
        "and the bar is their mean. Near 0 or below, the model does as well without the feature's "
        "true values."
    )
    if shown < len(tested.importance):
        text += f" The chart has the top {shown} of the {len(tested.importance)} features."
    if not _beats_baseline(tested):
        text += (
            " The test has not shown that the model beats the baseline, so this order may be luck."
        )
    return text


def on_looks(looks: int) -> str:
    """The caution for a test that was used more than once, or "" if it wasn't."""
    if looks < 2:
        return ""
    return (
        "Choices were changed after a look at the test rows: test results were seen for "
        f"{looks} sets of choices. So this is no longer one fair test, and a result that was "
        "picked as the best is partly luck. For a fair result, test on new rows."
    )


def _on_leaks(leaks: tuple[str, ...]) -> str:
    if not leaks:
        return ""
    subject = named(leaks) if len(leaks) == 1 else f"each of {named(leaks)}"
    return (
        f"Possible leak: on its own, {subject} predicts the target almost perfectly. If it would "
        "not be known for a new case, these results are too good."
    )


def _smallest_group(tested: Tested) -> tuple[str, int]:
    if not tested.split.problem.classes:
        return "", len(tested.actual)
    name, count = Counter(tested.actual).most_common()[-1]
    return f" of the class {quoted(name)}", count


def on_few_rows(tested: Tested) -> str:
    """The caution for a small test, or "" if it is large enough."""
    which, count = _smallest_group(tested)
    if count >= _FEW_TEST_ROWS:
        return ""
    return (
        f"The test has only {counted(count, 'row')}{which}. With so few, the figures are rough, "
        "and a bootstrap interval can be too narrow."
    )


def cautions(project: Project) -> list[str]:
    """Whatever makes this project's test result harder to believe."""
    tested = project.tested
    found = on_looks(project.looks), _on_leaks(project.leaks), on_copies(tested.split)
    return [each for each in (*found, on_few_rows(tested)) if each]
