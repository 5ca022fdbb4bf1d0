"""The report of a finished project: one HTML file, with its charts inside, that prints well."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from ...tables.options import quoted
from ...wording import listed, short_names
from . import findings, plots
from .analysis.by_group import results_by
from .analysis.comparing import model_title, recipes
from .analysis.final_test import Tested
from .analysis.looking import column_facts, groups_of
from .analysis.project import Project
from .svg import bars_svg, cloud_svg, strips_svg

_MOST_COLUMN_CHARTS = 3
_STYLE = """
@page { margin: 14mm }
body { font: 10.5pt/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 700px;
  margin: 0 auto; padding: 0 8px; overflow-wrap: anywhere; print-color-adjust: exact }
h1 { font-size: 18pt } h2 { font-size: 13pt; margin: 1.2em 0 .3em; break-after: avoid }
section, figure, tr, li { break-inside: avoid }
table { border-collapse: collapse; margin: .6em 0; font-size: 9.5pt }
th, td { border-bottom: 1px solid #ccc; padding: 2px 10px 2px 0; text-align: left;
  vertical-align: top }
td, thead th { overflow-wrap: normal } tbody th { min-width: 6em }
.prose td { overflow-wrap: anywhere } .wide { overflow-x: auto } .own { white-space: pre-wrap }
.matrix th, .matrix td { border: 1px solid #ccc; padding: 2px 5px; text-align: right }
.many { font-size: 7pt } .many thead th { writing-mode: vertical-rl }
figure { display: inline-block; vertical-align: top; margin: .5em 0; font-size: 9pt;
  width: min(100%, 345px) }
.key { white-space: nowrap }
svg { width: 100%; font-size: 10.5px; fill: #222; overflow: visible }
text { stroke: #fff; stroke-width: 3; paint-order: stroke }
@media screen { body { margin: 2em auto } }
@media (max-width: 500px) { body { font-size: 12pt } h1 { font-size: 15pt } }
@media print { .on-screen { display: none } }
"""


def report_html(
    project: Project, file_name: str, by: str | None = None, author: str = "", conclusion: str = ""
) -> str:
    """`by` is the column of "Results by". The learner writes the `author` and the `conclusion`."""
    problem = project.tested.split.problem
    title = escape(f"Predicting {quoted(problem.dataset.target)} in {file_name}")
    sections: dict[str, Iterable[str]] = {
        "Conclusion": [f'<p class="own">{escape(conclusion)}</p>'] if conclusion.strip() else [],
        "Result": _result(project),
        "Cautions": _cautions(project),
        "Choices": _choices(project),
        "Your table": map(_list, filter(None, [findings.on_the_table(project)])),
        "The training rows": _training_rows(project),
        "Comparing the models": _comparison(project),
        "Choosing the threshold": _threshold(project),
        "The test rows": _test_rows(project),
        "Results by group": _by_group(project.tested, by),
        "The model's coefficients": _coefficients(project.tested),
        "Which features mattered": _importance(project.tested),
        "The top features in the training rows": _top_features(project.tested),
    }
    filled = {heading: "\n".join(parts) for heading, parts in sections.items()}
    body = "\n".join(f"<section><h2>{h}</h2>{text}</section>" for h, text in filled.items() if text)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style></head><body><h1>{title}</h1>"
        f"{_paragraph(f'By {author}' if author.strip() else '')}"
        '<p class="on-screen">Made with First Fit. To print this report or save it as a PDF, '
        f"choose Print in your browser's menu.</p>\n{body}\n</body></html>\n"
    )


def _result(project: Project) -> Iterator[str]:
    yield _paragraph(findings.on_test(project.tested))
    yield table_html(findings.result_table(project.tested))
    yield _paragraph(findings.WHAT_AN_INTERVAL_IS, findings.on_intervals(project.tested))


def _cautions(project: Project) -> Iterator[str]:
    yield _list([*findings.cautions(project), findings.on_split(project.tested.split)])
    if project.looks == 1:
        yield _paragraph("As far as this browser knows, these test rows were opened only once.")


def _choices(project: Project) -> Iterator[str]:
    settings, rows = project.settings, project.tested.split
    problem, dataset = rows.problem, rows.problem.dataset
    recipe = recipes(problem.kind)[settings.model]
    encoding = ["Numbers are scaled."] if dataset.numeric else []
    encoding += ["Categories are one-hot encoded."] if dataset.categorical else []
    choices = {
        "Target": f"{quoted(dataset.target)}: {problem.kind.value}",
        "Features": listed([f"“{name}”" for name in problem.features]),
        "Split": f"{len(rows.training):,} training rows and {len(rows.test):,} test rows"
        + ("" if dataset.splitter.is_in_time else f", with the seed {settings.project_seed}"),
        "Encoding": " ".join([*encoding, "This is learned from training rows only."]),
        "Model": f"{model_title(settings.model, problem.kind)}: {recipe.code}",
    }
    if project.decision:
        choices["Positive class"] = quoted(problem.classes[1])
        exactly = f"With all its digits, it is {project.decision.threshold}."
        choices["Threshold"] = f"{findings.on_threshold(project.decision)} {exactly}"
    yield table_html({"Choice": list(choices), "What was chosen": list(choices.values())}, "prose")


def _training_rows(project: Project) -> Iterator[str]:
    rows = project.tested.split
    yield _paragraph(findings.on_target(rows))
    yield bars_svg(plots.distribution_bars(groups_of(rows, rows.problem.dataset.target)))
    yield table_html(findings.facts_table(column_facts(rows), len(rows.training)))


def _comparison(project: Project) -> Iterator[str]:
    comparison = project.comparison
    yield _paragraph(
        findings.on_metric(comparison.metric, comparison.split.problem),
        f"Each mark is one of the {comparison.folds} folds, and the bar is their mean.",
    )
    yield strips_svg(plots.fold_strips(comparison))
    verdict = findings.on_comparison(comparison)
    yield _paragraph(verdict, findings.on_telling_apart(comparison.metric))


def _threshold(project: Project) -> Iterator[str]:
    if decision := project.decision:
        yield _paragraph(
            "A row is predicted positive if its score is at or above the dashed line. These are "
            "the training rows, scored out of fold.",
            plots.on_marks(max(decision.scored.sweep.positives, decision.scored.sweep.negatives)),
        )
        yield strips_svg(plots.score_strips(decision.scored, decision.threshold))
        yield table_html(findings.rules_table(decision.counts, decision.scored.split.problem))


def _test_rows(project: Project) -> Iterator[str]:
    tested, problem = project.tested, project.tested.split.problem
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
    if project.decision:
        yield table_html(findings.rules_table(project.counts, problem))


def _by_group(tested: Tested, column: str | None) -> Iterator[str]:
    if column is not None:
        yield table_html(findings.groups_table(column, results_by(tested, column)))
        yield _paragraph(findings.ABOUT_GAPS)


def _coefficients(tested: Tested) -> Iterator[str]:
    if tested.coefficients is not None:
        yield _paragraph(findings.on_coefficients(tested.split.problem, len(tested.coefficients)))
        yield table_html(findings.coefficients_table(tested.coefficients))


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


def _list(items: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(each)}</li>' for each in items)}</ul>"


def _paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences).strip())}</p>" if any(sentences) else ""


def table_html(columns: Mapping[str, Sequence[str]], kind: str = "") -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    body = "".join(
        f"<tr><th>{escape(first)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in rest)}</tr>"
        for first, *rest in zip(*columns.values(), strict=True)
    )
    table = f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div class="wide">{table}</div>'
