"""What a step works on: the penguins, or the learner's table with its target and features."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from core.examples.reading import DataFile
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
from core.tables import Table
from ui.cache import private, shared
from ui.controls import control, current
from ui.runtime import report_progress
from ui.tables.columns import AwaitingAnswer, show_notes
from ui.tables.own_file import Notes, use_own_file
from ui.tables.questions import ask_about_columns
from ui.tables.target_picker import (
    TARGET_AND_FEATURES,
    choose_features,
    choose_positive,
    choose_target,
)
from ui.text import fold, prose

Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    rows: Split
    top: Any  # below the step's opening words, where progress is in view on a phone too
    leaks: tuple[str, ...] = ()
    file: DataFile | None = None  # from which a script reads a learner's table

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
    def split(table: Table) -> tuple[tuple[Split, tuple[str, ...]], Notes]:
        try:
            with st.container() if is_first else fold("Target and features"):
                problem = _choose_problem(table)
        except AwaitingAnswer:
            if not is_first:
                st.info("Open **Target and features**, and choose the column to predict.")
            raise
        rows = private(splitting.split, settings, problem)
        # Leaving a feature out is a choice, so the questions rest on the training rows only.
        seen, target = private(training_table, rows), problem.dataset.target
        features, classify = tuple(problem.features), bool(problem.classes)
        return (rows, ask_about_columns(seen, target, features, classify=classify)), ()

    if not (own := use_own_file(TARGET_AND_FEATURES, split)):
        return None
    rows, leaks = own.result
    return Work(rows, top, leaks, own.file)


def _choose_problem(table: Table) -> Problem:
    target, classify, row = choose_target(table, or_quantity=True)
    features = choose_features(table, target, most=MOST_FEATURES)
    dataset, positive = private(usable_rows, table, target, features, classify), None
    if (classes := dataset.classes) and len(classes.names) == 2:
        with row:
            positive = choose_positive(table, target, classes.names, default=classes.positive)
    show_notes(dataset.notes)  # here, so that they are folded away with the selectors
    return private(own_problem, table, dataset, positive)
