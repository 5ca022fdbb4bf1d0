"""What the stage shows of digits rebuilt from components."""

from core.lessons.features.digits import charts, words
from core.lessons.features.digits.experiment import digits_on_components, run_digits
from core.lessons.features.scripts import digits_script
from core.lessons.features.words import HELD_OUT, KEPT
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def digits(stage: Stage) -> None:
    stage.controls("digit_components", more=("digit_seed",))
    images = shared(digits_on_components)
    counts = live(lambda each: run_digits(each, images), stage.settings, "digit_components")
    rebuilt, originals = "Rebuilt from the components", "Ten held-out pictures"
    stage.picture(words.REBUILT, counts.picture, charts.rebuilt_picture, caption=rebuilt)
    stage.picture(words.ORIGINALS, charts.originals_picture, counts.now, caption=originals)
    stage.picture(words.CURVE, counts.picture, charts.curve_picture, images)
    stage.watched(HELD_OUT, counts, "accuracy")
    stage.watched(KEPT, counts, "variance")
    stage.remark(words.on_digits, counts.now, images)
    stage.code("digits.py", digits_script, stage.settings)
