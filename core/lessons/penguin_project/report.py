"""The report of a finished project: one HTML file, with its charts inside, that prints well."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from ...ml.folds import FOLDS
from ...tables.options import quoted
from ...wording import decimal, exact, listed, percent, short_names
from . import findings, plots
from .analysis.comparing import model_title, recipes
from .analysis.final_test import Tested
from .analysis.looking import column_facts, groups_of
from .analysis.project import Project
from .svg import bars_svg, cloud_svg, strips_svg

_MOST_COLUMN_CHARTS = 3
_ALWAYS_TRUE = (
    "The rows were split at random. So the result holds only for new rows that are like these. If "
    "several rows belong to one person or one place, or if the task is to predict the future, the "
    "real result can be much worse."
)
_STYLE = """
@page { margin: 14mm }
body { font: 10.5pt/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 700px;
  margin: 0 auto; padding: 0 8px; overflow-wrap: anywhere; print-color-adjust: exact }
h1 { font-size: 18pt } h2 { font-size: 13pt; margin: 1.2em 0 .3em; break-after: avoid }
section, figure, tr, li { break-inside: avoid }
table { border-collapse: collapse; margin: .6em 0; font-size: 9.5pt }
th, td { border-bottom: 1px solid #ccc; padding: 2px 14px 2px 0; text-align: left;
  vertical-align: top }
