"""The project's steps, on the penguins or on a learner's table."""

from functools import partial

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.penguin_project import findings, openings, plots, remarks
from core.lessons.penguin_project.analysis import looking, splitting, stages
from core.lessons.penguin_project.analysis.comparing import BASELINE, model_title
from core.lessons.penguin_project.analysis.export import predictions_csv
from core.lessons.penguin_project.analysis.problem import Kind
from core.lessons.penguin_project.analysis.settings import (
    CompareSettings,
    FeatureSettings,
    LookSettings,
    ModelSettings,
    RecallSettings,
    ReportSettings,
    SplitSettings,
)
from core.lessons.penguin_project.charts import (
    auc_picture,
    bars_picture,
    counts_picture,
    scores_picture,
    split_picture,
    strips_picture,
)
from core.lessons.penguin_project.report import report_html
from core.lessons.penguin_project.scripts import project_notebook, project_script
from core.ml.folds import FOLDS
from core.wording import decimal, exact, literal, percent
from ui.cache import private, shared
from ui.controls import control_row, current
from ui.layout import captioned_pair, figure, figure_row, show_captioned, workbench
from ui.lessons.penguin_project import results
from ui.lessons.penguin_project.choices import own_controls
from ui.lessons.penguin_project.looks import open_on_request
from ui.lessons.penguin_project.playground import playground_link
from ui.lessons.penguin_project.work import open_step
from ui.tables import state
from ui.tables.columns import choose_column, show_notes
from ui.text import download, fold, lazy_fold, meaning_of, notice, offer_data, prose, show_code


def split(step: Step) -> None:
    if not (work := open_step(openings.split, is_first=True)):
        return
    own_controls(SplitSettings, "project_test_share", "project_seed")
    rows = work.rows
    with figure_row():
        figure("Training rows", f"{len(rows.training):,}")
        figure("Test rows", f"{len(rows.test):,}", help="They stay hidden until the Report step.")
        if work.problem.is_penguins:
            figure("Females in training", percent(rows.positive_share))
    caption = "Each row that is used goes into one of the two parts."
    if work.problem.is_penguins:
        caption += f" We leave out {rows.rows_left_out} penguins whose sex was not recorded."
    show_captioned(bars_picture(plots.split_bars(rows)), caption)
    if copies := private(findings.on_copies, rows):
        st.warning(literal(copies), icon=":material/warning:")
    else:
        notice(
            "No test row is a duplicate of a training row. A duplicate would be too easy a test."
        )


def look(step: Step) -> None:
    if not (work := open_step(openings.look)):
        return
    rows, problem = work.rows, work.problem
    with workbench(step):
        if problem.is_penguins:
            column = own_controls(LookSettings, "project_column").project_column
        else:
            with control_row("project-column"):
                help = "The column to show in the two charts."
                column = choose_column("Column", problem.features, key="project-column", help=help)
        groups = looking.groups_of(rows, column)
        if problem.positive is not None:
            with figure_row():
                label = "Females in a group" if problem.is_penguins else "Positives in a group"
                help = "The lowest and the highest share in the second chart."
                figure(label, remarks.share_range(groups), help=help)
        captioned_pair(
            (
                bars_picture(plots.distribution_bars(groups)),
                "How many training rows each group has.",
            ),
            (bars_picture(plots.relation_bars(groups)), literal(findings.on_relation(problem))),
        )
        notice(remarks.on_groups(groups))
        results.target_and_gaps(rows)
    if problem.is_penguins:
        lazy_fold("Two columns together: mass and species", mass_and_species, rows)


def mass_and_species(rows: splitting.Split) -> None:
    show_captioned(
        split_picture(rows),
        "Each mark is one training penguin. In each species, the males are heavier on average. But "
        "some females are heavier than some males, so you must expect some mistakes.",
    )


