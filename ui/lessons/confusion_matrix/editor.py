"""The controls of the editable confusion matrix.

The matrix lives in text settings. These widgets only show parts of that text and write it back,
so a link, Reset and an exercise's set-up all move them.
"""

from functools import partial

import streamlit as st

from core.lessons.confusion_matrix.class_memory import ClassMemory
from core.lessons.confusion_matrix.edited import (
    EXAMPLES,
    MAX_NAMES_LENGTH,
    Edited,
    MatrixSettings,
    MetricSettings,
    OutcomeSettings,
    as_text,
    grid_of,
    names_in,
    problem_with_names,
    with_classes,
)
from core.settings import controls_of
from core.wording import literal, short_name, short_names
from ui.controls import apply, current
from ui.widgets import mirror

_SETTINGS = (MatrixSettings, OutcomeSettings, MetricSettings)
_MEMORY, _REFUSED = "_matrix_class_memory", "_matrix_refused_names"


def example_choice() -> None:
    """Buttons that load a worked example. None is lit once the matrix has been edited."""
    settings = current(MatrixSettings)
    shown = (settings.matrix_classes, settings.matrix_counts)
    lit = next((name for name, example in EXAMPLES.items() if example == shown), None)
    st.segmented_control(
        "Example",
        list(EXAMPLES),
        required=True,
        help="Replace the classes and counts with a worked example.",
        size="large",
        wrap=True,
        **mirror("matrix-example", lit, _load_example),
    )


def _load_example(name: str) -> None:
    st.session_state["matrix_classes"], st.session_state["matrix_counts"] = EXAMPLES[name]
    st.session_state.pop(_MEMORY, None)
    st.session_state.pop(_REFUSED, None)


def positive_choice(result: Edited) -> None:
    spec, classes = controls_of(OutcomeSettings)["matrix_positive"], result.matrix.classes
    labels = short_names(classes)
    st.segmented_control(
        spec.label,
        classes,
        format_func=lambda name: literal(labels[classes.index(name)]),
        required=True,
        help=spec.help,
        size="large",
        wrap=True,
        **mirror("matrix-positive", classes[result.positive], _save_positive),
    )


def _save_positive(name: str) -> None:
    st.session_state["matrix_positive"] = name


def class_names() -> None:
    """The list of classes. Refused names stay in the box, and the matrix stays as it is."""
    spec, names = controls_of(MatrixSettings)["matrix_classes"], st.session_state["matrix_classes"]
    # Reset has to clear refused names even when it has no setting to put back.
    if any(st.session_state.get(f"reset-{each.__name__}") for each in _SETTINGS):
        st.session_state.pop(_REFUSED, None)
    refused = st.session_state.get(_REFUSED, {}).get(names)
    st.text_input(
        spec.label,
        max_chars=MAX_NAMES_LENGTH,
        help=spec.help,
        autocomplete="off",
        **mirror("matrix-classes", names if refused is None else refused, _save_classes),
    )
    if refused is not None:
        st.warning(f"{problem_with_names(names_in(refused))} The matrix has not changed.")


def _save_classes(typed: str) -> None:
    settings = current(OutcomeSettings)
    is_refused = problem_with_names(names_in(typed))
    st.session_state[_REFUSED] = {settings.matrix_classes: typed} if is_refused else {}
    apply(with_classes(settings, typed, st.session_state.setdefault(_MEMORY, ClassMemory())))


def count_boxes() -> None:
    """A box for each count, laid out like the picture."""
    settings = current(MatrixSettings)
    if problem_with_names(names_in(settings.matrix_classes)):
        return
    names = [literal(short_name(name)) for name in names_in(settings.matrix_classes)]
    grid = grid_of(settings)
    across = "actual" if settings.matrix_transposed else "predicted"
    with st.grid(
        len(names) + 1,
        wrap=False,
        min_column_width=30,
        gap=4,
        key="matrix-boxes",
        vertical_alignment="center",
    ):
        for heading in (f"*{across}* →", *names):
            st.caption(heading)
        for row, name in enumerate(names):
            st.caption(name)
            for column in range(len(names)):
                actual, predicted = (column, row) if settings.matrix_transposed else (row, column)
                save = partial(_save_count, actual, predicted)
                # A box for whole numbers would turn 2.5 into 2 without a word.
                st.number_input(
                    f"Actual {names[actual]}, predicted {names[predicted]}",
                    value=None,
                    step=1.0,
                    format="%g",
                    label_visibility="collapsed",
                    **mirror(f"matrix-{actual}-{predicted}", grid[actual][predicted], save),
                )


def _save_count(actual: int, predicted: int, count: float | None) -> None:
    grid = grid_of(current(MatrixSettings))
    if max(actual, predicted) < len(grid):  # its class may have been removed in the same run
        grid[actual][predicted] = count
        st.session_state["matrix_counts"] = as_text(grid)
