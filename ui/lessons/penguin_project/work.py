"""What a step works on: the penguins, or the learner's table with its target and features."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from core.examples.reading import DataFile
from core.lessons.penguin_project import findings, remarks
from core.lessons.penguin_project.analysis import splitting, stages
from core.lessons.penguin_project.analysis.comparing import Comparison
from core.lessons.penguin_project.analysis.problem import (
    MOST_FEATURES,
    Kind,
    Problem,
    own_problem,
    usable_rows,
)
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.settings import (
    PENGUINS,
    ModelSettings,
    RecallSettings,
    SplitSettings,
)
from core.lessons.penguin_project.analysis.splitting import Split, training_table
from core.tables import Table
from ui.cache import private, shared
from ui.controls import control, current, reset_button
from ui.lessons.penguin_project.looks import looks_at
from ui.runtime import report_progress
from ui.stage.parts import Stage
from ui.tables.columns import AwaitingAnswer, show_notes
from ui.tables.own_file import Notes, use_own_file
from ui.tables.questions import ask_about_columns
from ui.tables.target_picker import (
    TARGET_AND_FEATURES,
    choose_features,
    choose_positive,
    choose_target,
)
from ui.text import fold
from ui.url import move_controls

Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    rows: Split
    top: Any = None  # above the choice of a file, where progress is in view on a phone too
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

    def open_on_request(self, stage: Stage) -> Project | None:
        """Offer to open the test rows. None until the learner has asked, with these choices."""
        settings, problem = current(RecallSettings), self.problem
        recall = None if problem.positive is None else settings.required_recall
        split = settings.test_share, settings.project_seed, repr(problem.table.options)
        features = settings.project_features if problem.is_penguins else tuple(problem.features)
        looks = looks_at(
            problem, split, features, settings.model, recall, problem.kind, problem.positive
        )
        looks.offer(stage, "Open the test rows")
        if not looks.is_fresh:
            caution = findings.on_looks(len(looks.seen)) if looks.is_open else ""
            with stage.places.remark:
                st.warning(caution if caution and stage.is_exploring else remarks.NOT_FRESH)
        if not looks.is_open:
            return None
        comparison = self.comparison()
        decision = self.decision(comparison)
        chosen = stages.model_of(settings), decision.threshold if decision else None
        tested = self.run(stages.open_test_rows, *chosen, heavy="Testing the model…")
        return Project(settings, comparison, decision, tested, self.leaks, len(looks.seen))


def choices(stage: Stage, *names: str, **options: dict[str, Any]) -> None:
    """The step's controls, with a Reset that leaves the choices of other steps as they are.

    `options` go to the widget of the setting that they are named after.
    """
    kind = stage.step.settings
    assert kind
    for name in names:
        stage.control(name, partial(control, kind, name, **options.get(name, {})))
    starts = {name: getattr(kind, name) for name in names if name not in stage.step.data_choices}
    reset = partial(reset_button, kind, on_click=move_controls, args=(starts,))
    stage.control("reset", reset, main=False)


def open_step(stage: Stage, *, is_first: bool = False) -> Work | None:
    """What there is to work on, if anything. Only the first step has the target in full view."""
    settings = current(SplitSettings)
    plain = SplitSettings(settings.test_share, settings.project_seed)
    if settings.project_data == PENGUINS:
        return Work(shared(splitting.split, plain))
    work = _own_work(plain, st.container(), is_first)
    if work is None:
        stage.remark(str, remarks.OWN_PROJECT if is_first else remarks.NEEDS_A_TABLE)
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
