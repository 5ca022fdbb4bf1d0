"""What the page shows of parameters and hyperparameters."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.models.charts import fit_picture
from core.lessons.models.parameters import scripts, words
from core.lessons.models.parameters.experiment import (
    DIALS,
    Hyperparameter,
    Inspection,
    ParameterSettings,
    inspect_model,
)
from ui.cache import shared
from ui.controls import controls, current
from ui.layout import figure_row, show_captioned, workbench
from ui.lessons.models.common import REGIONS, SAMPLE, scores, warn_if_unfinished
from ui.text import lazy_fold, notice, prose, show_code


def hyperparameter_table(chosen: tuple[Hyperparameter, ...]) -> None:
    rows = (f"| `{each.name}` | `{each.value!r}` | `{each.default!r}` |" for each in chosen)
    st.markdown("\n".join(["| Hyperparameter | Value | Default |", "|---|---|---|", *rows]))


def chosen_and_learned(inspection: Inspection) -> None:
    """The hyperparameter that the learner moves, above some of what the model has learned."""
    with st.container(key="model-tables", gap="xsmall"):
        st.markdown("**Chosen before training**")
        hyperparameter_table(inspection.chosen[:1])
        st.markdown("**Learned in training**")
        rows = (f"| {name} | {value} |" for name, value in inspection.learned.items())
        st.markdown("\n".join(["| Parameter | Value |", "|---|---|", *rows]))


def parameters(step: Step) -> None:
    prose("""
        You chose the depth of a tree, but the tree found its questions by itself. The values that a
        model learns from the training rows are its [[parameters|parameter]]. The settings that you
        choose before training are its [[hyperparameters|hyperparameter]]. Each has a default value.

        **Pick an estimator, and change its hyperparameter.** See what the model then learns from
        the same made-up points.
    """)
    with workbench(step):
        dial, _ = DIALS[current(ParameterSettings).inspected_estimator]
        more = ("inspected_data", *SAMPLE)
        settings = controls(ParameterSettings, "inspected_estimator", dial, more=more)
        inspection = shared(inspect_model, settings)
        warn_if_unfinished(inspection.fit)
        with figure_row():
            scores(inspection.fit)
        left, right = st.columns(2, gap="medium")
        with left:
            show_captioned(fit_picture(inspection.fit, height=270), REGIONS)
        with right:
            chosen_and_learned(inspection)
        notice(words.on_inspection(inspection))
    chosen = inspection.chosen
    lazy_fold(f"All {len(chosen)} settings of this estimator", hyperparameter_table, chosen)
    show_code(scripts.inspection_script(inspection), "parameters.py")
