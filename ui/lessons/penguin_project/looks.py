"""Opens the test rows only on a press, and counts how often the learner has looked at them.

The looks are kept in the session and never in the address, which Back or a link could bring again.
"""

from dataclasses import dataclass

import streamlit as st

from core.lessons.penguin_project.analysis.problem import Problem
from core.lessons.penguin_project.parts import OPEN
from ui.stage.parts import Stage
from ui.tables import state


@dataclass(frozen=True)
class Looks:
    seen: set[int]  # each set of choices whose test result the learner has seen
    choices: int  # the set on screen

    @property
    def is_open(self) -> bool:
        return self.choices in self.seen

    @property
    def is_fresh(self) -> bool:
        return self.seen <= {self.choices}

    def offer(self, stage: Stage, label: str) -> None:
        """The button that opens the test rows for these choices, until it has been pressed."""
        if stage.shows(OPEN) and not self.is_open:
            stage.control(OPEN, self._button, label)

    def _button(self, label: str) -> None:
        st.button(
            label,
            key="open-test-rows",
            type="primary",
            width="stretch",
            on_click=self.seen.add,
            args=(self.choices,),
        )


def looks_at(problem: Problem, *choices: object) -> Looks:
    """Those at this data and target. Loading the same file again doesn't make its test rows new."""
    file = None if problem.is_penguins else state.loaded()
    question = hash((file.data if file else None, problem.dataset.target))
    record: dict[int, set[int]] = st.session_state.setdefault("_project_looks", {})
    return Looks(record.setdefault(question, set()), hash(choices))
