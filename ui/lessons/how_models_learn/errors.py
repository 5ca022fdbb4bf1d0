"""What the page shows of errors in grams."""

from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.errors import charts, words
from core.lessons.how_models_learn.errors.experiment import measure_errors
from core.lessons.how_models_learn.lines import measure_penguins
from core.lessons.how_models_learn.scripts import errors_script
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def errors_in_grams(stage: Stage) -> None:
    stage.controls("errors_model", "errors_mistake")
    penguins, with_mistyped = shared(measure_penguins), stage.shows(words.MISTYPED)
    errors = live(lambda each: measure_errors(each, penguins), stage.settings, "errors_mistake")
    stage.picture(words.PREDICTIONS, errors.picture, charts.predictions_picture, with_mistyped)
    for watch in (words.MAE, words.RMSE, words.R2):
        stage.watched(watch, errors, watch.label)
    stage.remark(words.on_errors, errors.now)
    stage.fold("Which error should I report?", str, words.ABOUT_REPORTING)
    stage.code("errors_in_grams.py", errors_script, errors.now, reads=PENGUINS_CSV)
