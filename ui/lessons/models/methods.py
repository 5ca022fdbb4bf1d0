"""What the page shows of choosing a method."""

from core.datasets import PENGUINS_CSV
from core.lessons.models.methods import charts, scripts, words
from core.lessons.models.methods.experiment import SCORES, try_method
from ui.cache import shared
from ui.stage.parts import Stage


def which_method(stage: Stage) -> None:
    settings = stage.settings
    second = "method_target" if settings.method_labels == "Yes" else "method_aim"
    stage.controls("method_labels", second, "method_rows")
    method = shared(try_method, settings)
    stage.picture(words.ROUTE, charts.route_picture, method)
    stage.picture(words.PENGUINS, charts.method_picture, method, main=True)
    stage.figure(SCORES[settings.family], method.written_score)
    stage.remark(words.on_method, method)
    stage.fold("What to try next", str, words.WHAT_NEXT)
    stage.code("first_estimator.py", scripts.method_script, settings, reads=PENGUINS_CSV)
