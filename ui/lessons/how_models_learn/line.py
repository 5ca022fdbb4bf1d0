"""What the page shows of fitting a line by hand."""

from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.line import charts, words
from core.lessons.how_models_learn.line.experiment import HandFit
from core.lessons.how_models_learn.lines import measure_penguins
from core.lessons.how_models_learn.scripts import line_script
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def fit_a_line(stage: Stage) -> None:
    stage.controls("line_slope", "line_height", "line_best")
    penguins = shared(measure_penguins)
    fits = live(lambda each: HandFit(each, penguins), stage.settings, "line_slope", "line_height")
    gains = tuple(filter(stage.shows, words.ALL_SQUARES))
    stage.picture(words.LINE, fits.picture, charts.line_picture, gains)
    stage.watched(words.LOSS, fits, "loss")
    if stage.settings.line_best:
        stage.watched(words.LOWEST_LOSS, fits, "least squares")
    stage.remark(words.on_line, fits.now)
    stage.fold("Why do we square the misses?", str, words.ABOUT_SQUARES)
    stage.code("fit_a_line.py", line_script, fits.now.line, reads=PENGUINS_CSV)
