"""What the page shows of swapping estimators."""

import streamlit as st

from core.charts.picture import Picture
from core.course.lesson import Step
from core.examples.reading import DataFile
from core.lessons.models import own_file
from core.lessons.models.charts import fit_picture
from core.lessons.models.data import POINTS
from core.lessons.models.own_file import TO_COMPARE, OwnData
from core.lessons.models.swap import scripts, words
from core.lessons.models.swap.charts import comparison_picture, unfitted_picture
from core.lessons.models.swap.experiment import SwapSettings, edited_split, swap
from core.lessons.models.swap.words import (
    HOW_IT_CLASSIFIES,
    HOW_IT_PREDICTS_A_QUANTITY,
    on_comparison,
)
from core.ml.estimators import Task
from core.ml.own_points import Plane, TooFewPoints
from core.tables import YOUR_FILE
from core.wording import listed
from ui.cache import private, result_of
from ui.controls import control, control_row, controls, current
from ui.layout import figure_row, show_captioned, workbench
from ui.lessons.models.common import (
    REGIONS,
    SAMPLE,
    choose_data,
    scores,
    show_own_regions,
    warn_if_unfinished,
)
from ui.own_points import editable
from ui.runtime import report_progress
from ui.text import fold, notice, prose, show_code


def choose_estimator(task: Task) -> str:
    """The estimators' buttons, each under its name for this task."""
    with control_row("own-estimator"):
        control(SwapSettings, "estimator", format_func=task.title)
    return current(SwapSettings).estimator


def show_comparison(data: OwnData, estimator: str) -> None:
    """All six estimators' scores, and the chosen one in detail."""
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


_HEIGHT = 290


def swap_on_made_up_points() -> str | None:
    plane, split = edited_split(current(SwapSettings))
    more = () if plane.edits.empty else SAMPLE
    settings = controls(SwapSettings, "estimator", "model_data", more=more)
    left, right = st.columns([4, 3], gap="medium")
    try:
        result = result_of(swap, settings)
    except TooFewPoints as too_few:
        with left:
            _show_plane(unfitted_picture(split, height=_HEIGHT), plane, prompt=str(too_few))
        return None
    with left:
        _show_plane(fit_picture(result.fit, height=_HEIGHT), plane)
    with right:
        with figure_row():
            scores(result.fit)
        notice(words.on_swap(result))
        warn_if_unfinished(result.fit)
        st.code(scripts.swapped_lines(result.fit.recipe), wrap_lines=True)
    return scripts.swap_script(result)


def _show_plane(picture: Picture, plane: Plane, prompt: str = "") -> None:
    with st.container(gap="xsmall"):
        if prompt:
            notice(prompt)
        else:
            st.caption(f"{REGIONS} A pale colour means that the model is unsure.")
        editable("model_points", picture, plane, purpose="to add a training point", classes=True)


def swap_on_own_file() -> tuple[str | None, DataFile | None]:
    """Returns the script and the file that it reads, once there is a result."""
    settings = controls(SwapSettings, "model_data", more=("model_seed",))
    if not (own := choose_data(TO_COMPARE, settings.model_seed)):
        return None, None
    data, task = own.result, own.result.split.task
    estimator = choose_estimator(task)
    show_comparison(data, estimator)
    return scripts.file_script(data, own.file, task.recipes[estimator]), own.file


def one_interface(step: Step) -> None:
    on_file = current(SwapSettings).model_data == YOUR_FILE
    data = (
        "Each estimator learns from some rows of your table. The others are [[held out|held-out]]."
        if on_file
        else f"We start with {POINTS} made-up points in two classes. Half are for training, and "
        "half are [[held out|held-out]]. The area where a model predicts one class is a "
        "[[decision region]], and its edge is the boundary."
    )
    prose(f"""
        There are many kinds of model. In scikit-learn each kind is called an [[estimator]], and all
        have one interface: you call `fit` to train and `predict` to predict. So trying another
        kind changes only one line of code.

        {data} **Try each estimator, and read how it works.**
    """)
    with workbench(step):
        script, file = swap_on_own_file() if on_file else (swap_on_made_up_points(), None)
    with fold("Scaling and pipelines: how the features are prepared"):
        prose("""
            Imagine that one feature is a height in metres, and another is a mass in grams. The
            masses are much larger numbers, so they would decide which points count as close.
            [[Scaling]] shifts and stretches each feature to a similar range.

            A [[pipeline]] joins the scaling and the estimator into one model, which also has `fit`
            and `predict`. Both parts learn from the training rows only. With your own file, the
            pipeline also fills in missing values and encodes categories.
        """)
    if script:
        show_code(script, "one_interface.py", reads=file)
