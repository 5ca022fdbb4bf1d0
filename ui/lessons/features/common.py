"""What several of this lesson's topics put on the stage."""

from collections.abc import Callable
from typing import Any, TypeVar

from core.course.exercise import Watch
from core.lessons.features.rows import DataSettings, own_dataset
from core.lessons.features.scripts import OwnData
from core.lessons.features.words import ACCURACY
from core.tables import YOUR_FILE, Dataset, Table
from ui.cache import private, shared
from ui.stage.parts import Stage
from ui.tables.own_file import Notes, use_own_file
from ui.tables.questions import ask_about_leaks
from ui.tables.target_picker import choose_model_columns

Result = TypeVar("Result")

_WANTED = "Bring a table with a column of classes to predict, and at least two features."
_HELP = {ACCURACY: "The share of rows that the model gets right, measured by cross-validation."}


def run_on_chosen_data(
    run: Callable[..., Result], settings: DataSettings
) -> tuple[Result | None, OwnData | None]:
    """The result, or None while there is no usable table. Then the learner's data, if in use."""
    if settings.features_data != YOUR_FILE:
        return shared(run, settings), None

    def run_on(table: Table) -> tuple[tuple[Result, Dataset], Notes]:
        chosen = choose_model_columns(table)
        dataset = private(own_dataset, table, chosen.target, chosen.features, chosen.aim)
        ask_about_leaks(dataset)
        notes = chosen.unused(dataset), *dataset.notes, dataset.splitter.description
        return (private(run, settings, dataset, heavy="Fitting…"), dataset), notes

    if own := use_own_file(_WANTED, run_on):
        result, dataset = own.result
        return result, OwnData(own.file, dataset)
    return None, None


def figures(stage: Stage, result: Any, *watches: Watch[Any]) -> None:
    for watch in watches:
        stage.figure(watch.label, watch.text(result), _HELP.get(watch))