tbody th { min-width: 8em } .matrix tbody th { min-width: 0 } .matrix { overflow-wrap: normal }
.matrix th, .matrix td { border: 1px solid #ccc; padding: 2px 5px; text-align: right }
.many { font-size: 7pt } .many thead th { writing-mode: vertical-rl }
figure { display: inline-block; vertical-align: top; margin: .5em 0; width: min-content;
  font-size: 9pt; min-width: min(100%, 330px) }
.key { white-space: nowrap }
svg { font-size: 10.5px; fill: #222; overflow: visible }
@media screen { body { margin: 2em auto } figure { max-width: 100%; overflow-x: auto } }
@media print { .on-screen { display: none } }
"""


def report_html(project: Project, file_name: str) -> str:
    problem = project.tested.split.problem
    title = escape(f"Predicting {quoted(problem.dataset.target)} in {file_name}")
    sections = {
        "Result": _result(project),
        "Cautions": _cautions(project),
        "Choices": _choices(project),
        "The training rows": _training_rows(project),
        "Comparing the models": _comparison(project),
        "Choosing the threshold": _threshold(project),
        "The test rows": _test_rows(project.tested),
        "Which features mattered": _importance(project.tested),
        "The top features in the training rows": _top_features(project.tested),
    }
    filled = {heading: "\n".join(parts) for heading, parts in sections.items()}
    body = "\n".join(f"<section><h2>{h}</h2>{text}</section>" for h, text in filled.items() if text)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style></head><body><h1>{title}</h1>"
        '<p class="on-screen">Made with First Fit. To print this report or save it as a PDF, '
        f"choose Print in your browser's menu.</p>\n{body}\n</body></html>\n"
    )


def _result(project: Project) -> Iterator[str]:
    yield _paragraph(findings.on_test(project.tested))
    yield table_html(findings.result_table(project.tested))
    yield _paragraph(findings.WHAT_AN_INTERVAL_IS, findings.on_intervals(project.tested))


def _cautions(project: Project) -> Iterator[str]:
    items = (f"<li>{escape(each)}</li>" for each in (*findings.cautions(project), _ALWAYS_TRUE))
    yield f"<ul>{''.join(items)}</ul>"
    if project.looks == 1:
        yield _paragraph(
            "During the visit in which this report was made, this target was tested with these "
            "choices only. First Fit keeps no record of earlier visits."
        )


def _choices(project: Project) -> Iterator[str]:
    settings, rows = project.settings, project.tested.split
    problem, dataset = rows.problem, rows.problem.dataset
    how = "stratified by class" if problem.classes else "at random"
    recipe = recipes(problem.kind)[settings.model]
    encoding = ["Numbers are scaled."] if dataset.numeric else []
    encoding += ["Categories are one-hot encoded."] if dataset.categorical else []
    choices = {
        "Target": f"{quoted(dataset.target)}: {problem.kind.value}",
        "Features": listed([f"“{name}”" for name in problem.features]),
        "Split": f"{len(rows.training):,} training rows and {len(rows.test):,} test rows "
        f"({percent(settings.test_share, 0)}), {how}, with the seed {settings.project_seed}",
        "Encoding": " ".join([*encoding, "This is learned from training rows only."]),
        "Model": f"{model_title(settings.model, problem.kind)}: {recipe.code}",
    }
    if project.decision:
        choices["Positive class"] = quoted(problem.classes[1])
        choices["Threshold"] = (
            f"{exact(project.decision.short_threshold)}: the most precise one with an out-of-fold "
            f"recall of at least {decimal(settings.required_recall, 2)}. With all its digits, it "
            f"is {project.decision.threshold}."
        )
    yield table_html({"Choice": list(choices), "What was chosen": list(choices.values())})
    yield _paragraph(*(note.text for note in problem.table.notes if note.attention), *dataset.notes)


def _training_rows(project: Project) -> Iterator[str]:
    rows = project.tested.split
    yield _paragraph(findings.on_target(rows))
    yield bars_svg(plots.distribution_bars(groups_of(rows, rows.problem.dataset.target)))
    yield table_html(findings.facts_table(column_facts(rows), len(rows.training)))


def _comparison(project: Project) -> Iterator[str]:
    comparison = project.comparison
    yield _paragraph(
        findings.on_metric(comparison.metric, comparison.split.problem),
        f"Each mark is one of the {FOLDS} folds of the training rows, and the bar is their mean.",
    )
    yield strips_svg(plots.fold_strips(comparison))
    verdict = findings.on_comparison(comparison)
    yield _paragraph(verdict, findings.on_telling_apart(comparison.metric))


def _threshold(project: Project) -> Iterator[str]:
    if decision := project.decision:
        yield _paragraph(
            "A row is predicted positive if its score is at or above the dashed line. Out of fold, "
            f"this gives a recall of {decimal(decision.counts.recall)} and a precision of "
            f"{decimal(decision.counts.precision)}.",
            plots.on_marks(max(decision.scored.sweep.positives, decision.scored.sweep.negatives)),
        )
        yield strips_svg(plots.score_strips(decision.scored, decision.threshold))


def _test_rows(tested: Tested) -> Iterator[str]:
    problem = tested.split.problem
    if not problem.classes:
        words = "Each mark is a test row. A perfect model's marks would lie on the dashed lines."
        yield _paragraph(words, plots.on_marks(len(tested.actual)))
        for cloud in (plots.predicted_cloud, plots.residual_cloud):
            yield cloud_svg(cloud(tested.actual, tested.predicted, problem.dataset.target))
        return
    counts = plots.class_matrix(problem, tested.actual, tested.predicted).counts
    names = short_names(problem.classes, 16)
    columns = {f"Predicted {it}": [f"{row[at]:,}" for row in counts] for at, it in enumerate(names)}
    yield _paragraph("The confusion matrix has a row for each actual class.")
    yield table_html({"Actual": names} | columns, "matrix many" if len(names) > 6 else "matrix")


def _importance(tested: Tested) -> Iterator[str]:
    yield _paragraph(findings.on_shuffling(tested, plots.MOST_RANKED))
    yield strips_svg(plots.importance_strips(tested))
    yield _paragraph(findings.WHAT_IMPORTANCE_IS_NOT)


def _top_features(tested: Tested) -> Iterator[str]:
    yield _paragraph(findings.on_relation(tested.split.problem))
    for name in list(tested.importance)[:_MOST_COLUMN_CHARTS]:
        groups = groups_of(tested.split, name)
        charts = plots.distribution_bars(groups), plots.relation_bars(groups)
        yield f"<div>{''.join(map(bars_svg, charts))}</div>"


def _paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences).strip())}</p>" if any(sentences) else ""


def table_html(columns: Mapping[str, Sequence[str]], kind: str = "") -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    body = "".join(
        f"<tr><th>{escape(first)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in rest)}</tr>"
        for first, *rest in zip(*columns.values(), strict=True)
    )
    return f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
