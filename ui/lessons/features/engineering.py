"""What the stage shows of made features."""

from core.lessons.features.engineering import charts, words
from core.lessons.features.engineering.experiment import run_made
from core.lessons.features.scripts import made_script
from core.lessons.features.words import HELD_OUT
from ui.cache import shared
from ui.lessons.features.common import figures
from ui.stage.parts import Stage


def made_features(stage: Stage) -> None:
    stage.controls("made_feature", "made_shape", more=("made_noise", "made_seed"))
    result = shared(run_made, stage.settings)
    caption = "A useful feature puts one class above the other."
    stage.picture(words.BOUNDARY, charts.boundary_picture, result)
    stage.picture(words.LIFTED, charts.lifted_picture, result, caption=caption, main=True)
    figures(stage, result, HELD_OUT)
    stage.remark(words.on_made, result)
    stage.fold("The model's formula, and made features at work", words.about_the_formula, result)
    stage.code("made_feature.py", made_script, stage.settings)
