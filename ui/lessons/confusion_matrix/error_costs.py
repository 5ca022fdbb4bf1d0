"""What the page shows of the costs of the two errors."""

from core.lessons.confusion_matrix.error_costs import charts, experiment, scripts, words
from core.lessons.confusion_matrix.error_costs.experiment import Stakes
from core.lessons.confusion_matrix.words import MATRIX
from ui.cache import shared
from ui.lessons.confusion_matrix.common import metric_figures
from ui.live import live
from ui.stage.parts import Stage


def which_error_hurts(stage: Stage) -> None:
    stage.controls("stakes_story", "stakes_eagerness")
    matrices = shared(experiment.fit_every_eagerness, stage.settings.stakes_story)
    weights = live(lambda each: Stakes(each, matrices), stage.settings, "stakes_eagerness")
    caption = f"{weights.now.story.metric} is worked out from the outlined cells."
    stage.picture(MATRIX, weights.picture, charts.errors_picture, caption=caption)
    stage.picture(words.TRADE, weights.picture, charts.trade_picture, main=True)
    metric_figures(stage, weights, "Precision", "Recall", "Accuracy")
    stage.remark(words.on_stakes, weights.now)
    stage.fold("Where do these numbers come from?", str, words.ABOUT_THE_NUMBERS)
    stage.code("which_error_hurts.py", scripts.stakes_script, weights.now)
