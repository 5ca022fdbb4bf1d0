"""Opens the test rows only when the learner asks, and counts how often they have."""

from dataclasses import dataclass

import streamlit as st

from core.lessons.penguin_project import findings
from core.lessons.penguin_project.analysis import stages
from core.lessons.penguin_project.analysis.comparing import Comparison
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.settings import ReportSettings
from ui.controls import current
from ui.lessons.penguin_project.choices import own_controls
from ui.lessons.penguin_project.work import Work
from ui.tables import state
from ui.url import move_controls

_ASKED = "_project_asked"


@dataclass(frozen=True)
class Gate:
    comparison: Comparison
    decision: stages.Decision | None
    project: Project | None  # None while the test rows are closed


def open_on_request(work: Work) -> Gate:
    """Draw the switch. It goes off again when a choice changes, so that no look is an accident."""
    record: dict[int, set[int]] = st.session_state.setdefault("_project_looks", {})
    has_looked = any(record.values())
    looks, choices = record.setdefault(_question(work), set()), _choices(work)
    by_link = work.problem.is_penguins and not has_looked
    was_asked = st.session_state.pop(_ASKED, False) or by_link or choices in looks
    if st.session_state["project_opened"] and not was_asked:
        move_controls({"project_opened": False})
    settings = own_controls(ReportSettings, "project_opened", on_change=_note_asking)
    if settings.project_opened:
        looks.add(choices)
    elif looks - {choices}:
        _caution(
            "You have already seen test results for other choices. You can open the test rows "
            "again, but the report will then say that you changed your choices after a look."
        )
    comparison = work.comparison()
    decision = work.decision(comparison)
    if not settings.project_opened:
        return Gate(comparison, decision, None)
    _caution(findings.on_looks(len(looks)))
    threshold = decision.threshold if decision else None
    model = stages.model_of(settings)
    tested = work.run(stages.open_test_rows, model, threshold, heavy="Testing the model…")
    project = Project(settings, comparison, decision, tested, work.leaks, len(looks))
    return Gate(comparison, decision, project)


def _caution(text: str) -> None:
    if text:
        with st.container(key="caution-looks"):
            st.warning(text, icon=":material/warning:")


def _note_asking() -> None:
    st.session_state[_ASKED] = True


def _question(work: Work) -> int:
    """The data and its target. Loading the same file again doesn't make its test rows new."""
    file = None if work.problem.is_penguins else state.loaded()
    return hash((file.data if file else None, work.problem.dataset.target))


def _choices(work: Work) -> int:
    settings, problem = current(ReportSettings), work.problem
    features = settings.project_features if problem.is_penguins else tuple(problem.features)
    recall = None if problem.positive is None else settings.required_recall
    target = repr(problem.table.options), problem.kind, problem.positive
    return hash(
        (settings.test_share, settings.project_seed, features, settings.model, recall, target)
    )
