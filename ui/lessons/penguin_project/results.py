"""Tables, charts and figures that the project's steps show, for any kind of target."""

import pandas as pd
import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.lessons.penguin_project import findings, plots, remarks
from core.lessons.penguin_project.analysis import looking
from core.lessons.penguin_project.analysis.comparing import Comparison
from core.lessons.penguin_project.analysis.metrics import AUC, MACRO_RECALL, Values
from core.lessons.penguin_project.analysis.problem import Problem
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.splitting import Split
from core.lessons.penguin_project.analysis.stages import Decision, Encoded, Scored
from core.lessons.penguin_project.charts import bars_picture, cloud_picture
from core.ml.counts import Counts
from core.wording import decimal, literal
from ui.chart import show
from ui.encoded_table import encoded_table
from ui.layout import captioned_pair, figure, figure_row
from ui.text import meaning_of, notice

_MOST_ENCODED_COLUMNS = 40
_GLOSSARY_TERMS = {AUC.name: "AUC", MACRO_RECALL.name: "macro average"}


def target_and_gaps(rows: Split) -> None:
    """The target's balance, beside each feature's gaps and values."""
    target, gaps = st.columns(2, gap="medium")
    with target:
        st.markdown("**The target**")
        groups = looking.groups_of(rows, rows.problem.dataset.target)
        show(bars_picture(plots.distribution_bars(groups)))
        st.caption(literal(findings.on_target(rows)))
    with gaps:
        st.markdown("**Every column, and its gaps**")
        facts = findings.facts_table(looking.column_facts(rows), len(rows.training))
        st.dataframe(pd.DataFrame(facts), hide_index=True, row_height=30, alt="The columns")


def before_and_after(result: Encoded) -> None:
    shown = result.columns[:_MOST_ENCODED_COLUMNS]
    with st.container(horizontal=True, gap="medium", key="project-tables"):
        with st.container(width="content", gap="xsmall"):
            st.markdown("**Four training rows, as recorded**")
            recorded = result.before.head(4)
            st.dataframe(
                recorded, width="content", hide_index=True, row_height=30, alt="Before encoding"
            )
        with st.container(width="content", gap="xsmall"):
            st.markdown("**The same rows, as the model gets them**")
            after = result.after.iloc[:4, : len(shown)].round(2)
            encoded_table(after, shown, name="After encoding")
    if len(shown) < len(result.columns):
        st.caption(f"The second table shows only the first {len(shown)} columns.")


def scores_caption(scored: Scored) -> str:
    case = "penguin" if scored.split.problem.is_penguins else "row"
    sampled = plots.on_marks(max(scored.sweep.positives, scored.sweep.negatives))
    return f"Each mark is one training {case}, at its score. {sampled}"


def rates(counts: Counts) -> None:
    figure("Out-of-fold recall", decimal(counts.recall), help=meaning_of("recall"))
    figure("Out-of-fold precision", decimal(counts.precision), help=meaning_of("precision"))


def predictions(problem: Problem, actual: Values, predicted: Values) -> None:
    """The confusion matrix, or for a quantity the predictions and their residuals."""
    if problem.classes:
        matrix = plots.class_matrix(problem, actual, predicted)
        positive = None if problem.positive is None else 1
        with st.container(width=220 + 130 * len(matrix.classes)):
            show(
                matrix_picture(
                    matrix, positive=positive, height=max(240, 22 * len(matrix.classes) + 120)
                )
            )
        return
    values = actual, predicted, problem.dataset.target
    captioned_pair(
        (cloud_picture(plots.predicted_cloud(*values)), "A perfect prediction lies on the line."),
        (
            cloud_picture(plots.residual_cloud(*values)),
            "Above the line, the prediction is too low.",
        ),
    )
    st.caption(f"Each mark is one row. {plots.on_marks(len(actual))}")


def closed_test_rows(rows: Split) -> None:
    cases = "penguins" if rows.problem.is_penguins else "rows"
    with st.container(border=True, height=160, vertical_alignment="center"):
        st.markdown(f":material/lock: **{len(rows.test):,} test {cases}**", text_alignment="center")
        st.caption("The model has not seen these rows.", text_alignment="center")


def on_the_test_rows(project: Project) -> None:
    """The figures with their intervals, the predictions, and what to make of them."""
    tested, problem = project.tested, project.tested.split.problem
    with figure_row():
        for each in tested.figures:
            st.metric(
                f"Test {each.name}",
                findings.written(each, each.value),
                f"95% interval: {findings.interval_of(each)}",
                delta_color="off",
                delta_arrow="off",
                help=meaning_of(_GLOSSARY_TERMS.get(each.name, each.name)),
                width="content",
            )
    predictions(problem, tested.actual, tested.predicted)
    text = literal(findings.on_test(tested))
    if problem.is_penguins:
        text = f"{remarks.on_report(project.report)}\n\n{text}"
    notice(text)
    st.caption(f"{findings.WHAT_AN_INTERVAL_IS} {findings.on_missing_intervals(tested)}")
    for caution in filter(None, [findings.on_copies(tested.split), findings.on_few_rows(tested)]):
        st.caption(f":orange[:material/warning:] {literal(caution)}")


def expected(comparison: Comparison, model: str, decision: Decision | None) -> None:
    """What the training rows led the learner to expect."""
    st.markdown("**To compare: the training rows, out of fold**")
    metric = comparison.metric
    with st.container(), figure_row():  # the outer one keeps these down here on a phone
        figure(f"Out-of-fold {metric.name}", metric.written(comparison.pooled(model)))
        if decision:
            rates(decision.counts)
