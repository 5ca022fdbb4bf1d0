"""What the stage shows of two principal components."""

from core.lessons.features.components import charts, words
from core.lessons.features.components.experiment import run_pca
from core.lessons.features.scripts import pca_script
from core.lessons.features.words import ACCURACY, BARS, KEPT, POINTS
from ui.lessons.features.common import figures, run_on_chosen_data
from ui.stage.parts import Stage


def two_components(stage: Stage) -> None:
    stage.controls("pca_scale", "features_data")
    stage.fold("What a component is made of", str, words.ABOUT_COMPONENTS)
    result, own = run_on_chosen_data(run_pca, stage.settings)
    if result is None:
        return
    stage.picture(POINTS, charts.components_picture, result)
    stage.picture(BARS, charts.variance_picture, result)
    stage.picture("recipe", charts.recipe_picture, result)
    figures(stage, result, KEPT, ACCURACY)
    stage.remark(words.on_components, result)
    file = own.file if own else None
    stage.code("two_components.py", pca_script, stage.settings, own, reads=file)
