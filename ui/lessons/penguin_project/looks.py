"""Opens the test rows only on a press, and counts how often the learner has looked at them.

What is open is kept in the session and never in the address, which Back or a link could bring
again. The browser keeps the count, as fingerprints from which no cell of a table can be told. The
tab also keeps what the learner wrote for the report.
"""

import hashlib
from dataclasses import dataclass
from functools import partial

import streamlit as st

from core.lessons.penguin_project.analysis.problem import Problem
from core.lessons.penguin_project.analysis.splitting import Split
from core.lessons.penguin_project.parts import OPEN
from ui.remember import Shelf
from ui.stage.parts import Stage
from ui.tables import state
from ui.widgets import mirror

_AT_FILES, _AT_PENGUINS = "firstfit-looks", "firstfit-penguin-looks"
_AUTHOR, _CONCLUSION = "firstfit-report-author", "firstfit-report-conclusion"
# Everyone gets the same penguins, so the next learner at this computer must start afresh.
_IN_THIS_TAB = _AT_PENGUINS, _AUTHOR, _CONCLUSION
_SHELF = Shelf("looks", (_AT_FILES, *_IN_THIS_TAB), for_this_tab=_IN_THIS_TAB)
_MOST_KEPT = 200


@dataclass(frozen=True)
class Looks:
    key: str  # on the shelf
    task: str  # the fingerprint of the data and its target
    look: str  # that, and then the fingerprint of the choices on screen

    @property
    def seen(self) -> set[str]:
        """Each set of choices whose test result the learner has seen."""
        return {each for each in _SHELF.get(self.key).split() if each.startswith(self.task)}

    @property
    def is_open(self) -> bool:
        return self.look in st.session_state.get("_project_opened", ())

    @property
    def is_fresh(self) -> bool:
        return self.seen <= {self.look}

    def offer(self, stage: Stage, label: str) -> None:
        """The button that opens the test rows for these choices, until it has been pressed."""
        if stage.shows(OPEN) and not self.is_open:
            stage.control(OPEN, self._button, label)

    def _button(self, label: str) -> None:
        st.button(label, "open-test-rows", type="primary", width="stretch", on_click=self._open)

    def _open(self) -> None:
        st.session_state.setdefault("_project_opened", set()).add(self.look)
        _SHELF.put(self.key, " ".join([*_SHELF.get(self.key).split(), self.look][-_MOST_KEPT:]))


def looks_at(problem: Problem, *choices: object) -> Looks:
    """Those at this data and target. Loading the same file again doesn't make its test rows new."""
    _SHELF.keep()
    task = _task(problem)
    return Looks(_AT_PENGUINS if problem.is_penguins else _AT_FILES, task, task + _mark(choices))


def own_words(problem: Problem) -> tuple[str, str]:
    """Boxes for the learner's name and conclusion. The conclusion is for this data and target."""
    task, kept = _task(problem), _SHELF.get(_CONCLUSION)
    author, conclusion = _SHELF.get(_AUTHOR), kept[len(task) :] if kept.startswith(task) else ""
    bound = mirror(_AUTHOR, author, partial(_SHELF.put, _AUTHOR))
    st.text_input("Your name", max_chars=100, **bound)
    bound = mirror(_CONCLUSION, conclusion, lambda text: _SHELF.put(_CONCLUSION, task + text))
    hint = "In your own words: is the model good enough to use, and for whom?"
    st.text_area("Your conclusion", max_chars=3_000, placeholder=hint, **bound)
    return author, conclusion


def note_training_rows(rows: Split) -> None:
    """The learner is looking at them, so they can't make a fresh test of a later split."""
    _training_rows_seen(rows.problem).update(rows.problem.row_numbers(rows.training).tolist())


def were_test_rows_seen(rows: Split) -> bool:
    """Whether some of them were on screen as the training rows of another split."""
    return not _training_rows_seen(rows.problem).isdisjoint(rows.problem.row_numbers(rows.test))


def _training_rows_seen(problem: Problem) -> set[int]:
    by_task: dict[str, set[int]] = st.session_state.setdefault("_project_rows_seen", {})
    return by_task.setdefault(_task(problem), set())


def _task(problem: Problem) -> str:
    file = None if problem.is_penguins else state.loaded()
    return _mark((file.content.digest if file else None, problem.dataset.target))


def _mark(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]
