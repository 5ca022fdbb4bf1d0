"""What both the page and the report say of a project. It is plain text, not Markdown."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from ...ml.bootstrap import RESAMPLES
from ...ml.counts import Counts
from ...tables.options import Question, named, quoted
from ...wording import counted, decimal, exact, listed, percent, ratio, significant
from .analysis import metrics
from .analysis.by_group import Rate
from .analysis.comparing import BASELINE, Comparison, model_title
from .analysis.final_test import SHUFFLES, Figure, Tested
from .analysis.looking import ColumnFacts, as_typed
from .analysis.luck import strata
from .analysis.metrics import Metric
from .analysis.problem import Kind, Problem
from .analysis.project import Project
from .analysis.settings import Worse
from .analysis.splitting import Split
from .analysis.stages import Decision, costs

# Of the smallest class, or of a quantity.
_FEW_TEST_ROWS, _TOO_FEW_FOR_A_VERDICT = 20, 10
_TOO_FEW_GROUPS = 4
MOST_COEFFICIENTS = 12

WHAT_AN_INTERVAL_IS = (
    "Other test rows would give other figures. A 95% interval allows for that luck. If you tested "
    "many times, on new rows like these, about 95 of every 100 such intervals would contain the "
    "model's true figure."
)
WHAT_IMPORTANCE_IS_NOT = (
    "This shows what this model relies on. It does not prove that a feature causes the target. And "
    "two features that hold the same information can both look unimportant."
)
ABOUT_GAPS = (
    "The brackets hold each figure's 95% interval. If two intervals overlap widely, the gap "
    "between the groups may be luck. So may a gap to a figure that has no interval, because its "
    "rows are too few or too much alike."
)
SEEN_IN_ANOTHER_SPLIT = (
    "You looked at the training rows of another split, and some of them are test rows now. If they "
    "guided your choices, the test is a little too easy."
)
_TOPPED_UP = (
    "The sample has extra rows of a rare class. The counts are those of the sample, but precision "
    "and accuracy are worked out for the shares that the classes have in your file."
)
_DRIFT = (
    "The predictions do not clearly rise and fall with the target from one row to the next, and "
    "two things that drift over time can look related by chance."
)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rounded(value: float) -> str:
    """A value from the file, without a long tail of decimals."""
    return as_typed(round(value) if abs(value) >= 1e5 else float(f"{value:.6g}"))


def on_split(rows: Split) -> str:
    """How the rows were split, and for which new rows the result therefore holds."""
    splitter = rows.problem.dataset.splitter
    if splitter.is_in_time:
        return f"{splitter.description} The result holds only while things go on as they did."
    if splitter.aim.column:
        return f"{splitter.description} So the result is for a new {quoted(splitter.aim.column)}."
    return (
        f"The rows were split at random. {splitter.description} The result holds only for more "
        "rows like these. For new people or places, or for later dates, it can be much worse."
    ).replace("  ", " ")


def ask_about_mistakes(rows: Split) -> Question[Worse]:
    """Where the positives are rare, the fewest mistakes would come from flagging almost no row."""
    positive = quoted(rows.problem.classes[1])
    share = np.average(rows.y_train, weights=rows.weights_of(rows.training))
    first = ("They are equally bad", Worse.NEITHER), ("A miss is worse", Worse.A_MISS)
    rest = (
        ("A false alarm is worse", Worse.A_FALSE_ALARM),
        ("I need a certain recall", Worse.TOO_LOW_A_RECALL),
    )
    return Question(
        "Which mistake is worse?",
        (*(first[::-1] if share < 0.2 else first), *rest),
        f"{percent(share)} of the training rows are {positive}. A model can miss such a row, or it "
        f"can raise a false alarm, by calling another row {positive}. Your answer sets the "
        "threshold.",
    )


def on_threshold(decision: Decision) -> str:
    """Why it is this threshold, and whether it does better than having no model."""
    settings, worse, sweep = decision.settings, decision.worse, decision.scored.sweep
    start = f"The threshold {exact(decision.short_threshold)}"
    if worse is Worse.TOO_LOW_A_RECALL:
        recall = decimal(settings.required_recall, 2)
        return f"{start} is the most precise one with an out-of-fold recall of at least {recall}."
    text = f"{start} makes the fewest mistakes out of fold"
    if worse is not Worse.NEITHER:
        which = "miss" if worse is Worse.A_MISS else "false alarm"
        text += f", if each {which} counts {settings.project_cost} times"
    false_alarm, miss = costs(settings, decision.scored, worse)
    cost, rule = min(
        (miss * sweep.positives, "no one"), (false_alarm * sweep.negatives, "everyone")
    )
    if cost <= false_alarm * decision.counts.fp + miss * decision.counts.fn:
        return f"{text}, of those that flag any row. But flagging {rule} does at least as well."
    return f"{text}."


def rules_table(counts: Counts, problem: Problem) -> dict[str, list[str]]:
    """The threshold's figures, beside those of flagging every row and of flagging none."""
    negative, positive = (problem.dataset.weights.get(name, 1.0) for name in problem.classes)
    positives, negatives = counts.tp + counts.fn, counts.tn + counts.fp

    def figures(tp: int, fp: int) -> list[str]:
        right = positive * tp + negative * (negatives - fp)
        accuracy = right / (positive * positives + negative * negatives)
        shares = tp / positives, ratio(positive * tp, positive * tp + negative * fp), accuracy
        return [f"{tp + fp:,}", f"{positives - tp:,}", f"{fp:,}", *map(decimal, shares)]

    return {
        "Flagging": ["Flagged", "Misses", "False alarms", "Recall", "Precision", "Accuracy"],
        "By the threshold": figures(counts.tp, counts.fp),
        "Everyone": figures(positives, negatives),
        "No one": figures(0, 0),
    }


