"""What several of this lesson's topics put on the page."""

from typing import Any

import streamlit as st

from core.charts.picture import Picture
from core.lessons.models import own_file
from core.lessons.models.charts import MOST_POINTS, own_fit_picture
from core.lessons.models.fitting import Fit
from core.lessons.models.own_file import Bounds, OwnData
from core.lessons.models.words import not_converged
from core.ml.estimators import Task
from core.tables import Table
from ui.cache import private
from ui.chart import show
from ui.layout import figure, show_captioned
from ui.live import Live
from ui.tables.own_file import Notes, Own, use_own_file
from ui.tables.target_picker import TARGET_AND_FEATURES, choose_model_columns
from ui.text import notice

SAMPLE = ("model_noise", "model_seed")  # the controls of the made-up points, under "More"
REGIONS = "The background colour shows the predicted class."


def scores(fit: Fit, stops: Live[Any] | None = None) -> None:
    """The training and held-out scores, for a `figure_row`. With `stops`, they are live."""
    task, split = fit.split.task, fit.split
    seen = f"The score on the {len(split.y_train):,} rows that the model learned from."
    unseen = f"The score on {len(split.y_test):,} rows that the model did not learn from."
    training, held_out = task.written(fit.training_score), task.written(fit.held_out_score)
    if stops:
        training = stops.text(lambda each: each.fit.split.task.written(each.fit.training_score))
        held_out = stops.text(lambda each: each.fit.split.task.written(each.fit.held_out_score))
    figure(f"Training {task.measure}", training, seen)
    if len(split.y_test):
        figure(f"Held-out {task.measure}", held_out, unseen)


def warn_if_unfinished(fit: Fit) -> None:
    if not fit.converged:
        st.warning(not_converged(fit.recipe), icon=":material/hourglass_bottom:")


def chart_and_notice(picture: Picture, caption: str, remark: str) -> None:
    left, right = st.columns(2, gap="medium", vertical_alignment="center")
    with left:
        show_captioned(picture, caption)
    with right:
        notice(remark)


def choose_data(bounds: Bounds, seed: int) -> Own[OwnData] | None:
    """The learner's table, split for a model. None, with the reason shown, until it can be used."""
    tip = "For a picture of the regions, predict a category from exactly two numeric features."

    def split(table: Table) -> tuple[OwnData, Notes]:
        chosen = choose_model_columns(table, or_quantity=True, most=own_file.MOST_FEATURES, tip=tip)
        target, features, task = chosen.target, chosen.features, Task(chosen.classify)
        data = private(own_file.split_table, table, target, features, task, bounds, seed)
        training, held_out = len(data.split.y_train), len(data.split.y_test)
        sizes = f"The models learn from {training:,} rows, and {held_out:,} rows are held out."
        return data, [*data.dataset.notes, sizes]

    return use_own_file(TARGET_AND_FEATURES, split)


def show_own_regions(fit: Fit, *, with_held_out: bool = True) -> None:
    picture = own_fit_picture(fit, with_held_out=with_held_out)
    show(picture)
    rows = len(fit.split.y_train) + with_held_out * len(fit.split.y_test)
    if (drawn := len(picture.data["points"])) < rows:
        st.caption(
            f"The chart shows {drawn} of the {rows:,} rows. It draws at most {MOST_POINTS}, and "
            "leaves out rows with a missing value."
        )
