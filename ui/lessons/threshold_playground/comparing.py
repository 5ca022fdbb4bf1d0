"""What the page shows of comparing curves."""

from contextlib import suppress

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.comparing import experiment, scripts
from core.lessons.threshold_playground.comparing.experiment import (
    PINNED,
    CompareSettings,
    pin,
    unpin,
)
from core.lessons.threshold_playground.curve_charts import precision_recall_picture, roc_picture
from core.lessons.threshold_playground.holding.experiment import CannotTell
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.real import neighbour_count
from core.lessons.threshold_playground.scripts import FromFile
from core.lessons.threshold_playground.settings import SIMULATED, PlaygroundSettings, data_part
from core.lessons.threshold_playground.words import which_data
from core.ml.curves import Curves, curves_of
from core.ml.own_cases import Columns, OwnCases, own_cases
from core.tables import YOUR_FILE, Dataset, Table, TableError, read_classes
from core.tables.roles import guess_scores, probability_columns
from core.wording import decimal, literal
from ui.cache import private, shared
from ui.chart import show
from ui.controls import control, control_row, current
from ui.course import on_screen
from ui.layout import figures, workbench
from ui.lessons.threshold_playground.data_choice import SHAPE, choose_data
from ui.lessons.threshold_playground.own_file import lower_means_positive
from ui.lessons.threshold_playground.scene import Scene
from ui.tables import state
from ui.tables.columns import AwaitingAnswer, choose_role, role_row, show_notes
from ui.text import notice, prose, show_code


def compare(step: Step) -> None:
    prose("""
        Does the same blood test look as good in a town where few people are ill? To compare two
        situations, pin the curves of the first one. The pinned curves stay in grey, and the purple
        curves follow the data. With simulated data, **change the share of positives**, and watch
        which curve moves. You can also compare two models on the same cases.
    """)
    with workbench(step):
        scene = choose_data(CompareSettings, unfolded=SHAPE)
        if scene is None:
            return
        now = private(curves_of, scene.cases.sweep)
        is_pinned = current(CompareSettings).compare_with == PINNED
        with control_row("CompareSettings"):
            control(CompareSettings, "compare_with", label_visibility="collapsed", size="medium")
            if is_pinned:
                pinning = (scene.settings, now, _describe(scene))
                st.button(
                    "Pin these curves",
                    icon=":material/keep:",
                    size="medium",
                    on_click=_pin,
                    args=pinning,
                )
        if scene.settings.data == SIMULATED:
            with control_row("shape"):
                for name in SHAPE:
                    control(CompareSettings, name)
        try:
            if is_pinned:
                _against_pinned(scene, now)
            elif isinstance(source := scene.source, FromFile) and source.own.columns.score:
                with suppress(AwaitingAnswer):
                    _against_column(source, now)
            else:
                _against_model(scene, now)
        except (CannotTell, TableError) as reason:
            notice(literal(reason))


def _pinned() -> tuple[Curves | None, str]:
    """The pinned curves, if there are any, and a sentence on where they came from."""
    settings = current(CompareSettings)
    pinned = data_part(unpin(settings.pinned))
    if pinned.data == YOUR_FILE:  # a file's curves are kept with the file, and go when it goes
        gone = None, "Nothing is pinned: the curves that you pinned went with their file."
        kept: tuple[Curves | None, str] = state.findings().get("pinned-curves", gone)
        return kept
    if settings.data == YOUR_FILE and not settings.pinned:
        return None, "Nothing is pinned yet. Pin these curves, then choose another score column."
    words = which_data(pinned, shared(built_in_cases, pinned), None)
    return shared(experiment.built_in_curves, pinned), f"Pinned: {words}"


def _describe(scene: Scene) -> str:
    return f"Pinned: {which_data(scene.settings, scene.cases, scene.own)}"


