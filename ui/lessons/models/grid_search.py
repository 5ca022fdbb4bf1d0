"""What the page shows of grid search."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from core.lessons.models.charts import fit_picture
from core.lessons.models.data import SAMPLE, Sample, Split, split_sample
from core.lessons.models.fitting import fit
from core.lessons.models.grid_search import charts, experiment, scripts, words
from core.lessons.models.grid_search.experiment import BEST, Plan, Search, plan_search
from core.lessons.models.own_file import check_plan, to_search
from core.lessons.models.words import ON_OWN_REGIONS, ON_REGIONS, REGIONS
from core.tables import YOUR_FILE, TableError
from ui.cache import forget_stopped, private, shared
from ui.chart import show
from ui.code_picture import code_picture
from ui.lessons.models.common import choose_data
from ui.runtime import JobStoppedError, report_progress
from ui.stage.parts import Stage
from ui.tables import state as table_state
from ui.tables.columns import show_error
from ui.url import move_controls
from ui.widgets import key_of, listener, mirror, renew

_CHART = "grid-chart"
_IN_LINE: dict[str, Any] = {"heavy": "Searching…", "is_long": True}


def grid_search(stage: Stage) -> None:
    is_own = stage.settings.grid_data == YOUR_FILE
    more = ("model_seed",) if is_own else SAMPLE
    stage.controls("grid_estimator", "grid_data", "grid_folds", more=more)
    (_on_own_file if is_own else _on_made_up_points)(stage)


def _on_made_up_points(stage: Stage) -> None:
    """These searches take a moment, so after the first one they follow the controls."""
    settings = stage.settings
    sample = settings.sample(settings.grid_data)
    split = shared(split_sample, sample)
    plan = plan_search(settings, split)
    search = shared(_search_sample, plan, sample, **_IN_LINE) if settings.grid_searched else None
    _show(stage, split, plan, search, start=partial(move_controls, {"grid_searched": True}))
    stage.code("grid_search.py", scripts.search_script, sample, plan)


def _on_own_file(stage: Stage) -> None:
    """A table's search can take long, so each one waits for its button, and is then kept."""
    settings = stage.settings
    if not (own := choose_data(to_search(settings.grid_folds), settings.model_seed)):
        return
    data, plan = own.result, plan_search(settings, own.result.split)
    try:
        check_plan(plan, data.split)
    except TableError as error:
        show_error(error)
        return
    dataset = data.dataset
    subject = (
        data.table.options,
        dataset.target,
        *dataset.X.columns,
        dataset.splitter.aim,
        data.seed,
        plan,
    )
    searches = table_state.findings()  # a search that has been asked for is None until it is done
    if subject in searches and searches[subject] is None:
        try:
            searches[subject] = private(_search, plan, data.split, **_IN_LINE)
        except JobStoppedError as error:
            del searches[subject]
            forget_stopped()
            st.warning(f"{error} You can also use fewer folds, or run the code yourself.")
    _show(stage, data.split, plan, searches.get(subject), partial(searches.setdefault, subject))
    stage.code("grid_search.py", scripts.file_search_script, data, own.file, plan, reads=own.file)


def _search_sample(plan: Plan, sample: Sample) -> Search:
    return _search(plan, split_sample(sample))


def _search(plan: Plan, split: Split) -> Search:
    def report(done: int) -> None:
        report_progress(done / plan.fits, f"Fit {done} of {plan.fits}")

    return experiment.run_search(plan, split, report)


def _show(
    stage: Stage, split: Split, plan: Plan, search: Search | None, start: Callable[[], Any]
) -> None:
    # A cell that this grid lacks stays in the address. Changing it would cost Back an extra press.
    chosen = stage.settings.grid_cell if stage.settings.grid_cell in plan.cells else BEST
    cell = "" if search is None else search.best_cell if chosen == BEST else chosen
    takes_clicks = search is not None and stage.shows("grid_cell")
    stage.picture(words.GRID, _grid, plan, search, cell, takes_clicks, caption=words.on_grid(plan))
    if search is None:
        if stage.shows("grid_searched"):  # above the grid, where a phone shows it
            st.button("Run the search", type="primary", on_click=start)
        stage.remark(words.on_plan, plan)
    else:
        stage.control("grid_cell", _cell_menu, plan, chosen)
        _show_cell(stage, split, search, cell)
    stage.picture(words.ROLES, charts.roles_picture, plan, stage.shows(words.TEST_ROWS))
    stage.fold("Training, validation and test rows", words.about_roles, plan)


def _show_cell(stage: Stage, split: Split, search: Search, cell: str) -> None:
    """The cell's model, fitted on all the training rows. The test rows stay out of sight."""
    task, recipe = search.plan.task, search.plan.recipe(cell)
    if split.spans:
        caption = ON_OWN_REGIONS if stage.settings.grid_data == YOUR_FILE else ON_REGIONS
        stage.picture(
            REGIONS,
            lambda: fit_picture(private(fit, split, recipe), with_held_out=False),
            caption=f"This is the chosen cell's model. {caption}",
            main=True,
        )
    else:
        stage.picture("code", code_picture, f"estimator = {recipe.code}", fills=False)
    validation = task.written(search.validation[cell])
    test = task.written(search.test_score) if cell == search.best_cell else "Hidden"
    stage.figure(f"Validation {task.measure}", validation, "This cell's average over the folds.")
    stage.figure(f"Test {task.measure}", test, "The winner's score on rows outside the search.")
    stage.figure("Fits", search.plan.fits, words.on_plan(search.plan))
    stage.remark(words.on_search, search, cell)


def _choose(cell: str) -> None:
    move_controls({"grid_cell": cell})


def _cell_menu(plan: Plan, chosen: str) -> None:
    """It does by keyboard what a click on the grid does."""
    labels = {BEST: "The winner"} | {cell: plan.label(cell) for cell in plan.cells}
    options = mirror(f"grid-cell-{plan.estimator}", chosen, _choose)
    st.selectbox("Cell", labels, format_func=labels.__getitem__, filter_mode=None, **options)


def _grid(plan: Plan, search: Search | None, cell: str, takes_clicks: bool) -> None:
    def take_click(chart: Any) -> None:
        for clicked in chart["selection"].get(charts.PICK) or ():
            st.session_state["_grid_clicked"] = clicked["cell"]
            if takes_clicks:
                _choose(clicked["cell"])

    # A chart reports no second click on its last cell. Once that cell is not shown, start anew.
    if st.session_state.get("_grid_clicked", cell) != cell:
        del st.session_state["_grid_clicked"]
        renew(_CHART)
    picture = charts.grid_picture(plan, search, cell)
    show(picture, key=key_of(_CHART), on_select=listener(_CHART, take_click))
