"""What several of this lesson's topics put on the stage."""

from core.lessons.models import own_file
from core.lessons.models.fitting import Fit
from core.lessons.models.own_file import Bounds, OwnData
from core.ml.estimators import Task
from core.tables import Table
from ui.cache import private
from ui.stage.parts import Stage
from ui.tables.own_file import Notes, Own, use_own_file
from ui.tables.questions import ask_about_leaks
from ui.tables.target_picker import TARGET_AND_FEATURES, choose_model_columns


def scores(stage: Stage, fit: Fit) -> None:
    task, split = fit.split.task, fit.split
    seen = f"The score on the {len(split.y_train):,} rows that the model learned from."
    stage.figure(f"Training {task.measure}", task.written(fit.training_score), seen)
    if len(split.y_test):
        unseen = f"The score on {len(split.y_test):,} rows that the model did not learn from."
        stage.figure(f"Held-out {task.measure}", task.written(fit.held_out_score), unseen)


def choose_data(bounds: Bounds, seed: int) -> Own[OwnData] | None:
    """The learner's table, split for a model. None, with the reason shown, until it can be used."""
    tip = "For a picture of the regions, predict a category from exactly two numeric features."

    def split(table: Table) -> tuple[OwnData, Notes]:
        chosen = choose_model_columns(table, or_quantity=True, tip=tip)
        target, features, task = chosen.target, chosen.features, Task(chosen.classify)
        data = private(
            own_file.split_table, table, target, features, task, bounds, seed, chosen.aim
        )
        ask_about_leaks(data.dataset, data.training)
        training, held_out = len(data.split.y_train), len(data.split.y_test)
        sizes = f"The models learn from {training:,} rows, and {held_out:,} rows are held out."
        return data, [
            chosen.unused(data.dataset),
            *data.dataset.notes,
            sizes,
            data.dataset.splitter.description,
        ]

    return use_own_file(TARGET_AND_FEATURES, split)
