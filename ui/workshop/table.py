"""Choosing the table that a workshop carries. The maker and a live class both do it here."""

from collections.abc import Callable

import streamlit as st

from core.ml.own_cases import likely_positive
from core.tables import Dataset, Table, make_dataset, read_classes, roles
from core.wording import listed, literal
from core.workshop.fields import WorkshopError
from core.workshop.handout import LARGEST_TABLE_MB, Choices, Handout, make_handout
from ui import runtime
from ui.cache import private
from ui.lessons.threshold_playground.own_file import FIT, SCORE
from ui.tables import handed_out
from ui.tables import state as table_state
from ui.tables.columns import FEATURES, TARGET, choose_column
from ui.tables.picker import pick_table
from ui.tables.questions import ask_about_leaks, asking
from ui.tables.target_picker import (
    ModelColumns,
    choose_features,
    choose_positive,
    choose_target,
    positive_key,
)

WHO_HAS_IT = (
    "Anyone who has the workshop's link or file, or the code of a class that follows it, has the "
    "whole file, with every column and sheet. Attach nothing confidential."
)
_IS_CHANGING = "_changing_table"
_Attach = Callable[[Handout | None], None]


def edit_table(attached: Handout | None, attach: _Attach) -> None:
    if attached and not st.session_state.get(_IS_CHANGING):
        _show(attached, attach)
        return
    table = pick_table(
        f"A workshop can carry one table of up to {LARGEST_TABLE_MB} MB. Learners get it with no "
        "upload, and your questions can stand beside any experiment on it.",
        to_hand_out=True,
    )
    choices = _choose_columns(table) if table else {}
    if attached:
        st.caption(
            "Your questions keep their answers, so preview those about the table afterwards."
        )
    with st.container(horizontal=True, vertical_alignment="center"):
        if table and st.button("Attach this table", type="primary"):
            _attach(choices, attach)
        if attached:
            st.button("Cancel", on_click=st.session_state.pop, args=(_IS_CHANGING, None))
        if table:
            st.markdown(WHO_HAS_IT, width="stretch")


def _show(attached: Handout, attach: _Attach) -> None:
    def change() -> None:
        handed_out.take(attached)
        st.session_state[_IS_CHANGING] = True

    choices = attached.choices
    names = {"Target": choices.get(TARGET), "Features": listed([*choices.get(FEATURES, ())])}
    names["Score column"] = choices.get(SCORE)
    columns = "".join(f"  \n{role}: {literal(name)}" for role, name in names.items() if name)
    st.success(f"**{literal(attached.name)}** is attached.{columns}")
    st.markdown(f"Learners get it when they choose **Your file** as the data. {WHO_HAS_IT}")
    with st.container(horizontal=True):
        st.button("Change it or its columns", on_click=change)
        st.button("Take the table away", on_click=attach, args=(None,))


def _choose_columns(table: Table) -> Choices:
    """All that is on screen. What was only guessed counts too: a lesson might guess otherwise."""
    runtime.load_scikit_learn()  # to look for leaks
    shown: Choices = {}
    with asking():
        target, classify, row = choose_target(table, or_quantity=True)
        shown[TARGET] = target
        if classify:
            with row:
                shown |= _choose_score_and_class(table, target)
        chosen = choose_features(table, target, classify=classify)
        shown[FEATURES] = chosen.features
        dataset = private(_dataset, table, chosen)
        ask_about_leaks(dataset)
    st.caption("It is not attached yet. Whatever you leave open, each learner will be asked.")
    return shown


def _dataset(table: Table, chosen: ModelColumns) -> Dataset:
    return make_dataset(table, chosen.target, chosen.features, chosen.classify, aim=chosen.aim)


def _choose_score_and_class(table: Table, target: str) -> Choices:
    classes, guess = (
        private(read_classes, table, target),
        private(roles.guess_scores, table, target),
    )
    score = choose_column(
        "Score column",
        [*(name for name in table.numeric_columns if name != target), FIT],
        key=SCORE,
        default=guess.column if guess and guess.reason else FIT,
        help="For the threshold playground: a number that says how positive each row looks.",
    )
    likely = private(likely_positive, table, classes, None if score == FIT else score)
    positive = choose_positive(table, target, classes.names, default=likely)
    return {SCORE: score, positive_key(table, target): positive}


def _attach(shown: Choices, attach: _Attach) -> None:
    file = table_state.loaded()
    assert file
    try:
        attach(make_handout(file.name, file.data, file.options, file.choices | shown))
    except WorkshopError as error:
        st.error(f"{error} Save a copy with fewer rows or columns.")
        return
    st.session_state.pop(_IS_CHANGING, None)
    st.rerun()
