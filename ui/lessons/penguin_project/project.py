"""The project's steps, on the penguins or on a learner's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st
from streamlit.typing import UploadedFile

from core.charts.confusion_matrix import matrix_picture
from core.datasets import PENGUINS_CSV
from core.lessons.penguin_project import charts, findings, parts, plots, remarks
from core.lessons.penguin_project.analysis import looking, stages
from core.lessons.penguin_project.analysis.by_group import columns_to_group_by, results_by
from core.lessons.penguin_project.analysis.comparing import BASELINE, model_title
from core.lessons.penguin_project.analysis.export import (
    new_predictions_csv,
    predictions_csv,
    read_new_rows,
    rows_without_a_target,
)
from core.lessons.penguin_project.analysis.final_test import Tested
from core.lessons.penguin_project.analysis.metrics import AUC, MACRO_RECALL, Values
from core.lessons.penguin_project.analysis.problem import Kind, Problem
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.settings import (
    MASS,
    MASS_AND_SPECIES,
    FeatureSettings,
    Worse,
)
from core.lessons.penguin_project.exercises import AUC_OF_MASS, FEMALES_IN_A_GROUP
from core.lessons.penguin_project.first_model.charts import features_picture
from core.lessons.penguin_project.report import report_html, table_html
from core.lessons.penguin_project.scripts import project_notebook, project_script
from core.ml.counts import Counts
from core.tables import TableError
from core.wording import counted, decimal, exact, literal, percent
from ui.cache import private, shared
from ui.code_picture import code_picture
from ui.encoded_table import encoded_table
from ui.internals import forget_upload
from ui.lessons.penguin_project.looks import own_words, were_test_rows_seen
from ui.lessons.penguin_project.playground import playground_link
from ui.lessons.penguin_project.work import choices, open_step
from ui.runtime import in_turn
from ui.stage.parts import Stage
from ui.tables import state
from ui.tables.columns import choose_column, menu, show_error, show_notes
from ui.text import block, download, meaning_of, offer_data, prose
from ui.widgets import key_of, listener, mirror, renew

_MOST_ENCODED_COLUMNS, _ENCODED_ROWS = 40, 3
_NEW_ROWS, _NEW_MB = "new-rows", 5
_BESIDE_NO_MODEL = "Your model, and two rules that need no model"
_THRESHOLD_CONTROLS = {Worse.NEITHER: (), Worse.TOO_LOW_A_RECALL: ("project_recall",)}
_GLOSSARY_TERMS = {AUC.name: "AUC", MACRO_RECALL.name: "macro average"}


def split(stage: Stage) -> None:
    work = open_step(stage, is_first=True)
    is_in_time = work and work.problem.dataset.splitter.is_in_time  # then nothing is left to chance
    choices(stage, "project_data", "project_test_share", *([] if is_in_time else ["project_seed"]))
    if not work:
        return
    rows, caption = work.rows, "Each row that is used goes into one of the two parts."
    stage.figure("Training rows", f"{len(rows.training):,}")
    stage.figure("Test rows", f"{len(rows.test):,}", "They stay hidden until the Report step.")
    if work.problem.is_penguins:
        caption += f" We leave out {rows.rows_left_out} penguins whose sex was not recorded."
        for label, part in zip(parts.FEMALES, (rows.training, rows.test), strict=True):
            stage.figure(label, percent(part["female"].mean()))
    gains = stage.shows(parts.PUT_ASIDE), not stage.shows(parts.TEST_SEXES)
    stage.picture(parts.ROWS, charts.split_picture, rows, *gains, caption=caption)
    if were_test_rows_seen(rows):
        with stage.places.remark:
            _caution(findings.SEEN_IN_ANOTHER_SPLIT if stage.is_exploring else remarks.SEEN)
    stage.remark(literal, findings.on_split(rows))


def look(stage: Stage) -> None:
    if not (work := open_step(stage)):
        return
    rows, problem, column = work.rows, work.problem, stage.settings.project_column
    if problem.is_penguins:
        choices(stage, "project_column")
    else:
        with stage.places.controls:
            help = stage.step.controls["project_column"].help
            column = choose_column("Column", problem.features, key="project-column", help=help)
    groups = looking.groups_of(rows, column)
    caption = "A group such as “10 to 20” includes 10, and leaves 20 to the next group."
    stage.picture(parts.SIZES, charts.sizes_picture, groups, caption=caption)
    relation, caption = plots.relation_bars(groups), literal(findings.on_relation(problem))
    stage.picture(parts.SHARES, charts.bars_picture, relation, caption=caption, main=True)
    if problem.positive is not None:
        label = FEMALES_IN_A_GROUP.label if problem.is_penguins else "Positives in a group"
        stage.figure(label, remarks.share_range(groups), "The lowest and the highest share.")
    stage.remark(remarks.on_groups, groups)
    target = looking.groups_of(rows, problem.dataset.target)
    stage.picture("target", charts.sizes_picture, target, caption=literal(findings.on_target(rows)))
    facts = findings.facts_table(looking.column_facts(rows), len(rows.training))
    stage.picture("columns", _table, facts, "Every column, and its gaps", fills=False)
    if problem.is_penguins:
        caption = remarks.MASS_AND_SPECIES
        stage.picture("two-columns", features_picture, rows, MASS_AND_SPECIES, caption=caption)


def encode(stage: Stage) -> None:
    if not (work := open_step(stage)):
        return
    result = work.run(stages.encode, stages.features_of(stage.settings))
    stage.picture(parts.TABLES, _before_and_after, result, stage.shows(parts.ENCODED), fills=False)
    if work.problem.is_penguins:
        choices(stage, "project_features")
        stage.figure(parts.MEAN_MASS, f"{decimal(result.mass_mean, 0)} g")
        stage.figure(parts.SPREAD, f"{decimal(result.mass_spread, 0)} g")
    else:
        stage.figure("Features", result.before.shape[1])
        stage.figure("Columns after encoding", result.after.shape[1])
        stage.remark(remarks.on_encoding, work.problem, len(result.columns), _MOST_ENCODED_COLUMNS)


def _before_and_after(result: stages.Encoded, with_after: bool) -> None:
    _table(findings.recorded_table(result.before.head(_ENCODED_ROWS)), "Rows as recorded")
    if with_after:
        shown = result.columns[:_MOST_ENCODED_COLUMNS]
        after = result.after.iloc[:_ENCODED_ROWS, : len(shown)].round(2)
        st.html('<p class="project-heading">The same rows, as the model gets them</p>')
        encoded_table(after, shown, name="After encoding")


def _scores_for(settings: FeatureSettings) -> stages.Scored:
    return stages.score(settings, shared(stages.fit, stages.features_of(settings)))


def fit(stage: Stage) -> None:
    if not (work := open_step(stage)):
        return
    problem, settings = work.problem, stage.settings
    result = work.run(stages.fit, stages.features_of(settings), heavy="Fitting the model…")
    metric, about = result.metric, literal(findings.on_metric(result.metric, problem))
    stage.figure(f"Out-of-fold {metric.name}", metric.written(result.pooled(settings.model)), about)
    stage.figure("Baseline", metric.written(result.mean(BASELINE)), meaning_of("baseline"))
    if problem.kind is Kind.TWO_CLASSES:
        scored = stages.score(settings, result)
        stage.picture(parts.SCORES, charts.scores_picture, scored, caption=remarks.on_marks(scored))
        about = remarks.on_scores(scored)
    else:
        _predictions(stage, problem, result.y, result.outputs[settings.model])
    if problem.is_penguins:
        choices(stage, "project_features", "project_compare")
        if stage.shows(parts.AUCS, usually=settings.project_compare):
            aucs = stages.compare(settings, _scores_for)
            stage.picture(parts.AUCS, charts.auc_picture, aucs, main=True)
            stage.figure(AUC_OF_MASS.label, AUC_OF_MASS.text(aucs))
    else:
        about = f"{remarks.on_fitting(problem)}\n\n{about}"
    stage.remark(str, f"{about}\n\n{remarks.on_choices(settings, problem)}")


def compare(stage: Stage) -> None:
    if not (work := open_step(stage)):
        return
    problem, result = work.problem, work.comparison()
    features = ["project_features"] if problem.is_penguins else []
    titles = {"format_func": partial(model_title, kind=problem.kind)}
    choices(stage, *features, "project_model", project_model=titles)
    caption = (
        f"Each mark is one of the {result.folds} folds. The short bar and the number are their "
        "mean. The step Fit measured all the folds together, so its figure can differ. "
    ) + literal(findings.on_metric(result.metric, problem))
    stage.picture(parts.BY_FOLD, charts.strips_picture, plots.fold_strips(result), caption=caption)
    stage.remark(remarks.on_comparison, result, stage.settings)
    stage.fold("When is a model clearly better?", findings.on_telling_apart, result.metric)


def threshold(stage: Stage) -> None:
    if not (work := open_step(stage, needs_threshold=True)):
        return
    if work.problem.kind is not Kind.TWO_CLASSES:
        _card(stage, parts.SCORES, remarks.without_threshold(work.problem))
        return
    choices(stage, *_THRESHOLD_CONTROLS.get(work.worse, ("project_cost",)))
    decision = work.decision(work.comparison())
    assert decision
    scores, caption = (decision.scored, decision.short_threshold), remarks.on_marks(decision.scored)
    stage.picture(parts.SCORES, charts.scores_picture, *scores, caption=caption)
    counts, caption = (decision.counts, work.problem.classes), "It counts the training rows."
    stage.picture(parts.MATRIX, charts.counts_picture, *counts, caption=caption, main=True)
    rules = findings.rules_table(decision.counts, work.problem)
    stage.picture(parts.RULES, _table, rules, f"{_BESIDE_NO_MODEL}, out of fold", fills=False)
    stage.figure("Chosen threshold", exact(decision.short_threshold))
    _rates(stage, decision.counts)
    stage.remark(remarks.on_decision, decision)
    stage.control("playground", playground_link, decision, main=False)


def report(stage: Stage) -> None:
    if not (work := open_step(stage, needs_threshold=True)):
        return
    project = work.open_on_request(stage)
    stage.remark(remarks.on_report, project)
    if project:
        _on_the_test_rows(stage, project)
    elif not work.problem.is_penguins:  # below a file's choices, a chart would hide the button
        _card(stage, parts.MATRIX, remarks.CLOSED)
    else:  # whichever picture of the result is asked for, it is still hidden
        for name in (parts.MATRIX, parts.RESULT, parts.IMPORTANCE):
            if stage.shows(name, usually=name == parts.MATRIX):
                stage.picture(name, charts.split_picture, work.rows, True, True)
    if stage.shows(parts.ROWS, usually=False):
        stage.picture(parts.ROWS, charts.split_picture, work.rows, True, True)
    if stage.shows(parts.SPECIES, usually=False):
        by_mass = replace(stages.features_of(stage.settings), project_features=MASS)
        stage.picture(parts.SPECIES, charts.species_picture, _scores_for(by_mass))
    comparison = work.comparison()
    metric, decision = comparison.metric, work.decision(comparison)
    expected = metric.written(comparison.pooled(stage.settings.model))
    stage.figure(f"Out-of-fold {metric.name}", expected, "To compare: on the training rows.")
    if decision:
        _rates(stage, decision.counts)
    if stage.is_exploring:
        stage.remark(remarks.on_choices, stage.settings, work.problem)
    label = "Why the test result can differ from the out-of-fold result"
    stage.fold(label, str, remarks.WHY_RESULTS_DIFFER)


def _on_the_test_rows(stage: Stage, project: Project) -> None:
    tested, problem = project.tested, project.tested.split.problem
    _predictions(stage, problem, tested.actual, tested.predicted)
    caption = f"{findings.WHAT_AN_INTERVAL_IS} {findings.on_missing_intervals(tested)}"
    stage.picture(parts.RESULT, _table, findings.result_table(tested), caption=caption, fills=False)
    strips = plots.importance_strips(tested)
    caption = literal(findings.on_shuffling(tested, plots.MOST_RANKED))
    caption += f" {findings.WHAT_IMPORTANCE_IS_NOT}"
    stage.picture(parts.IMPORTANCE, charts.strips_picture, strips, caption=caption)
    if project.decision:
        rules = findings.rules_table(project.counts, problem), _BESIDE_NO_MODEL
        stage.picture(parts.RULES, _table, *rules, fills=False)
    stage.picture("by group", _by_group, tested, caption=findings.ABOUT_GAPS, fills=False)
    if (weights := tested.coefficients) is not None:
        table = findings.coefficients_table(weights)
        caption = literal(findings.on_coefficients(problem, len(weights)))
        stage.picture("coefficients", _table, table, caption=caption, fills=False)
    for each in tested.figures:
        meaning = meaning_of(_GLOSSARY_TERMS.get(each.name, each.name))
        stage.figure(f"Test {each.name}", findings.written(each, each.value), meaning)
    if stage.is_exploring:
        stage.remark(literal, findings.on_test(tested))
        with stage.places.remark:  # the count of looks is already there
            for caution in findings.cautions(replace(project, looks=1)):
                _caution(caution)
    stage.fold("How the intervals are worked out", findings.on_intervals, tested)


def _column_to_group_by(problem: Problem) -> str:
    columns = columns_to_group_by(problem)
    return chosen if (chosen := state.findings().get("results-by")) in columns else columns[0]


def _by_group(tested: Tested) -> None:
    problem, keep = tested.split.problem, partial(state.findings().__setitem__, "results-by")
    column = _column_to_group_by(problem)
    menu("Results by", columns_to_group_by(problem), **mirror("results-by", column, keep))
    _table(findings.groups_table(column, private(results_by, tested, column)))


def take_it_away(stage: Stage) -> None:
    if not (work := open_step(stage, needs_threshold=True)):
        return
    project = work.open_on_request(stage)
    write = partial(
        project_script, stage.settings, work.rows, work.file, work.decision(work.comparison())
    )
    _card(stage, parts.FILES, remarks.FILES)
    if stage.shows(parts.DOWNLOADS) and project:
        stage.control(parts.DOWNLOADS, _downloads, project, write, stage.is_exploring)
    if not project:
        stage.remark(str, "The files hold your test result, so open the test rows first.")
    if work.file:  # in full view, since the notebook reads it too
        stage.control("data", partial(offer_data, work.file, reader="the code", key="project-data"))
        stage.code("project.py", write)
        if project:
            stage.picture("new rows", _new_rows, project.tested, fills=False)
    else:
        stage.code("penguin_project.py", write, reads=PENGUINS_CSV)


def _downloads(project: Project, write: Callable[[], str], has_own_words: bool) -> None:
    problem = project.tested.split.problem
    loaded = None if problem.is_penguins else state.loaded()
    words = own_words(problem) if has_own_words else ()
    name, by = loaded.name if loaded else PENGUINS_CSV.name, _column_to_group_by(problem)
    report = partial(report_html, project, name, by, *words)
    download("Download report", report, "project_report.html", width="stretch")

    def notebook() -> str:
        notes = findings.on_the_table(project)
        return project_notebook(write(), is_penguins=problem.is_penguins, notes=notes)

    download("Download project notebook", notebook, "project.ipynb", width="stretch")
    table = partial(in_turn, partial(predictions_csv, project.tested))
    download("Download predictions", table, "test_predictions.csv", width="stretch")


def _new_rows(tested: Tested) -> None:
    problem = tested.split.problem
    prose(remarks.on_new_rows(len(rows_without_a_target(problem))))
    take = listener(_NEW_ROWS, _take_new_rows)
    st.file_uploader("New rows", key=key_of(_NEW_ROWS), on_change=take, max_upload_size=_NEW_MB)
    if _NEW_ROWS not in state.findings():
        return
    name, data = state.findings()[_NEW_ROWS]
    try:
        table, notes = private(read_new_rows, data, problem, heavy="Reading your file…")
    except TableError as error:
        show_error(f"{name}: {error}")
        return
    show_notes([f"{name} has {counted(len(table), 'row')}.", *notes])
    make = partial(in_turn, partial(new_predictions_csv, tested, table))
    download(f"Download {counted(len(table), 'new prediction')}", make, "new_predictions.csv")


def _take_new_rows(upload: UploadedFile | None) -> None:
    """It is kept with the first file, so that Remove forgets both."""
    if upload is not None:
        state.findings()[_NEW_ROWS] = upload.name, upload.getvalue()
        forget_upload(upload)
        renew(_NEW_ROWS)


def where_next(stage: Stage) -> None:
    stage.picture(parts.SCRIPT, code_picture, remarks.CHANGED_LINES, fills=False)
    _card(stage, parts.OWN_TABLE, remarks.OWN_TABLE)
    _card(stage, parts.READING, remarks.READING)


def _predictions(stage: Stage, problem: Problem, actual: Values, predicted: Values) -> None:
    """The confusion matrix, or for a quantity the predictions and their residuals."""
    if problem.classes:
        positive = None if problem.positive is None else 1
        matrix = plots.class_matrix(problem, actual, predicted)
        stage.picture(parts.MATRIX, partial(matrix_picture, matrix, positive=positive))
        return
    values, sampled = (actual, predicted, problem.dataset.target), plots.on_marks(len(actual))
    caption = f"Each mark is one row. A perfect prediction lies on the line. {sampled}"
    stage.picture("cloud", charts.cloud_picture, plots.predicted_cloud(*values), caption=caption)
    residuals, caption = plots.residual_cloud(*values), "Above the line, the prediction is too low."
    stage.picture("residuals", charts.cloud_picture, residuals, caption=caption, main=True)


def _rates(stage: Stage, counts: Counts) -> None:
    recall, precision = parts.RATES
    stage.figure(recall, decimal(counts.recall), meaning_of("recall"))
    stage.figure(precision, decimal(counts.precision), meaning_of("precision"))


def _card(stage: Stage, name: str, text: str) -> None:
    stage.picture(name, block, 'class="facts"', text, fills=False)


def _table(columns: dict[str, list[str]], heading: str = "") -> None:
    title = f'<p class="project-heading">{heading}</p>' if heading else ""
    st.html(f'{title}<div class="project-table" tabindex="0">{table_html(columns)}</div>')


def _caution(text: str) -> None:
    st.warning(literal(text), icon=":material/warning:")
