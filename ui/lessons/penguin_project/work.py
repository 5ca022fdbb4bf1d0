"""What a step works on: the penguins, or the learner's table with its target and features."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from core.lessons.penguin_project import openings
from core.lessons.penguin_project.analysis import splitting, stages
from core.lessons.penguin_project.analysis.comparing import Comparison
from core.lessons.penguin_project.analysis.problem import (
    MOST_FEATURES,
    Kind,
    Problem,
    own_problem,
    usable_rows,
)
from core.lessons.penguin_project.analysis.settings import (
    PENGUINS,
    ModelSettings,
    RecallSettings,
    SplitSettings,
)
from core.lessons.penguin_project.analysis.splitting import Split, training_table
from core.tables import Table, TableError
from core.tables.leaks import find_leaks
from ui.cache import private, shared
from ui.controls import control, current
from ui.runtime import report_progress
from ui.tables.columns import role_row
from ui.tables.picker import choose_column, pick_table, show_error, show_notes
from ui.tables.target_picker import (
    ask_for_target,
    choose_features,
    choose_is_category,
    positive_key,
    warn_of_leaks,
)
from ui.text import fold, prose

Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    rows: Split
    top: Any  # below the step's opening words, where progress is in view on a phone too
    leaks: tuple[str, ...] = ()

    @property
    def problem(self) -> Problem:
        return self.rows.problem

    def run(self, stage: Callable[..., Result], *choices: Hashable, heavy: str = "") -> Result:
        """A stage's result. What comes of a learner's file is kept only for its holders."""
        if self.problem.is_penguins:
            return shared(stage, *choices)
        if not heavy:
            return private(stage, *choices, self.problem)
        with self.top, st.container(gap=None):
            return private(stage, *choices, self.problem, report_progress, heavy=heavy)

    def comparison(self) -> Comparison:
        features = stages.features_of(current(ModelSettings))
        return self.run(stages.compare_models, features, heavy="Cross-validating the models…")

    def decision(self, comparison: Comparison) -> stages.Decision | None:
        """The chosen model's threshold. Only two classes have one."""
        if self.problem.kind is not Kind.TWO_CLASSES:
            return None
        settings = current(RecallSettings)
        return stages.decide(settings, private(stages.score, stages.model_of(settings), comparison))


def open_step(opening: Callable[[Problem], str], *, is_first: bool = False) -> Work | None:
    """The step's opening words, and the choice of data. None until there is something to work on.

    Only the first step has the choice in full view.
    """
    words, settings = st.container(), current(SplitSettings)
    if is_first:
        control(SplitSettings, "project_data", label_visibility="collapsed", size="medium")
    plain = SplitSettings(settings.test_share, settings.project_seed)
    if settings.project_data == PENGUINS:
        work: Work | None = Work(shared(splitting.split, plain), words)
    else:
        work = _own_work(plain, words, is_first)
    with words:
        if work:
            prose(opening(work.problem))
        elif is_first:
            prose(openings.split(None))
        else:
            prose(
                "This step needs your table and its target. To use the penguins, go to **Split**."
            )
    return work


def _own_work(settings: SplitSettings, top: Any, is_first: bool) -> Work | None:
    table = pick_table("Your table needs one column to predict, and others to predict it from.")
    if table is None:
        return None
    try:
        with st.container() if is_first else fold("Target and features"):
            problem = _choose_problem(table)
        if problem is None:
            if not is_first:
                st.info("Open **Target and features**, and choose the column to predict.")
            return None
        rows = private(splitting.split, settings, problem)
    except TableError as error:
        show_error(error)
        return None
    # Leaving a feature out is a choice, so the search for leaks gets the training rows only.
    seen, dataset = private(training_table, rows), problem.dataset
    features, classify = tuple(problem.features), bool(problem.classes)
    warn_of_leaks(seen, dataset.target, features, classify=classify)
    return Work(rows, top, private(find_leaks, seen, dataset.target, features, classify, None))


def _choose_problem(table: Table) -> Problem | None:
    row, below = role_row("model-columns")
    with row:
        target = ask_for_target(table, or_quantity=True, below=below)
        if target is None:
            return None
        classify = choose_is_category(table, target)
    features = choose_features(table, target, most=MOST_FEATURES)
    dataset, positive = private(usable_rows, table, target, features, classify), None
    if dataset.classes and len(dataset.classes.names) == 2:
        with row:
            positive = choose_column(
                "Positive class",
                dataset.classes.names,
                key=positive_key(table, target),
                help="The class that you are looking for.",
                default=dataset.classes.positive,
            )
    show_notes(dataset.notes)
    return private(own_problem, table, dataset, positive)
