"""What the page shows of grid search."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from core.course.lesson import Step
from core.examples.reading import DataFile
from core.lessons.models.charts import fit_picture
from core.lessons.models.data import Sample, Split, split_sample
from core.lessons.models.fitting import fit
from core.lessons.models.grid_search import scripts
from core.lessons.models.grid_search.charts import PICK, grid_picture, roles_picture
from core.lessons.models.grid_search.experiment import (
    BEST,
    GridSettings,
    Plan,
    Search,
    plan_search,
    run_search,
)
from core.lessons.models.grid_search.words import on_grid, on_plan, on_search
from core.lessons.models.own_file import OwnData, check_plan, to_search
from core.settings import controls_of
from core.tables import YOUR_FILE, TableError
from ui.cache import forget_stopped, private, shared
from ui.chart import show
from ui.controls import controls, current
from ui.layout import figure, figure_row, show_captioned, workbench
from ui.lessons.models.common import SAMPLE, choose_data, show_own_regions
from ui.runtime import JobStoppedError, report_progress
from ui.tables import state as table_state
from ui.tables.columns import show_error
from ui.text import lazy_fold, notice, prose, show_code
from ui.widgets import key_of, listener, renew

_GRID = "grid-chart"
_SEARCHING = "Searching…"
_NOT_SCORED = "Each cell is a model with one pair of values."
_SCORED = "The star marks the winner. Try choosing a cell."
_VALIDATION = "This cell's average score over the validation folds."
_TEST = "The winner's score on the rows that the search did not use."


@dataclass(frozen=True)
class Job:
    data: Sample | OwnData
    split: Split
    plan: Plan
    script: str
    file: DataFile | None = None  # that the script reads

    @property
    def subject(self) -> Hashable:
        """All that decides the result. Other steps split the same table again in their way."""
        if isinstance(data := self.data, Sample):
            return data, self.plan
        columns = data.dataset.target, *data.dataset.X.columns
        return table_state.version(), data.table.options, columns, data.seed, self.plan


def prepare_search(settings: GridSettings) -> Job | None:
    """None, with the reason shown, while a learner's table can't be searched."""
    if settings.grid_data != YOUR_FILE:
        sample = settings.sample(settings.grid_data)
        split = shared(split_sample, sample)
        plan = plan_search(settings, split)
        return Job(sample, split, plan, scripts.search_script(sample, plan))
    if not (own := choose_data(to_search(settings.grid_folds), settings.model_seed)):
        return None
    data, plan = own.result, plan_search(settings, own.result.split)
    try:
        check_plan(plan)
    except TableError as error:
        show_error(error)
        return None
    return Job(data, data.split, plan, scripts.file_search_script(data, own.file, plan), own.file)


def search_and_show(job: Job) -> None:
    plan, task = job.plan, job.plan.task
    with st.container():  # so that what follows keeps its place when the button goes
        search = _search_on_request(job)
    figures = figure_row()
    left, right = st.columns(2, gap="medium")
    if search is None:
        with left:
            _show_grid(plan, None, "")
        with right:
            prose(on_grid(plan))
            prose(on_plan(plan))
        return
    with figures:
        cell = _choose_cell(search)
        test_score = task.written(search.test_score) if cell == search.best_cell else "Hidden"
        figure(f"Validation {task.measure}", task.written(search.validation[cell]), _VALIDATION)
        figure(f"Test {task.measure}", test_score, _TEST)
        figure("Fits", plan.fits, on_plan(plan))
    with left:
        _show_grid(plan, search, cell)
    with right:
        _show_cell(job, cell)
    notice(on_search(search, cell))
    prose(on_grid(plan))


def _search_on_request(job: Job) -> Search | None:
    """The finished search, or else None and a button that starts it."""
    state, subject, is_made_up = st.session_state, job.subject, isinstance(job.data, Sample)
    finished: dict[Hashable, Search] = (
        state.setdefault("_grid_searches", {}) if is_made_up else table_state.findings()
    )
    # Someone who arrives by a link gets the search that its sender ran. A new one needs a press.
    is_from_link = is_made_up and "_grid_seen" not in state
    if not (state.get("_grid_seen") == hash(subject) or subject in finished or is_from_link):
        state.update(grid_searched=False, grid_cell=BEST)
    state["_grid_seen"] = hash(subject)

    if state["grid_searched"] and subject not in finished:
        try:
            finished[subject] = _search_in_turn(job)
        except JobStoppedError as error:
            state["grid_searched"] = False
            forget_stopped()
            st.warning(f"{error} You can also use fewer folds, or run the code below yourself.")
    if state["grid_searched"]:
        return finished[subject]
    st.button(
        "Run the search",
        type="primary",
        icon=":material/play_arrow:",
        on_click=state.update,
        args=({"grid_searched": True},),
    )
    return None


def _search_in_turn(job: Job) -> Search:
    if isinstance(job.data, Sample):
        return shared(_search_sample, job.plan, job.data, heavy=_SEARCHING, is_long=True)
    return private(_search, job.plan, job.split, heavy=_SEARCHING, is_long=True)


def _search_sample(plan: Plan, sample: Sample) -> Search:
    return _search(plan, split_sample(sample))


def _search(plan: Plan, split: Split) -> Search:
    def report(done: int) -> None:
        report_progress(done / plan.fits, f"Fit {done} of {plan.fits}")

    return run_search(plan, split, report)


def _choose_cell(search: Search) -> str:
    """A menu of the cells, which does by keyboard what a click on the grid does."""
    plan, control = search.plan, controls_of(GridSettings)["grid_cell"]
    if st.session_state["grid_cell"] not in plan.cells:
        st.session_state["grid_cell"] = BEST
    chosen = st.selectbox(
        control.label,
        [BEST, *plan.cells],
        format_func=lambda cell: "The winner" if cell == BEST else plan.label(cell),
        help=control.help,
        key="grid_cell",
        persist_state="session",
        filter_mode=None,
        width=270,
    )
    return search.best_cell if chosen == BEST else chosen


def _show_grid(plan: Plan, search: Search | None, cell: str) -> None:
    state, is_scored = st.session_state, search is not None

    def take_click(chart: Any) -> None:
        for clicked in chart["selection"].get(PICK) or ():
            state["_grid_clicked"] = clicked["cell"]
            state["grid_cell"] = clicked["cell"] if is_scored else BEST

    # A chart reports no second click on its last cell. Once that cell is not shown, start anew.
    if state.get("_grid_clicked", cell) != cell:
        del state["_grid_clicked"]
        renew(_GRID)
    show_captioned(
        grid_picture(plan, search, cell),
        _SCORED if is_scored else _NOT_SCORED,
        key=key_of(_GRID),
        on_select=listener(_GRID, take_click),
    )


def _show_cell(job: Job, cell: str) -> None:
    """The cell's model, fitted on all the training rows. The test rows stay out of sight."""
    model, task = private(fit, job.split, job.plan.recipe(cell)), job.plan.task
    if isinstance(job.data, Sample):
        picture = fit_picture(model, height=280, with_held_out=False)
        show_captioned(picture, "These are the decision regions of the chosen cell.")
    elif model.regions:
        show_own_regions(model, with_held_out=False)
    else:
        st.code(f"estimator = {model.recipe.code}", wrap_lines=True)
        figure(f"Training {task.measure}", task.written(model.training_score))


