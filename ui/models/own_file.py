"""A learner's own table in "Models and tuning": choosing its columns, and comparing estimators."""

import streamlit as st

from core.lessons.models.charts.estimators import MOST_POINTS, comparison_picture, own_fit_picture
from core.lessons.models.descriptions import HOW_IT_CLASSIFIES, HOW_IT_PREDICTS_A_QUANTITY
from core.lessons.models.remarks import on_comparison
from core.lessons.models.scripts import fit_script, from_file
from core.models import own_file
from core.models.estimators import Task
from core.models.fitting import Fit
from core.models.own_file import Bounds, OwnData
from core.models.swap import SwapSettings
from core.tables import TableError
from core.wording import listed
from ui.cache import private
from ui.chart import show
from ui.controls import control, control_row, current
from ui.layout import figure_row, show_captioned
from ui.models.figures import scores, warn_if_unfinished
from ui.runtime import report_progress
from ui.tables.picker import pick_table, show_error, show_notes
from ui.tables.target_picker import choose_model_columns
from ui.text import notice, prose


def choose_data(bounds: Bounds, seed: int) -> OwnData | None:
    """The picker, a target and features. None, with the reason shown, until they can be used."""
    table = pick_table("Your table needs one column to predict, and others to predict it from.")
    if table is None:
        return None
    tip = "For a picture of the regions, predict a category from exactly two numeric features."
    chosen = choose_model_columns(table, or_quantity=True, most=own_file.MOST_FEATURES, tip=tip)
    if chosen is None:
        return None
    target, features, task = chosen.target, chosen.features, Task(chosen.classify)
    try:
        data = private(own_file.split_table, table, target, features, task, bounds, seed)
    except TableError as error:
        show_error(error)
        return None
    training, held_out = len(data.split.y_train), len(data.split.y_test)
    sizes = f"The models learn from {training:,} rows, and {held_out:,} rows are held out."
    show_notes([*data.dataset.notes, sizes])
    return data


def choose_estimator(task: Task) -> str:
    """The estimators' buttons, each under its name for this task."""
    with control_row("own-estimator"):
        control(SwapSettings, "estimator", format_func=task.title)
    return current(SwapSettings).estimator


def show_comparison(data: OwnData, estimator: str) -> str:
    """All six estimators' scores, and the chosen one in detail. Returns its script."""
    comparison = private(
        own_file.compare_estimators, data, report_progress, heavy="Fitting six estimators…"
    )
    fit, task = comparison.fits[estimator], data.split.task
    prose((HOW_IT_CLASSIFIES if task.classify else HOW_IT_PREDICTS_A_QUANTITY)[estimator])
    warn_if_unfinished(fit)
    left, right = st.columns(2 if fit.regions else [3, 2], gap="medium")
    with left:
        caption = "A longer bar is better. Compare the estimators by their held-out bars."
        show_captioned(comparison_picture(comparison, estimator), caption)
    with right:
        if fit.regions:
            show_own_regions(fit)
        else:
            st.code(f"estimator = {fit.recipe.code}", wrap_lines=True)
        with figure_row():
            scores(fit)
    others = [name for name, each in comparison.fits.items() if not each.converged and each != fit]
    if others:
        st.caption(f"Training reached its limit before it was done for {listed(others).lower()}.")
    notice(on_comparison(comparison))
    return fit_script(from_file(data), fit.recipe)


def show_own_regions(fit: Fit, *, with_held_out: bool = True) -> None:
    picture = own_fit_picture(fit, with_held_out=with_held_out)
    show(picture)
    rows = len(fit.split.y_train) + with_held_out * len(fit.split.y_test)
    if (drawn := len(picture.data["points"])) < rows:
        st.caption(
            f"The chart shows {drawn} of the {rows:,} rows. It draws at most {MOST_POINTS}, and "
            "leaves out rows with a missing value."
        )
