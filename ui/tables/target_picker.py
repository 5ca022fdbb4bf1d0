"""Selectors for a model's target and features. Every lesson shares the learner's choice.

chosen = choose_model_columns(table, or_quantity=True, most=30)
if chosen is None:  # the learner is being asked for the target
    return
dataset = private(make_dataset, table, chosen.target, chosen.features, chosen.classify)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from core.tables import Table, TableError
from core.tables.leaks import find_leaks
from core.tables.options import named, quoted
from core.tables.roles import Guess, guess_target, holds_classes
from core.wording import literal
from ui.cache import private
from ui.internals import DeltaGenerator
from ui.tables.columns import choose_column, choose_columns, choose_role, leave_out, role_row

TARGET = "target"  # the key of the choice, whether a lesson calls it target, label or actual class
WHICH_TARGET = "Which column do you want to predict?"
FEATURES = "features"
_CATEGORY, _QUANTITY = "A category", "A quantity"


@dataclass(frozen=True)
class ModelColumns:
    target: str
    features: tuple[str, ...]  # there may be none
    classify: bool


def choose_model_columns(
    table: Table, *, or_quantity: bool = False, most: int, tip: str = ""
) -> ModelColumns | None:
    """A target and up to `most` features, with a warning of leaks. None until there is a target."""
    row, below = role_row("model-columns")
    with row:
        target = ask_for_target(table, or_quantity=or_quantity, below=below)
        if target is None:
            return None
        classify = not or_quantity or choose_is_category(table, target)
    features = choose_features(table, target, most=most, tip=tip)
    warn_of_leaks(table, target, features, classify=classify)
    return ModelColumns(target, features, classify)


def ask_for_target(
    table: Table, *, or_quantity: bool = False, below: DeltaGenerator | None = None
) -> str | None:
    """None while the learner is being asked. The question, or the guess's reason, goes `below`."""
    return choose_role(
        "Target",
        table.columns,
        private(_guess, table, or_quantity),
        key=TARGET,
        question=WHICH_TARGET,
        help="The column to predict." if or_quantity else "The column of classes to predict.",
        below=below or st.container(),
    )


def choose_is_category(table: Table, target: str) -> bool:
    """Whether the learner takes the target as a category, and not as a quantity."""
    kind = choose_column(
        "The target is",
        (_CATEGORY, _QUANTITY) if target in table.numeric_columns else (_CATEGORY,),
        key=f"model-kind-{table.columns.index(target)}",
        help="A category is one of a few kinds, such as a species. A quantity is an amount.",
        default=_CATEGORY if holds_classes(table, target) else _QUANTITY,
    )
    return kind == _CATEGORY


def choose_features(table: Table, target: str, *, most: int, tip: str = "") -> tuple[str, ...]:
    """Up to `most` of the other columns. There may be none."""
    others = [name for name in table.columns if name != target]
    return choose_columns(
        f"Features (up to {most} of {len(others):,})" if len(others) > most else "Features",
        others,
        key=FEATURES,
        most=most,
        help=f"The columns to predict from. IDs are left out at first. {tip}".strip(),
    )


def positive_key(table: Table, target: str) -> str:
    """The key under which every lesson keeps the positive class of this target."""
    return f"positive-{table.columns.index(target)}"


def warn_of_leaks(
    table: Table,
    target: str,
    features: Sequence[str],
    *,
    classify: bool = True,
    positive: str | None = None,
) -> None:
    """Names those of `choose_features` that give the target away, and offers to leave them out."""
    try:
        leaks = private(find_leaks, table, target, tuple(features), classify, positive)
    except TableError:
        return  # the lesson says what is wrong with the target, when it comes to fit a model
    if not leaks:
        return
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


def _guess(table: Table, or_quantity: bool) -> Guess:
    return guess_target(table, or_quantity=or_quantity)
