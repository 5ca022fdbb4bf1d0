"""What the page shows of the matrix, its outcomes and its metrics.

The matrix lives in text settings. The widgets only show parts of that text and write it back, so a
link, Reset and an exercise all move them.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.charts.picture import Picture
from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.class_memory import ClassMemory
from core.lessons.confusion_matrix.edited import Edited, MatrixSettings, OutcomeSettings
from core.lessons.confusion_matrix.matrix import scripts, words
from core.lessons.confusion_matrix.words import MATRIX, metric_text, on_mistakes
from core.ml.matrix import Matrix
from core.ml.metrics import ACCURACY
from core.settings import controls_of
from core.wording import literal, short_name, short_names
from ui.controls import apply, current
from ui.lessons.confusion_matrix.common import class_table, metric_figures, outlined, warn
from ui.stage.parts import Stage
from ui.text import meaning_of
from ui.widgets import mirror

_SETTINGS = (MatrixSettings, OutcomeSettings, edited.MetricSettings)
_MEMORY, _REFUSED = "_matrix_class_memory", "_matrix_refused_names"


def the_matrix(stage: Stage) -> None:
    stage.fold("Colours and the other layout", str, words.ABOUT_LAYOUTS)
    if result := _edited(stage, boxes_first=stage.is_exploring):
        matrix, transposed = result.matrix, result.settings.matrix_transposed
        stage.picture(MATRIX, _drawn(stage, matrix, totals=True))
        metric_figures(stage, result, ACCURACY)
        stage.remark(str, f"Here {words.on_accuracy(matrix)} {on_mistakes(matrix)}")
        stage.code("accuracy.py", scripts.accuracy_script, matrix, transposed)


def four_outcomes(stage: Stage) -> None:
    if result := _edited(stage):
        matrix, positive = result.matrix, result.positive
        stage.control("matrix_positive", _positive_choice, result)
        stage.picture(MATRIX, _drawn(stage, matrix, positive=positive, outlined=outlined(stage)))
        added_up = _drawn(stage, matrix.against_the_rest(positive), positive=1)
        stage.picture("four", added_up, caption="Here the cells of each outcome are added up.")
        for figure in (words.FALSE_POSITIVES, words.FALSE_NEGATIVES):
            stage.figure(figure.label, figure.text(result))
        stage.remark(words.on_outcomes, result)
        stage.code("metrics_both_ways.py", scripts.metrics_script, matrix, positive)


def metrics(stage: Stage) -> None:
    if result := _edited(stage, "matrix_metric"):
        matrix, positive, metric = result.matrix, result.positive, stage.settings.matrix_metric
        stage.control("matrix_positive", _positive_choice, result)
        caption = "Divide the cases with a solid outline by all the outlined cases."
        caption += " For F1, count the solid cell twice in both numbers." * (metric == "F1")
        picture = _drawn(stage, matrix, positive=positive, metric=metric, totals=True)
        stage.picture(MATRIX, picture, caption=caption)
        stage.figure(
            words.label_of(result, metric), metric_text(result, metric), meaning_of(metric)
        )
        meaning = f"\n\n{words.on_metric(result, metric)}" if stage.is_exploring else ""
        stage.remark(str, words.formula(result, metric) + meaning)
        stage.fold("Every metric for every class", class_table, matrix)
        stage.code("metrics_both_ways.py", scripts.metrics_script, matrix, positive)


def _edited(stage: Stage, *main: str, boxes_first: bool = False) -> Edited | None:
    """Name the controls that all three steps have. Without a matrix, the picture says why."""
    stage.control("matrix_counts", _count_boxes, main=boxes_first)
    if stage.is_exploring:
        stage.control("example", _example_choice, main=False)
        stage.control("matrix_classes", _class_names, main=False)
    stage.controls(*main, more=("matrix_transposed",))
    result = edited.run(stage.settings)
    if result.problem:
        stage.picture(MATRIX, warn, result.problem, fills=False)
    return None if result.problem else result


def _drawn(stage: Stage, matrix: Matrix, **options: Any) -> Callable[[], Picture]:
    return partial(matrix_picture, matrix, transposed=stage.settings.matrix_transposed, **options)


def _example_choice() -> None:
    """Buttons that load a worked example. None is lit once the matrix has been edited."""
    settings = current(MatrixSettings)
    shown = (settings.matrix_classes, settings.matrix_counts)
    lit = next((name for name, example in edited.EXAMPLES.items() if example == shown), None)
    st.segmented_control(
        "Example",
        list(edited.EXAMPLES),
        required=True,
        help="Replace the classes and counts with a worked example.",
        size="large",
        wrap=True,
        **mirror("matrix-example", lit, _load_example),
    )


def _load_example(name: str) -> None:
    st.session_state["matrix_classes"], st.session_state["matrix_counts"] = edited.EXAMPLES[name]
    st.session_state.pop(_MEMORY, None)
    st.session_state.pop(_REFUSED, None)


def _positive_choice(result: Edited) -> None:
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


def _class_names() -> None:
    """The list of classes. Refused names stay in the box, and the matrix stays as it is."""
    spec, names = controls_of(MatrixSettings)["matrix_classes"], st.session_state["matrix_classes"]
    # Reset has to clear refused names even when it has no setting to put back.
    if any(st.session_state.get(f"reset-{each.__name__}") for each in _SETTINGS):
        st.session_state.pop(_REFUSED, None)
    refused = st.session_state.get(_REFUSED, {}).get(names)
    st.text_input(
        spec.label,
        max_chars=edited.MAX_NAMES_LENGTH,
        help=spec.help,
        autocomplete="off",
        **mirror("matrix-classes", names if refused is None else refused, _save_classes),
    )
    if refused is not None:
        st.warning(
            f"{edited.problem_with_names(edited.names_in(refused))} The matrix has not changed."
        )


def _save_classes(typed: str) -> None:
    settings = current(OutcomeSettings)
    is_refused = edited.problem_with_names(edited.names_in(typed))
    st.session_state[_REFUSED] = {settings.matrix_classes: typed} if is_refused else {}
    apply(edited.with_classes(settings, typed, st.session_state.setdefault(_MEMORY, ClassMemory())))


def _count_boxes() -> None:
    """A box for each count, laid out like the picture."""
    settings = current(MatrixSettings)
    if edited.problem_with_names(edited.names_in(settings.matrix_classes)):
        return
    names = [literal(short_name(name)) for name in edited.names_in(settings.matrix_classes)]
    grid = edited.grid_of(settings)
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
    grid = edited.grid_of(current(MatrixSettings))
    if max(actual, predicted) < len(grid):  # its class may have been removed in the same run
        grid[actual][predicted] = count
        st.session_state["matrix_counts"] = edited.as_text(grid)
