"""What a step works on: the penguins, or the learner's table with its target and features."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from core.examples.reading import DataFile
from core.lessons.penguin_project import findings, remarks
from core.lessons.penguin_project.analysis import splitting, stages
from core.lessons.penguin_project.analysis.comparing import Comparison
from core.lessons.penguin_project.analysis.problem import (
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
    Worse,
)
from core.lessons.penguin_project.analysis.splitting import Split
from core.tables import Table
from ui.cache import private, shared
from ui.controls import control, current, reset_button
from ui.lessons.penguin_project.looks import looks_at, note_training_rows, were_test_rows_seen
from ui.runtime import report_progress
from ui.stage.parts import Stage
from ui.tables import state
from ui.tables.own_file import Notes, use_own_file
from ui.tables.questions import answer_to, answers_in_force, ask_about_leaks, leaks
from ui.tables.target_picker import (
    TARGET_AND_FEATURES,
    ModelColumns,
    choose_features,
    choose_positive,
    choose_target,
    has_target,
)
from ui.text import fold
from ui.url import move_controls

Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    rows: Split
    top: Any = None  # above the choice of a file, where progress is in view on a phone too
    worse: Worse = Worse.TOO_LOW_A_RECALL
    answers: tuple[str, ...] = ()
    leaks: tuple[str, ...] = ()  # features that were questioned, and kept
    unused: str = ""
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
        scored = private(stages.score, stages.model_of(settings), comparison)
        return stages.decide(settings, scored, self.worse)

    def open_on_request(self, stage: Stage) -> Project | None:
        """Offer to open the test rows. None until the learner has asked, with these choices."""
        settings, problem = current(RecallSettings), self.problem
        comparison = self.comparison()
        decision = self.decision(comparison)
        threshold = decision.threshold if decision else None
        split = problem.row_numbers(self.rows.test).tolist(), problem.table.options
        chosen = (
            sorted(comparison.split.problem.features),
            settings.model,
            problem.classes,
            threshold and round(threshold, 6),
        )
        looks = looks_at(problem, split, chosen)
        looks.offer(stage, "Open the test rows")
        if not looks.is_fresh:
            caution = findings.on_looks(len(looks.seen)) if looks.is_open else ""
            with stage.places.remark:
                st.warning(caution if caution and stage.is_exploring else remarks.NOT_FRESH)
        if not looks.is_open:
            return None
        model = stages.model_of(settings)
        tested = self.run(stages.open_test_rows, model, threshold, heavy="Testing the model…")
        count, were_seen = len(looks.seen | {looks.look}), were_test_rows_seen(self.rows)
        told = self.answers, self.leaks, self.unused
        return Project(settings, comparison, decision, tested, count, were_seen, *told)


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


def open_step(
    stage: Stage, *, is_first: bool = False, needs_threshold: bool = False
) -> Work | None:
    """What there is to work on, if anything. Only the first step has the target in full view."""
    settings = current(SplitSettings)
    plain = SplitSettings(settings.test_share, settings.project_seed)
    if settings.project_data == PENGUINS:
        work: Work | None = Work(shared(splitting.split, plain))
    else:
        work = _own_work(plain, st.container(), is_first, needs_threshold)
    if work is None and state.current_table() is None:
        stage.remark(str, remarks.OWN_PROJECT if is_first else remarks.NEEDS_A_TABLE)
    if work and not is_first:
        note_training_rows(work.rows)
    return work


def _own_work(
    settings: SplitSettings, top: Any, is_first: bool, needs_threshold: bool
) -> Work | None:
    def split(table: Table) -> tuple[Work, Notes]:
        is_folded = not is_first and has_target(table)
        with fold("Target and features") if is_folded else st.container():
            chosen, problem = _choose_problem(table)
        rows = private(splitting.split, settings, problem)
        # Leaving a feature out is a choice, so the question rests on the training rows only.
        ask_about_leaks(problem.dataset, tuple(problem.places(rows.training).tolist()))
        kept = tuple(it for it in leaks(chosen.target, left_out=False) if it in chosen.features)
        work = Work(rows, top, leaks=kept, unused=chosen.unused(problem.dataset))
        if needs_threshold and problem.kind is Kind.TWO_CLASSES:
            question = findings.ask_about_mistakes(rows)
            work = replace(
                work, worse=answer_to(f"worse-{chosen.target}-{problem.positive}", question)
            )
        notes = problem.dataset.notes if is_first else ()
        return replace(work, answers=answers_in_force()), [work.unused, *notes]

    own = use_own_file(TARGET_AND_FEATURES, split)
    return replace(own.result, file=own.file) if own else None


def _choose_problem(table: Table) -> tuple[ModelColumns, Problem]:
    target, classify, row = choose_target(table, or_quantity=True)
    chosen, positive = choose_features(table, target, classify=classify), None
    # In the table's order, so that the same features in another order are the same choice.
    features = tuple(name for name in table.columns if name in chosen.features)
    dataset = private(usable_rows, table, target, features, classify, chosen.aim)
    if (classes := dataset.classes) and len(classes.names) == 2:
        with row:
            positive = choose_positive(table, target, classes.names, default=classes.positive)
    return chosen, private(own_problem, dataset, positive)
