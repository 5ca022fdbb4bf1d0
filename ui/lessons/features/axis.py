"""What the stage shows of projecting on an axis."""

from core.lessons.features.axis import charts, words
from core.lessons.features.axis.experiment import run_axis, run_thin
from core.lessons.features.scripts import axis_script, thin_script
from core.lessons.features.words import ACCURACY, KEPT, POINTS
from core.wording import percent
from ui.cache import shared
from ui.lessons.features.common import figures
from ui.live import live
from ui.stage.parts import Stage


def turn_an_axis(stage: Stage) -> None:
    stage.controls("axis_angle", "axis_reveal", more=("axis_seed",))
    result, pca = shared(run_axis, stage.settings), words.PCA_KEEPS
    angles = live(result.turned, result.settings, "axis_angle")
    is_shown = stage.shows(pca.label, usually=result.settings.axis_reveal)
    gains = stage.shows(words.AXIS), is_shown and pca.label not in stage.hidden
    stage.picture(POINTS, angles.picture, charts.axis_picture, *gains)
    stage.picture(words.HISTOGRAM, angles.picture, charts.spread_picture, main=True)
    stage.watched(KEPT, angles, "variance")
    if is_shown:
        stage.watched(pca, angles)
        stage.remark(words.on_pca_axis, result)
    stage.fold("How “Variance kept” is calculated", words.about_variance_kept, result)
    stage.code("turn_an_axis.py", axis_script, result.settings)


def what_pca_misses(stage: Stage) -> None:
    stage.controls("thin_component", "thin_length", more=("thin_seed",))
    result = shared(run_thin, stage.settings)
    before = stage.before and shared(run_thin, stage.before)
    stage.picture(POINTS, charts.thin_picture, result, stage.shows(words.AXIS), before)
    stage.picture(words.HISTOGRAM, charts.thin_spread_picture, result, main=True)
    figures(stage, result, KEPT, ACCURACY)
    stage.figure("Accuracy with both components", percent(result.accuracy_with_both))
    stage.remark(words.on_thin, result)
    stage.fold("How to check that PCA has kept what you need", str, words.ABOUT_CHECKING_PCA)
    stage.code("what_pca_misses.py", thin_script, result.settings)