def encode(step: Step) -> None:
    if not (work := open_step(openings.encode)):
        return
    with workbench(step):
        if work.problem.is_penguins:
            own_controls(FeatureSettings, "project_features")
        result = work.run(stages.encode, stages.features_of(current(FeatureSettings)))
        with figure_row():
            if work.problem.is_penguins:
                figure("Mean training mass", f"{decimal(result.mass_mean, 0)} g")
                figure("Standard deviation", f"{decimal(result.mass_spread, 0)} g")
            else:
                figure("Features", result.before.shape[1])
                figure("Columns after encoding", result.after.shape[1])
        results.before_and_after(result)
        if not work.problem.is_penguins:
            show_notes(work.problem.dataset.notes)
        if work.problem.dataset.numeric:
            st.caption("A scaled value below 0 means that the value is below its column's mean.")


def scores_for(settings: FeatureSettings) -> stages.Scored:
    return stages.score(settings, shared(stages.fit, stages.features_of(settings)))


def fit(step: Step) -> None:
    if not (work := open_step(openings.fit)):
        return
    problem = work.problem
    with workbench(step):
        if problem.is_penguins:
            own_controls(CompareSettings, "project_features", "project_compare")
        settings = current(CompareSettings)
        result = work.run(stages.fit, stages.features_of(settings), heavy="Fitting the model…")
        aucs = stages.compare(settings, scores_for) if problem.is_penguins else {}
        metric, about = result.metric, literal(findings.on_metric(result.metric, problem))
        with figure_row():
            figure(
                f"Out-of-fold {metric.name}", metric.written(result.pooled(settings.model)), about
            )
            figure("Baseline", metric.written(result.mean(BASELINE)), meaning_of("baseline"))
            if aucs:
                figure("Lowest AUC", remarks.lowest_auc(aucs))
        if problem.kind is Kind.TWO_CLASSES:
            scored = stages.score(settings, result)
            scores = scores_picture(scored), results.scores_caption(scored)
            if aucs:
                captioned_pair(
                    scores, (auc_picture(aucs), "The dashed line is the AUC of guessing.")
                )
            else:
                show_captioned(*scores)
            notice(remarks.on_scores(scored))
        else:
            results.predictions(problem, result.split.y_train, result.outputs[settings.model])
            notice(about)
        st.caption(remarks.on_choices(settings, problem))


def compare(step: Step) -> None:
    if not (work := open_step(openings.compare)):
        return
    with workbench(step):
        titles = partial(model_title, kind=work.problem.kind)
        settings = own_controls(ModelSettings, "project_model", format_func=titles)
        result = work.comparison()
        show_captioned(
            strips_picture(plots.fold_strips(result)),
            f"Each mark is one of the {FOLDS} folds. The short bar and the number are their mean. "
            "The step Fit measured all the folds together, so its figure can differ.",
        )
        notice(findings.on_comparison(result))
        st.caption(literal(findings.on_metric(result.metric, work.problem)))
        st.caption(remarks.on_choices(settings, work.problem))
    with fold("When is a model clearly better?"):
        prose(findings.on_telling_apart(result.metric))


def threshold(step: Step) -> None:
    work = open_step(openings.threshold)
    if not work or work.problem.kind is not Kind.TWO_CLASSES:
        return
    with workbench(step):
        settings = own_controls(RecallSettings, "project_recall")
        decision = work.decision(work.comparison())
        assert decision
        with figure_row():
            figure("Chosen threshold", exact(decision.short_threshold))
            results.rates(decision.counts)
        scores = scores_picture(decision.scored, decision.short_threshold)
        matrix = counts_picture(
            decision.counts, "Out-of-fold confusion matrix", work.problem.classes
        )
        captioned_pair(
            (scores, results.scores_caption(decision.scored)),
            (matrix, "The matrix counts the training rows."),
        )
        notice(remarks.on_decision(decision))
        playground_link(decision)
        st.caption(remarks.on_choices(settings, work.problem))