def groups_table(column: str, results: dict[str, dict[str, Rate]]) -> dict[str, list[str]]:
    """A table of `results_by`, by column."""

    def cell(name: str, rate: Rate) -> str:
        write: Callable[[float], str] = significant if name == "MAE" else partial(percent, places=0)
        if not rate.rows:
            return "no such rows"
        ends = "no interval"
        if rate.interval:
            ends = f"{write(rate.interval.low)} to {write(rate.interval.high)}"
        count = (
            counted(rate.rows, "row") if name == "MAE" else f"{rate.total:,.0f} of {rate.rows:,}"
        )
        return f"{count}: {write(rate.total / rate.rows)} ({ends})"

    names = next(iter(results.values()))
    cells = {name: [cell(name, rates[name]) for rates in results.values()] for name in names}
    return {f"By {column}": list(results)} | cells


def coefficients_table(coefficients: pd.DataFrame) -> dict[str, list[str]]:
    top = coefficients.head(MOST_COEFFICIENTS)
    cells = {str(name): list(map(significant, values)) for name, values in top.items()}
    return {"Encoded column": list(top.index)} | cells


def on_coefficients(problem: Problem, count: int) -> str:
    effect = f"the predicted {quoted(problem.dataset.target)}"
    if problem.classes:
        effect = f"the score for {quoted(problem.positive) if problem.positive else 'that class'}"
    some = f" These are the largest {MOST_COEFFICIENTS} of {count}." * (count > MOST_COEFFICIENTS)
    return (
        f"A linear model multiplies each encoded column by its coefficient, and adds them up."
        f"{some} With a coefficient above 0, a higher value raises {effect}, if the other columns "
        "stay the same. Numbers are scaled, so their coefficients are for one standard deviation. "
        "A coefficient proves no cause."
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
            "commonest class, which gives 1 divided by the number of classes."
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
            "but its lead could be luck. "
        ) + (_DRIFT if comparison.may_be_drift(best) else "More rows or better features may help.")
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
        "Nadeau and Bengio's correction for folds that share training rows. With so few "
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
    splitter = tested.split.splitter_of(tested.split.test)
    within = " within each class" if tested.split.problem.classes else ""
    if (units := splitter.units) is not None:
        whole = "blocks of time" if splitter.is_in_time else "groups"
        within = f", in {units.max() + 1:,} whole {whole}, and widens the interval if those are few"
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
    if _is_too_small(tested):
        return f"{text} The model's lead could be luck: the test is too small to tell."
    if tested.lead is None or tested.lead.low <= 0:
        return f"{text} The model's lead could be luck: its 95% interval includes 0."
    if tested.may_be_drift:
        return f"{text} The model's lead could be luck. {_DRIFT}"
    return (
        f"{text} The model's lead could be luck: on these rows, even random scores can reach "
        f"{written(figure, tested.by_luck)}."
    )


def _beats_baseline(tested: Tested) -> bool:
    figure = tested.figures[0]
    value, baseline = figure.value or 0, figure.baseline or 0
    return (
        tested.metric.sign * (value - baseline) > 0
        and not (_is_too_small(tested) or tested.may_be_drift)
        and tested.lead is not None
        and tested.lead.low > 0
        and (tested.by_luck is None or value > tested.by_luck)
    )


def _is_too_small(tested: Tested) -> bool:
    """Whether some class has too few test rows, or has them in too few groups or blocks."""
    units = tested.split.splitter_of(tested.split.test).units
    has_few_units = units is not None and any(
        len(set(units[rows])) < _TOO_FEW_GROUPS for rows in strata(tested.split)
    )
    return has_few_units or _smallest_group(tested)[1] < _TOO_FEW_FOR_A_VERDICT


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
    test = tested.split.test
    if same := [name for name in tested.importance if test[name].nunique(dropna=False) == 1]:
        text += f" But shuffling says nothing of {named(same)}, where all the test rows are alike."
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
    return (
        f"This result leans on {named(leaks)}, which can give the target away. You answered that "
        "you would know this before the target. If not, these results are too good."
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
    seen = SEEN_IN_ANOTHER_SPLIT if project.has_seen_other_rows else ""
    topped_up = _TOPPED_UP if tested.split.problem.dataset.weights else ""
    found = on_looks(project.looks), seen, _on_leaks(project.leaks), on_few_rows(tested), topped_up
    return [each for each in found if each]


def on_the_table(project: Project) -> list[str]:
    """The learner's answers, and all that was guessed, changed or left out."""
    problem = project.tested.split.problem
    read = [] if problem.is_penguins else [note.text for note in problem.table.notes]
    return [*project.answers, *read, *problem.dataset.notes, *filter(None, [project.unused])]
