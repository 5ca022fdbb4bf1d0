"""What the stage shows of scaling."""

from core.lessons.features.rows import WINES
from core.lessons.features.scaling import charts, words
from core.lessons.features.scaling.experiment import run_scaling
from core.lessons.features.scripts import scaling_script
from core.lessons.features.words import ACCURACY, BARS, POINTS
from core.wording import percent
from ui.cache import shared
from ui.lessons.features.common import figures, run_on_chosen_data
from ui.stage.parts import Stage


def scaling(stage: Stage) -> None:
    settings = stage.settings
    units = ["scale_divisor"] if settings.features_data == WINES else []
    stage.controls("scale_on", "features_data", more=units)
    stage.fold("How scaling works, and which models need it", str, words.ABOUT_SCALING)
    result, own = run_on_chosen_data(run_scaling, settings)
    if result is None:
        return
    before = stage.before and shared(run_scaling, stage.before)
    stretched = stage.shows(words.STRETCHED, usually=False)
    stage.picture(BARS, charts.distance_picture, result, before)
    stage.picture(POINTS, charts.plane_picture, result, stretched, main=True)
    figures(stage, result, ACCURACY)
    guessing = "The accuracy of always predicting the most common class."
    stage.figure("Accuracy of guessing", percent(result.examples.commonest_share), guessing)
    stage.remark(words.on_scaling, result)
    stage.code("scaling.py", scaling_script, settings, own, reads=own.file if own else None)
