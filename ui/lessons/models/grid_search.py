"""What the page shows of grid search."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from core.course.lesson import Step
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
from core.lessons.models.scripts import Opening, from_file, made_up
from core.settings import controls_of
from core.tables import YOUR_FILE, Table, TableError
from ui.cache import Once, forget_stopped, personal, private
from ui.chart import show
from ui.controls import controls, current
from ui.layout import figure, figure_row, show_captioned, workbench
from ui.lessons.models.common import SAMPLE, choose_data, show_own_regions
from ui.runtime import JobStoppedError, report_progress
from ui.tables.picker import show_error
from ui.text import lazy_fold, notice, prose, show_code
from ui.widgets import key_of, listener, renew

_GRID = "grid-chart"
_SEARCHING = "Searching…"
_NOT_SCORED = "Each cell is a model with one pair of values."
_SCORED = "The star marks the winner. Try choosing a cell."
_VALIDATION = "This cell's average score over the validation folds."
_TEST = "The winner's score on the rows that the search did not use."


@dataclass
class Job:
    """One visitor's search. Other data or another plan makes a new job."""

    data: Sample | OwnData
    split: Split
    plan: Plan
    opening: Opening  # of its code sample
    seen: bool = False
    search: Search | None = None


def prepare_search(settings: GridSettings) -> Job | None:
    """None, with the reason shown, while a learner's table can't be searched."""
    data: Sample | OwnData | None = settings.sample(settings.grid_data)
    if settings.grid_data == YOUR_FILE:
        data = choose_data(to_search(settings.grid_folds), settings.model_seed)
    if data is None:
        return None
    try:
        return personal(_new_job, data, settings.grid_estimator, settings.grid_folds)
    except TableError as error:
        show_error(error)
        return None


def _new_job(data: Sample | OwnData, estimator: str, folds: int) -> Job:
    if isinstance(data, Sample):
        split, opening = split_sample(data), made_up(data)
    else:
        split, opening = data.split, from_file(data)
    plan = plan_search(GridSettings(grid_estimator=estimator, grid_folds=folds), split)
    check_plan(plan)
    return Job(data, split, plan, opening, search=_history(data).get(_subject(data, plan)))


def _history(data: Sample | OwnData) -> dict[Hashable, Search]:
    """This visitor's finished searches, by subject. Those on a file are forgotten with the file."""
    if isinstance(data, OwnData):
        return personal(_searches_on, data.table)
    searches: dict[Hashable, Search] = st.session_state.setdefault("_grid_searches", {})
    return searches


def _searches_on(table: Table) -> dict[Hashable, Search]:
    return {}


def _subject(data: Sample | OwnData, plan: Plan) -> Hashable:
    """All that decides a search's result. Other steps split the same table again in their way."""
    if isinstance(data, Sample):
        return data, plan
    return data.dataset.target, tuple(data.dataset.X.columns), data.seed, plan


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
    state, data, plan = st.session_state, job.data, job.plan
    # Someone who arrives by a link gets the search that its sender ran. A new one needs a press.
    is_from_link = isinstance(data, Sample) and not state.get("_grid_visited")
    if not (job.seen or job.search or is_from_link):
        state.update(grid_searched=False, grid_cell=BEST)
    job.seen = state["_grid_visited"] = True

    if state["grid_searched"] and job.search is None:
        try:
            job.search = _history(data)[_subject(data, plan)] = _search_in_turn(job)
        except JobStoppedError as error:
            state["grid_searched"] = False
            forget_stopped()
            st.warning(f"{error} You can also use fewer folds, or run the code below yourself.")
    if state["grid_searched"]:
        return job.search
    st.button(
        "Run the search",
        type="primary",
        icon=":material/play_arrow:",
        on_click=state.update,
        args=({"grid_searched": True},),
    )
    return None


def _search_in_turn(job: Job) -> Search:
    if isinstance(job.data, OwnData):
        return private(_search, job.plan, job.split, heavy=_SEARCHING, is_long=True)
    once = _search_of(job.data, job.plan)
    return once.get(lambda: _search(job.plan, job.split), _SEARCHING, is_long=True)


@st.cache_resource(max_entries=64, show_spinner=False, validate=lambda once: not once.stopped)
def _search_of(sample: Sample, plan: Plan) -> Once[Search]:
    """A place for a search on made-up points, so that a whole class needs to run it only once."""
    return Once()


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
        show_code(scripts.search_script(job.opening, job.plan), "grid_search.py")
