"""What the page shows of swapping estimators."""

from functools import partial

import streamlit as st

from core.lessons.models.charts import fit_picture
from core.lessons.models.data import SAMPLE
from core.lessons.models.own_file import TO_COMPARE, compare_estimators
from core.lessons.models.swap import charts, scripts, words
from core.lessons.models.swap.experiment import SwapSettings, edited_split, swap
from core.lessons.models.words import ON_OWN_REGIONS, ON_REGIONS, REGIONS
from core.ml.estimators import CLASSIFIERS, Recipe
from core.ml.own_points import TooFewPoints
from core.tables import YOUR_FILE
from ui.cache import private, result_of
from ui.code_picture import code_picture
from ui.controls import control
from ui.lessons.models.common import choose_data, scores
from ui.own_points import editable
from ui.runtime import report_progress
from ui.stage.parts import Stage


def one_interface(stage: Stage) -> None:
    stage.fold("Scaling and pipelines: how the features are prepared", str, words.ABOUT_PIPELINES)
    (_on_own_file if stage.settings.model_data == YOUR_FILE else _on_made_up_points)(stage)


def _on_made_up_points(stage: Stage) -> None:
    plane, split = edited_split(stage.settings)
    # On a phone, six buttons would leave a beat no room for its words.
    stage.control("estimator", _estimator_buttons if stage.is_exploring else _estimator_menu)
    stage.controls("model_data", more=() if plane.edits.empty else SAMPLE)
    plot = partial(editable, stage, REGIONS, plane=plane, setting="model_points", classes=True)
    points_alone = partial(charts.unfitted_picture, split)
    try:
        result = result_of(swap, stage.settings)
    except TooFewPoints as too_few:
        plot(points_alone)
        _code(stage, CLASSIFIERS[stage.settings.estimator])  # so that the chart keeps its size
        stage.remark(str, too_few)
        return
    make = partial(fit_picture, result.fit) if stage.shows(words.MODEL) else points_alone
    plot(make, caption=ON_REGIONS, purpose="to add a training point")
    _code(stage, result.fit.recipe)
    scores(stage, result.fit)
    stage.remark(words.on_swap, result)
    stage.code("one_interface.py", scripts.swap_script, result)


_estimator_buttons = partial(control, SwapSettings, "estimator")


def _estimator_menu() -> None:
    st.selectbox(
        "Estimator", CLASSIFIERS, key="estimator", persist_state="session", filter_mode=None
    )


def _on_own_file(stage: Stage) -> None:
    stage.controls("model_data", more=("model_seed",))
    if not (own := choose_data(TO_COMPARE, stage.settings.model_seed)):
        return
    data, estimator = own.result, stage.settings.estimator
    stage.control("estimator", partial(_estimator_buttons, format_func=data.split.task.title))
    comparison = private(compare_estimators, data, report_progress, heavy="Fitting six estimators…")
    fit = comparison.fits[estimator]
    caption = "A longer bar is better. Compare the estimators by their held-out bars."
    stage.picture(
        words.COMPARISON, charts.comparison_picture, comparison, estimator, caption=caption
    )
    if fit.regions:
        stage.picture(REGIONS, fit_picture, fit, caption=ON_OWN_REGIONS, main=True)
    _code(stage, fit.recipe)
    scores(stage, fit)
    stage.remark(words.on_own_file, comparison, estimator)
    stage.code("one_interface.py", scripts.file_script, data, own.file, fit.recipe, reads=own.file)


def _code(stage: Stage, recipe: Recipe) -> None:
    stage.picture(words.CODE, code_picture, scripts.swapped_lines(recipe), fills=False)
