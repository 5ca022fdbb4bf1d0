"""Selectors for a model's target, features and positive class, which all lessons share."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.tables import Dataset, Table
from core.tables.aims import ask_for_aim
from core.tables.dataset import MOST_FEATURES, on_unused
from core.tables.roles import Guess, ask_for_kind, guess_target
from core.tables.splitting import Aim, For
from ui.cache import private
from ui.internals import DeltaGenerator
from ui.tables.columns import (
    FEATURES,
    TARGET,
    choice_under,
    choose_column,
    choose_columns,
    choose_role,
    role_row,
)
from ui.tables.questions import answer_to, leaks

TARGET_AND_FEATURES = "Your table needs one column to predict, and others to predict it from."
WHICH_TARGET = "Which column do you want to predict?"


@dataclass(frozen=True)
class ModelColumns:
    target: str
    features: tuple[str, ...]  # there may be none
    classify: bool
    aim: Aim

    def unused(self, dataset: Dataset) -> str:
        """A note on the columns that are no features."""
        return on_unused(dataset, self.features, leaks(self.target, left_out=True))


def choose_model_columns(table: Table, *, or_quantity: bool = False, tip: str = "") -> ModelColumns:
    """A target, what the model will predict for, and the features."""
    target, classify, _ = choose_target(table, or_quantity=or_quantity)
    return choose_features(table, target, classify=classify, tip=tip)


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
    if not or_quantity or target not in table.numeric_columns:
        return target, True, row
    return target, answer_to(f"kind-{target}", private(ask_for_kind, table, target)), row


def has_target(table: Table) -> bool:
    """Whether `choose_target` has no need to ask for a category or a quantity to predict."""
    return choice_under(TARGET) in table.columns or bool(private(_guess, table, True).reason)


def choose_features(table: Table, target: str, *, classify: bool, tip: str = "") -> ModelColumns:
    """Asks what the model will predict for, and offers the columns that can then be features."""
    aim = answer_to(f"aim-{target}", private(ask_for_aim, table, target, classify))
    ruled_out = {
        target,
        aim.column if aim.kind is For.GROUPS else None,
        *leaks(target, left_out=True),
    }
    others, most = [name for name in table.columns if name not in ruled_out], MOST_FEATURES
    features = choose_columns(
        f"Features (up to {most} of {len(others):,})" if len(others) > most else "Features",
        others,
        key=FEATURES,
        default=table.describing(table.columns),
        most=most,
        help=f"The columns to predict from. IDs are left out at first. {tip}".strip(),
    )
    return ModelColumns(target, features, classify, aim)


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
