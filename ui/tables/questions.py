"""What every lesson that fits a model asks about the learner's target and features."""

from functools import partial

import streamlit as st

from core.tables import Table, TableError
from core.tables.leaks import find_leaks
from core.tables.options import named, quoted
from core.wording import literal
from ui.cache import private
from ui.tables.columns import FEATURES, leave_out


def ask_about_columns(
    table: Table,
    target: str,
    features: tuple[str, ...],
    *,
    classify: bool = True,
    positive: str | None = None,
) -> tuple[str, ...]:
    """Draw each question or caution that these columns call for. Returns the possible leaks."""
    try:
        leaks = private(find_leaks, table, target, features, classify, positive)
    except TableError:
        return ()  # the lesson says what is wrong with the target, when it comes to fit a model
    if leaks:
        _warn_of_leaks(leaks, target, features, positive)
    return leaks


def _warn_of_leaks(
    leaks: tuple[str, ...], target: str, features: tuple[str, ...], positive: str | None
) -> None:
    subject = named(leaks) if len(leaks) == 1 else f"each of {named(leaks)}"
    answer = (
        quoted(target) if positive is None else f"whether {quoted(target)} is {quoted(positive)}"
    )
    with st.container(key="caution-leak", gap="xsmall"):
        st.warning(
            f"**Possible leak:** on its own, {literal(subject)} predicts {literal(answer)} almost "
            "perfectly. Would you know this feature for a new case, before you know the answer? If "
            "so, it may just be a very good feature. If not, it gives the answer away, and the "
            "results will look better than they would be in real use.",
            icon=":material/warning:",
        )
        st.button(
            f"Leave out {literal(named(leaks))}",
            key="leave-out-leaks",
            on_click=partial(leave_out, leaks, of=features, key=FEATURES),
        )