def report(step: Step) -> None:
    if not (work := open_step(openings.report)):
        return
    with workbench(step):
        gate, settings = open_on_request(work), current(ReportSettings)
        if gate.project:
            results.on_the_test_rows(gate.project)
        else:
            results.closed_test_rows(work.rows)
        results.expected(gate.comparison, settings.model, gate.decision)
        st.caption(remarks.on_choices(settings, work.problem))
    if gate.project:
        tested = gate.project.tested
        st.subheader("Which features mattered?", anchor=False)
        about = findings.on_shuffling(tested, plots.MOST_RANKED)
        show_captioned(strips_picture(plots.importance_strips(tested)), about)
        prose(findings.WHAT_IMPORTANCE_IS_NOT)
        with fold("How the intervals are worked out"):
            prose(findings.on_intervals(tested))
    with fold("Why the test result can differ from the out-of-fold result"):
        prose("""
            The main reason is luck, because the two parts hold different rows. The smaller they
            are, the more luck matters.

            There are two other reasons. You made your choices because they did well out of fold, so
            that result is a little too good on average. Also, the final model learned from more
            rows than the model for each fold did.
        """)


def take_it_away(step: Step) -> None:
    if not (work := open_step(openings.take_away)):
        return
    project, settings = open_on_request(work).project, current(ReportSettings)
    script, is_penguins = project_script(settings, work.rows, work.file), work.problem.is_penguins
    loaded = None if is_penguins else state.loaded()
    if project is None:
        notice("The files hold your test result, so open the test rows first.")
    else:
        with st.grid(3, min_column_width=240):
            with st.card("The report", icon=":material/description:"):
                prose("Your choices, charts, figures and cautions, to read or print in a browser.")
                make = partial(report_html, project, loaded.name if loaded else PENGUINS_CSV.name)
                download("Download report", make, "project_report.html", type="primary")
            with st.card("The notebook", icon=":material/code:"):
                prose("Python code that reads the data, and works out the report's figures again.")
                notebook = partial(project_notebook, script, is_penguins=is_penguins)
                download("Download project notebook", notebook, "project.ipynb")
            with st.card("The predictions", icon=":material/table:"):
                prose("A CSV file of the test rows, with the actual and the predicted target.")
                table = partial(predictions_csv, project.tested)
                download("Download predictions", table, "test_predictions.csv")
    if work.file:  # in full view, since the notebook reads it too
        offer_data(work.file, reader="the code", key="project-data")
    show_code(
        script,
        "penguin_project.py" if is_penguins else "project.py",
        label="Show the code for the whole project",
        reads=PENGUINS_CSV if is_penguins else None,
    )


def where_next(step: Step) -> None:
    prose("""
        You have split a table, looked at it, encoded it, compared models and tested the result.
        Most real projects follow the same steps. Here are three ways to continue.
    """)
    with st.grid(3, min_column_width=240):
        with st.card("Change the script", icon=":material/code:"):
            prose("""
                Download the penguins' script from the step Take it away. Set `chosen` to
                `"Random forest"`, and try other values of `min_samples_leaf`. Does the out-of-fold
                [[AUC]] improve?

                Then try to predict whether a penguin is a Chinstrap. First remove `species` from
                the features. It contains the answer, so using it would be [[leakage]].
            """)
        with st.card("Bring your own table", icon=":material/upload_file:"):
            prose("""
                Go back to Split, and choose **Your file**. The same steps then work on your table,
                to predict a class or a quantity. Before you start, write down what each kind of
                mistake costs.
            """)
        with st.card("Keep learning", icon=":material/school:"):
            prose("""
                The free [scikit-learn course](https://inria.github.io/scikit-learn-mooc/) teaches
                you to write the code yourself. The book
                [An Introduction to Statistical Learning](https://www.statlearning.com/) explains
                the mathematics. [OpenML](https://www.openml.org/) has many tables for practice.
            """)
