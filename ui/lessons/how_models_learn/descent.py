"""What the page shows of gradient descent."""

from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.descent import charts, words
from core.lessons.how_models_learn.descent.experiment import DescentSettings, descend
from core.lessons.how_models_learn.lines import measure_penguins
from core.lessons.how_models_learn.scripts import descent_script
from ui.cache import shared
from ui.code_picture import code_picture
from ui.live import live, play_button
from ui.stage.parts import Stage


def gradient_descent(stage: Stage) -> None:
    stage.control("descent_step", play_button, DescentSettings, "descent_step")
    stage.controls("descent_step", "descent_rate", more=("descent_scaled", "descent_tiny"))
    penguins = shared(measure_penguins)
    walks = live(lambda it: descend(it, penguins), stage.settings, "descent_step", "descent_rate")
    to_come, caption = stage.is_exploring, "Faint dots are the steps still to come."
    stage.picture(words.LINE, walks.picture, charts.descent_line_picture)
    stage.picture(words.MAP, walks.picture, charts.map_picture, to_come, main=True)
    stage.picture(words.LOSSES, walks.picture, charts.losses_picture, to_come, caption=caption)
    if stage.shows(words.CODE, usually=False):
        is_known = stage.shows(words.MISSING_LINE) and words.MISSING_LINE not in stage.hidden
        filled = words.MISSING_LINE if is_known else ""
        stage.picture(words.CODE, code_picture, words.FITTING_CODE, filled, fills=False)
    stage.watched(words.DESCENT_LOSS, walks, "loss")
    stage.remark(words.on_descent, walks.now)
    stage.fold("What is one step, exactly?", str, words.ABOUT_ONE_STEP)
    stage.fold("Does every model learn like this?", str, words.ABOUT_OTHER_MODELS)
    stage.code("gradient_descent.py", descent_script, walks.now, reads=PENGUINS_CSV)
