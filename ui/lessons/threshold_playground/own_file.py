"""The playground on a learner's file: which columns, and which class is the positive one."""

import streamlit as st

from core.ml.cases import Cases
from core.ml.own_cases import Columns, OwnCases, likely_positive, own_cases, rows_to_fit
from core.tables import Classes, Table, TableError, read_classes, roles
from core.tables.roles import Guess
from core.threshold_playground.sweep import Sweep
from ui.cache import forget_made_from, private
from ui.internals import DeltaGenerator
from ui.tables import state
from ui.tables.columns import TARGET, choice_under, choose_role, role_row, set_choice
from ui.tables.own_file import Notes, Own, use_own_file
from ui.tables.questions import answer_to, ask_about_leaks
from ui.tables.target_picker import choose_features, choose_positive, positive_key
from ui.widgets import mirror

SCORE = "playground-score"
FIT = "(none: fit a model)"


def own_file() -> Own[OwnCases] | None:
    """Draws the picker and the selectors. None until they describe usable cases."""
    return use_own_file(
        "Bring a table with a column of true labels and a column of scores, on any scale. "
        "If it has features but no scores, a logistic regression will make the scores.",
        _cases,
    )


def _cases(table: Table) -> tuple[OwnCases, Notes]:
    columns, notes = _choose_columns(table)
    if state.findings().get("playground-columns") != columns:
        state.findings()["playground-columns"] = columns
        forget_made_from(OwnCases, Cases, Sweep)  # or each section would keep old cases in memory
    own = private(own_cases, table, columns, heavy="Fitting…" if columns.features else "")
    return own, [*notes, *own.selection.notes]


def _choose_columns(table: Table) -> tuple[Columns, Notes]:
    if len(table.columns) == 1:
        raise TableError("The table has only one column. It needs labels and scores.")
    row, below = role_row("own-scores")
    with row:
        label = _choose_label(table, below)
        classes = private(read_classes, table, label)
        by_class = private(roles.probability_columns, table, classes)
        score = _choose_score(table, classes, by_class, below)
        positive = _choose_positive(table, classes, by_class, None if score == FIT else score)
        is_lower = score != FIT and lower_means_positive("playground")
    if score != FIT:
        predicted = None if score in by_class.values() else _offer_to_convert(table, classes, score)
        return Columns(label, positive, score, is_lower, confidence_in=predicted), ()
    tip = "A logistic regression makes the scores from them."
    chosen = choose_features(table, label, classify=True, tip=tip)
    columns = Columns(label, positive, features=chosen.features, aim=chosen.aim)
    dataset = private(rows_to_fit, table, columns)
    ask_about_leaks(dataset, positive=positive if len(classes.names) > 2 else None)
    return columns, (chosen.unused(dataset), dataset.splitter.description)


def _choose_label(table: Table, below: DeltaGenerator) -> str:
    return choose_role(
        "Label column",
        table.columns,
        private(roles.guess_target, table),
        key=TARGET,
        question="Which column holds the true classes that you want to predict?",
        help="The true class of each row.",
        below=below,
    )


def _choose_score(
    table: Table, classes: Classes, by_class: dict[str, str], below: DeltaGenerator
) -> str:
    label = classes.column
    if by_class:
        guess = _follow_positive_class(table, classes, by_class)
    else:
        to_fit = Guess(FIT, "the table has no numbers that could be scores")
        guess = private(roles.guess_scores, table, label) or to_fit
    return choose_role(
        "Score column",
        [*(name for name in table.numeric_columns if name != label), FIT],
        guess,
        key=SCORE,
        question="Which column holds the scores?",
        hint=f"If your table has features but no scores, choose “{FIT}”.",
        help="A number that says how positive each row looks. Only numeric columns are listed.",
        below=below,
    )


def _follow_positive_class(table: Table, classes: Classes, by_class: dict[str, str]) -> Guess:
    """The positive class's column. Choosing another class's column makes that class positive."""
    key = positive_key(table, classes.column)
    for name, column in by_class.items():
        if column == choice_under(SCORE):
            set_choice(key, name)
            set_choice(SCORE, None)
    positive = choice_under(key)
    if positive is None or positive not in classes.names:
        positive = roles.guess_positive_among(classes, by_class)
    if positive not in by_class:
        return Guess(FIT)
    return Guess(by_class[positive], "it holds the probability of the positive class")


def _choose_positive(
    table: Table, classes: Classes, by_class: dict[str, str], score: str | None
) -> str:
    if by_class:
        default = roles.guess_positive_among(classes, by_class)
    else:
        default = private(likely_positive, table, classes, score)
    tip = "All the others count as negative."
    return choose_positive(table, classes.column, classes.names, default=default, tip=tip)


def _offer_to_convert(table: Table, classes: Classes, score: str) -> str | None:
    """The column of predicted classes, if the learner has confidence in them converted."""
    predicted = private(roles.confidence_in, table, classes.column, score)
    if predicted is None:
        return None
    question = roles.ask_about_confidence(score, predicted, len(classes.names))
    return predicted if answer_to(f"meaning-{score}", question) else None


def lower_means_positive(key: str) -> bool:
    """It is kept with the table's other choices, so that a workshop can carry it."""
    name = f"{key}-lower"
    return st.toggle(
        "Lower means positive",
        help="For scores such as a blood count or a credit rating, where low is what you look for.",
        **mirror(name, bool(choice_under(name)), lambda on: set_choice(name, "yes" if on else "")),
    )
