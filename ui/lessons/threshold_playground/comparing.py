"""What the page shows of comparing curves."""

from contextlib import suppress

import streamlit as st

from core.lessons.threshold_playground.comparing import experiment, scripts
from core.lessons.threshold_playground.curve_charts import curves_picture
from core.lessons.threshold_playground.holding.experiment import CannotTell
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.real import neighbour_count
from core.lessons.threshold_playground.scripts import FromFile
from core.lessons.threshold_playground.settings import SIMULATED, DataSettings, data_part
from core.lessons.threshold_playground.views.words import CURVES
from core.lessons.threshold_playground.words import which_data
from core.ml.curves import Curves, curves_of
from core.ml.own_cases import Columns, OwnCases, own_cases
from core.tables import YOUR_FILE, Dataset, Table, TableError, read_classes
from core.tables.roles import guess_scores, probability_columns
from core.wording import decimal, literal
from ui.cache import private, shared
from ui.controls import control, current
from ui.lessons.threshold_playground.own_file import lower_means_positive
from ui.lessons.threshold_playground.scene import SHAPE, Scene, on_cases
from ui.stage.parts import Stage
from ui.tables import state
from ui.tables.columns import AwaitingAnswer, choose_role, role_row, show_notes
from ui.text import notice

_CROSSING = "If two curves cross, each is better on a different part of the curve."


@on_cases(main=["positive_share"], unfolded=SHAPE)
def compare(stage: Stage, scene: Scene) -> None:
    now = private(curves_of, scene.cases.sweep)
    stage.control("compare_with", control, experiment.CompareSettings, "compare_with")
    try:
        if stage.settings.compare_with == experiment.PINNED:
            stage.control("pinned", _pin_button, scene, now)
            _against_pinned(stage, scene, now)
        elif isinstance(source := scene.source, FromFile) and source.own.columns.score:
            with suppress(AwaitingAnswer):
                _against_column(stage, source, now)
        else:
            _against_model(stage, scene, now)
    except (CannotTell, TableError) as reason:
        stage.picture("reason", notice, literal(reason), fills=False)


def _pinned() -> tuple[Curves | None, str]:
    """The pinned curves, if there are any, and a sentence on where they came from."""
    settings = current(experiment.CompareSettings)
    pinned = data_part(experiment.unpin(settings.pinned))
    if pinned.data == YOUR_FILE:  # a file's curves are kept with the file, and go when it goes
        gone = None, "Nothing is pinned: the curves that you pinned went with their file."
        kept: tuple[Curves | None, str] = state.findings().get("pinned-curves", gone)
        return kept
    if settings.data == YOUR_FILE and not settings.pinned:
        return None, "Nothing is pinned yet. Pin these curves, then choose another score column."
    words = which_data(pinned, shared(built_in_cases, pinned), None)
    return shared(experiment.built_in_curves, pinned), f"Pinned: {words}"


def _pin_button(scene: Scene, now: Curves) -> None:
    pinning = scene.settings, now, f"Pinned: {which_data(scene.settings, scene.cases, scene.own)}"
    st.button("Pin these curves", icon=":material/keep:", on_click=_pin, args=pinning)


def _pin(settings: DataSettings, now: Curves, words: str) -> None:
    # The starting simulation has no settings to name, and "" would mean that nothing was pinned.
    st.session_state["pinned"] = experiment.pin(settings) or f"data={SIMULATED}"
    if settings.data == YOUR_FILE:
        state.findings()["pinned-curves"] = now, words


def _against_pinned(stage: Stage, scene: Scene, now: Curves) -> None:
    pinned, words = _pinned()
    _overlay(stage, {"Now": now} | ({"Pinned": pinned} if pinned else {}))
    was = experiment.unpin(stage.settings.pinned)
    is_simulated = pinned and was.data == scene.settings.data == SIMULATED
    if is_simulated and was.positive_share != scene.settings.positive_share:
        words += (
            "\n\nRecall and FPR each count cases of one class only, so the share of positives "
            "moves the ROC curve only by chance. Precision counts cases of both classes, so its "
            "curve does depend on that share."
        )
    stage.remark(str, words)
    stage.code("compare.py", scripts.curves_script, scene.source, reads=scene.file)


def _against_model(stage: Stage, scene: Scene, now: Curves) -> None:
    if scene.own and isinstance(scene.own.selection, Dataset):
        other = private(
            experiment.own_second_model_curves, scene.own, scene.own.selection, heavy="Fitting…"
        )
    else:
        other = shared(experiment.second_model_curves, data_part(scene.settings))
    _overlay(stage, {"Logistic regression": now, "Nearest neighbours": other})
    cases = len(scene.cases.y_true)
    stage.remark(
        str,
        "The second model, in grey, is [[nearest neighbours]]. It scores a case by the share of "
        f"positives among the {neighbour_count(cases)} training cases that are most like it. "
        f"{_CROSSING}",
    )
    stage.code("compare.py", scripts.second_model_script, scene.source, cases, reads=scene.file)


def _against_column(stage: Stage, source: FromFile, now: Curves) -> None:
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
    _overlay(stage, {f"1: {own.columns.score}": now, f"2: {score}": curves})
    show_notes(second.selection.notes)
    stage.remark(str, f"Each curve uses every row that has a score in its column. {_CROSSING}")
    stage.code("compare.py", scripts.second_column_script, source, second, reads=source.file)


def _second_column(table: Table, columns: Columns) -> tuple[OwnCases, Curves]:
    second = own_cases(table, columns)
    return second, curves_of(second.cases.sweep)


def _overlay(stage: Stage, curves: dict[str, Curves]) -> None:
    """Both kinds of curve, and their areas. The first set of curves is the playground's own."""
    for name, kind in CURVES.items():
        stage.picture(name, curves_picture, kind, curves, main=True)
    other = "Pinned" if list(curves) == ["Now", "Pinned"] else "Second"
    labels = ("ROC AUC", "Average precision"), (f"{other} ROC AUC", f"{other} average precision")
    for (auc, precision), each in zip(labels, curves.values(), strict=False):
        stage.figure(auc, decimal(each.roc_auc))
        stage.figure(precision, decimal(each.average_precision))
