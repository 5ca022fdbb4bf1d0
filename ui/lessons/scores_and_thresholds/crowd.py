"""What the page shows of a thousand cases."""

from core.charts.curves import PRECISION_RECALL, ROC
from core.lessons.scores_and_thresholds.crowd import charts, words
from core.lessons.scores_and_thresholds.crowd.experiment import gather
from core.lessons.scores_and_thresholds.scripts import crowd_script
from core.lessons.scores_and_thresholds.settings import CrowdSettings
from core.lessons.scores_and_thresholds.words import AUC, AVERAGE_PRECISION, RECALL
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def a_thousand_cases(stage: Stage) -> None:
    stage.controls("crowd_size", "crowd_threshold")
    cases = shared(gather, CrowdSettings(stage.settings.crowd_size))
    crowd = live(cases.cut, stage.settings, "crowd_threshold")
    stage.picture(
        words.HISTOGRAMS, crowd.picture, charts.histograms_picture, stage.shows(words.CUT)
    )
    stage.picture(words.ROC_CURVE, crowd.picture, charts.whole_curve_picture, ROC)
    stage.picture(words.BUMPY_CURVE, crowd.picture, charts.whole_curve_picture, PRECISION_RECALL)
    stage.watched(RECALL, crowd, "recall")
    stage.watched(AUC, crowd, "auc")
    stage.watched(AVERAGE_PRECISION, crowd, "average precision")
    stage.remark(words.on_crowd, crowd.now)
    stage.code("many_cases.py", crowd_script, crowd.now)