def roles_of_rows(plan: Plan) -> None:
    prose(f"""
        Each bar below shows how one fit uses the rows. A cell's model is fitted {plan.folds} times,
        with a different validation fold each time, and the cell shows the average score. The winner
        is then fitted on all {plan.training_rows:,} training rows, and scored on the
        {plan.test_rows:,} test rows.

        Do not run several searches and keep the best test score. The test rows would then have
        helped you to choose, so that score would be too high on average.
    """)
    show(roles_picture(plan))


def grid_search(step: Step) -> None:
    prose("""
        If you try five values for each of two hyperparameters, you have 25 models to choose from.
        A [[grid search]] tries them all, and scores each one by [[cross-validation]]. Each [[fold]]
        is held out once as the [[validation set]]: the rows that are used to choose a model.

        Some other rows, the [[test set]], are kept out of the whole search. They are used only
        once, to score the winner. **Run the search**, and then choose different cells of the grid.
    """)
    with workbench(step):
        more = SAMPLE[1:] if current(GridSettings).grid_data == YOUR_FILE else SAMPLE
        settings = controls(GridSettings, "grid_estimator", "grid_data", "grid_folds", more=more)
        job = prepare_search(settings)
        if job:
            search_and_show(job)
    if job:
        lazy_fold("Training, validation and test rows", roles_of_rows, job.plan)
        show_code(job.script, "grid_search.py", reads=job.file)