def _pin(settings: PlaygroundSettings, now: Curves, words: str) -> None:
    # The starting simulation has no settings to name, and "" would mean that nothing was pinned.
    st.session_state["pinned"] = pin(settings) or f"data={SIMULATED}"
    if settings.data == YOUR_FILE:
        state.findings()["pinned-curves"] = now, words


def _against_pinned(scene: Scene, now: Curves) -> None:
    pinned, words = _pinned()
    _overlay({"Now": now} | ({"Pinned": pinned} if pinned else {}))
    st.caption(words)
    if pinned and scene.settings.data == SIMULATED:
        was = unpin(current(CompareSettings).pinned)
        if was.data == SIMULATED and was.positive_share != scene.settings.positive_share:
            notice("""
                Recall and FPR each count cases of one class only, so the share of positives moves
                the ROC curve only by chance. Precision counts cases of both classes, so its curve
                does depend on that share.
            """)
    show_code(scripts.curves_script(scene.source), "compare.py", reads=scene.file)


def _against_model(scene: Scene, now: Curves) -> None:
    if scene.own and isinstance(scene.own.selection, Dataset):
        other = private(
            experiment.own_second_model_curves, scene.own, scene.own.selection, heavy="Fitting…"
        )
    else:
        other = shared(experiment.second_model_curves, data_part(scene.settings))
    _overlay({"Logistic regression": now, "Nearest neighbours": other})
    cases = len(scene.cases.y_true)
    notice(f"""
        The second model, in grey, is [[nearest neighbours]]. It scores a case by the share of
        positives among the {neighbour_count(cases)} training cases that are most like it. If two
        curves cross, each model is better on a different part of the curve.
    """)
    show_code(scripts.second_model_script(scene.source, cases), "compare.py", reads=scene.file)


def _against_column(source: FromFile, now: Curves) -> None:
    own = source.own
    table, label = own.table, own.columns.label
    # Another class's probability is no rival to the positive class's.
    by_class = private(probability_columns, table, private(read_classes, table, label))
    of_others = [column for name, column in by_class.items() if name != own.columns.positive]
    taken = (label, str(own.columns.score), *of_others)
    guess = private(guess_scores, table, *taken)
    if guess is None:
        raise CannotTell("Your table has no second column of scores to compare with.")
    row, below = role_row("second-scores")
    with row:
        score = choose_role(
            "Second scores",
            [name for name in table.numeric_columns if name not in taken],
            guess,
            key="playground-second",
            question="Which column holds the scores to compare with?",
            help="Other scores for the same rows.",
            below=below,
        )
        columns = Columns(label, own.columns.positive, score, lower_means_positive("second"))
    second, curves = private(_second_column, own.table, columns)
    _overlay({f"1: {own.columns.score}": now, f"2: {score}": curves})
    show_notes(second.selection.notes)
    notice("""
        Each curve uses every row that has a score in its column. If two curves cross, each column
        is better on a different part of the curve.
    """)
    show_code(scripts.second_column_script(source, second), "compare.py", reads=source.file)


def _second_column(table: Table, columns: Columns) -> tuple[OwnCases, Curves]:
    second = own_cases(table, columns)
    return second, curves_of(second.cases.sweep)


def _overlay(curves: dict[str, Curves]) -> None:
    """Both kinds of curve, each above its area. The first set of curves is the playground's own."""
    other = "Pinned" if list(curves) == ["Now", "Pinned"] else "Second"
    kinds = (
        (roc_picture, "ROC AUC", "ROC AUC", [each.roc_auc for each in curves.values()]),
        (
            precision_recall_picture,
            "Average precision",
            "average precision",
            [each.average_precision for each in curves.values()],
        ),
    )
    for column, (picture, label, in_a_phrase, areas) in zip(st.columns(2), kinds, strict=True):
        with column:
            show(picture(curves, hide_areas=on_screen.is_hidden(label)))
            labels = (label, f"{other} {in_a_phrase}")
            figures(dict(zip(labels, map(decimal, areas), strict=False)))
