"""Selectors for a model's target, features and positive class, which all lessons share."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.tables import Table
from core.tables.roles import Guess, guess_target, holds_classes
from ui.cache import private
from ui.internals import DeltaGenerator
from ui.tables.columns import (
    FEATURES,
    TARGET,
    choose_column,
    choose_columns,
    choose_role,
    role_row,
)
from ui.tables.questions import ask_about_columns

TARGET_AND_FEATURES = "Your table needs one column to predict, and others to predict it from."
WHICH_TARGET = "Which column do you want to predict?"
_CATEGORY, _QUANTITY = "A category", "A quantity"


@dataclass(frozen=True)
class ModelColumns:
    target: str
    features: tuple[str, ...]  # there may be none
    classify: bool


def choose_model_columns(
    table: Table, *, or_quantity: bool = False, most: int, tip: str = ""
) -> ModelColumns:
    """A target and up to `most` features, and then the questions about them."""
    target, classify, _ = choose_target(table, or_quantity=or_quantity)
    features = choose_features(table, target, most=most, tip=tip)
    ask_about_columns(table, target, features, classify=classify)
    return ModelColumns(target, features, classify)


def choose_target(table: Table, *, or_quantity: bool) -> tuple[str, bool, DeltaGenerator]:
    """The target, whether it is a category, and the row of their selectors."""
    row, below = role_row("model-columns")
    with row:
        target = choose_role(
            "Target",
            table.columns,
            private(_guess, table, or_quantity),
            key=TARGET,
            question=WHICH_TARGET,
            help="The column to predict." if or_quantity else "The column of classes to predict.",
            below=below,
        )
        return target, not or_quantity or _choose_is_category(table, target), row


def _choose_is_category(table: Table, target: str) -> bool:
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


def choose_positive(
    table: Table, target: str, classes: Sequence[str], *, default: str, tip: str = ""
) -> str:
    help = f"The class that you are looking for. {tip}".strip()
    key = positive_key(table, target)
    return choose_column("Positive class", classes, key=key, help=help, default=default)


def positive_key(table: Table, target: str) -> str:
    """The key under which every lesson keeps the positive class of this target."""
    return f"positive-{table.columns.index(target)}"


def _guess(table: Table, or_quantity: bool) -> Guess:
    return guess_target(table, or_quantity=or_quantity)
