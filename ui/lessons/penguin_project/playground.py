"""Lends the project's out-of-fold scores to the threshold playground. The table stays loaded."""

from functools import partial
from weakref import ref

import streamlit as st

from core.examples.reading import data_file
from core.lessons.penguin_project import remarks
from core.lessons.penguin_project.analysis.export import SCORES_FILE, playground_cases, scores_csv
from core.lessons.penguin_project.analysis.stages import Decision
from core.lessons.penguin_project.outline import LESSON
from core.lessons.threshold_playground.outline import LESSON as PLAYGROUND
from core.ml.own_cases import OwnCases
from core.tables import YOUR_FILE
from ui import url
from ui.cache import private
from ui.frame import script_of, step_link
from ui.lessons.threshold_playground.live_threshold import restart_file_threshold
from ui.tables.own_file import Own
from ui.text import download

_IN_LINK = {"scores": "project"}
_ON_OFFER, _IS_SHOWN = "_project_scores", "_project_scores_shown"


def playground_link(decision: Decision) -> None:
    st.session_state[_ON_OFFER] = ref(decision.scored)  # weak, so that Remove frees the table
    step, threshold = PLAYGROUND.steps[0].title, decision.short_threshold
    values = {PLAYGROUND.step_parameter: step, "data": YOUR_FILE, "threshold": threshold}
    st.page_link(
        script_of(PLAYGROUND),
        label="Open these scores in the threshold playground",
        icon=":material/tune:",
        query_params=url.query_to_set(PLAYGROUND, values) | _IN_LINK,
    )


def project_scores() -> Own[OwnCases] | None:
    """For the playground: the scores that the learner came with, below a line that says so."""
    if _IN_LINK.items() <= st.query_params.to_dict().items():
        st.session_state[_IS_SHOWN] = True
        restart_file_threshold()
    scored = st.session_state[_ON_OFFER]() if _ON_OFFER in st.session_state else None
    if scored is None or not st.session_state.get(_IS_SHOWN):
        st.session_state[_IS_SHOWN] = False
        return None
    with st.container(border=True, gap="xsmall"):
        st.markdown(remarks.on_lent_scores(scored))
        with st.container(horizontal=True, vertical_alignment="center"):
            step_link("Back to the project", LESSON, "Threshold", icon=":material/arrow_back:")
            download(f"Download {SCORES_FILE}", partial(scores_csv, scored), SCORES_FILE)
            st.button(
                "Close these scores",
                icon=":material/close:",
                type="tertiary",
                on_click=st.session_state.update,
                args=({_IS_SHOWN: False},),
            )
    cases = private(playground_cases, scored)
    return Own(cases, data_file(cases.table, SCORES_FILE))
