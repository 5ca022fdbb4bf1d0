"""The one table that a leader attaches to a class, and its way to the members."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from core.tables import make_dataset
from core.tables.limits import MEGABYTE
from core.wording import literal, short_name
from core.workshop.class_pass import Leadership
from core.workshop.live_class import ClassError, Handout
from ui import runtime
from ui.live_class import passes, server
from ui.tables import state as table_state
from ui.tables.columns import FEATURES, TARGET
from ui.tables.picker import pick_table
from ui.tables.questions import ask_about_leaks, asking
from ui.tables.target_picker import choose_model_columns


def attach_table(leader: Leadership) -> None:
    attached = server.classes().handout(leader.id)
    with st.container():
        if leader.table and not attached:
            st.warning(
                f"The server has forgotten the class's table, **{literal(leader.table)}**. It has "
                "restarted, or the class was idle for a long time. Attach the table again."
            )
    folded = st.expander("A table for the class", key="class-table", on_change="rerun")
    with folded:
        if folded.open and attached:
            st.success(
                f"**{literal(attached.name)}** is attached. Members get it when they choose "
                "**Your file** as an experiment's data."
            )
            st.button("Take the table away", on_click=_take_away, args=(leader,))
        elif folded.open:
            _choose_table(leader)


def _choose_table(leader: Leadership) -> None:
    most = server.classes().limits.table_bytes // MEGABYTE
    table = pick_table(
        f"Load one table of up to {most} MB, and choose its columns. Once you attach it, "
        "everyone who joins the class gets the whole table, with no upload."
    )
    if table is None:
        return
    runtime.load_scikit_learn()  # to look for leaks
    shown = {}  # what was only guessed is the leader's choice too. A lesson might guess otherwise.
    with asking():
        chosen = choose_model_columns(table, or_quantity=True)
        shown = {TARGET: chosen.target, FEATURES: list(chosen.features)}
        ask_about_leaks(
            make_dataset(table, chosen.target, chosen.features, chosen.classify, aim=chosen.aim)
        )
    if st.button("Attach this table", type="primary") and (file := table_state.loaded()):
        try:
            _attach(leader, Handout(file.name, file.data, file.options, shown | file.choices))
        except ClassError as error:
            st.error(str(error))
            return
        st.rerun()


def _take_away(leader: Leadership) -> None:
    with suppress(ClassError):  # another tab has just closed the class, which the page will say
        _attach(leader, None)


def _attach(leader: Leadership, handout: Handout | None) -> None:
    server.classes().attach(leader.secret, handout)
    passes.keep_leadership(replace(leader, table=short_name(handout.name, 60) if handout else ""))
