"""What the page shows of the ridge penalty."""

from core.lessons.how_models_learn.ridge import charts, words
from core.lessons.how_models_learn.ridge.experiment import RidgeResult, sweep_alphas
from core.lessons.how_models_learn.scripts import ridge_script
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def regularisation(stage: Stage) -> None:
    stage.controls("ridge_power")
    sweep = shared(sweep_alphas)
    fits = live(lambda each: RidgeResult(each, sweep), stage.settings, "ridge_power")
    stage.picture(words.CURVE, fits.picture, charts.curve_picture, stage.before)
    stage.picture(words.ERRORS, fits.picture, charts.alphas_picture)
    stage.watched(words.TRAINING_MSE, fits, "mse")
    stage.watched(words.CROSS_VALIDATED_MSE, fits, "cross-validation")
    stage.watched(words.LARGEST_COEFFICIENT, fits, "coefficient")
    stage.remark(words.on_ridge, fits.now)
    stage.fold("Why does the cross-validated MSE go up and down?", str, words.ABOUT_BUMPS)
    stage.code("regularisation.py", ridge_script, fits.now)
