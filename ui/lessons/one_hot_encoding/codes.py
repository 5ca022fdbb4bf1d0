"""What the page shows of integer codes and kinds of column."""

from itertools import pairwise
from typing import Any

import streamlit as st

from core.datasets import PENGUINS_CSV
from core.lessons.one_hot_encoding.codes import charts, experiment, scripts, words
from core.lessons.one_hot_encoding.codes.experiment import levels_in, swapped
from ui.cache import shared
from ui.lessons.one_hot_encoding.common import species_table
from ui.stage.parts import Stage
from ui.text import meaning_of


def why_not_number(stage: Stage) -> None:
    settings = stage.settings
    stage.controls("species_encoding", more=("species_compare",))
    stage.control("species_order", _swap_buttons, "species_order")
    if settings.species_compare:
        scores = shared(experiment.compare_orders)
        caption = "Each row is one order of the species. The ring marks your choice."
        stage.picture("orders", charts.orders_picture, scores, settings, caption=caption)
    result = _fit(stage, charts.ordered_picture)
    table = shared(experiment.some_penguins, settings, stage.shows(words.ENCODED))
    stage.picture(words.TABLE, species_table, table, fills=False)
    stage.figure(words.MISS.label, words.MISS.text(result))
    if settings.species_compare:
        stage.remark(words.on_orders, scores)
    stage.remark(words.on_penguins, result)
    stage.fold("More detail", str, words.ABOUT_THE_FIT)
    stage.code("penguin_codes.py", scripts.penguins_script, settings, reads=PENGUINS_CSV)


def kinds_of_column(stage: Stage) -> None:
    stage.controls("kind_column", "kind_encoding", more=("kind_seed",))
    result = _fit(stage, charts.kind_picture)
    stage.figure(words.HELD_OUT_R2.label, words.HELD_OUT_R2.text(result), meaning_of("held-out"))
    stage.remark(words.on_kind, result)
    stage.fold("How to tell the three kinds apart", words.about_kinds)
    stage.code("kinds_of_column.py", scripts.kind_script, result.settings)


def ordered_levels(stage: Stage) -> None:
    stage.controls("size_encoding")
    stage.control("size_order", _swap_buttons, "size_order")
    result = _fit(stage, charts.ordered_picture)
    stage.remark(words.on_sizes, result)
    stage.code("ordinal_encoding.py", scripts.sizes_script, result.settings)


def _fit(stage: Stage, picture: Any) -> Any:
    """Name the chart and the figures that all three steps have, and return the result."""
    result = shared(stage.step.run, stage.settings)
    before = stage.before and shared(stage.step.run, stage.before)
    stage.picture(words.CHART, picture, result, before, stage.shows(words.PREDICTIONS))
    stage.figure("Columns", result.fit.columns, "The number of columns that the model is given.")
    stage.figure(words.TRAINING_R2.label, words.TRAINING_R2.text(result), meaning_of("R²"))
    return result


def _swap_buttons(name: str) -> None:
    """A button for each two levels that are neighbours in the order."""
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        for place, (first, second) in enumerate(pairwise(levels_in(st.session_state[name]))):
            action: dict[str, Any] = {"on_click": _swap, "args": (name, place)}
            label, key = f"Swap {first} and {second}", f"swap-{name}-{place}"
            st.button(label, key, width="stretch", wrap=True, **action)


def _swap(name: str, place: int) -> None:
    st.session_state[name] = swapped(st.session_state[name], place)
