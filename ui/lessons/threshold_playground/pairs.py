"""What the page shows of what the AUC means."""

from functools import partial

from core.lessons.threshold_playground.pairs import scripts, words
from core.lessons.threshold_playground.pairs.charts import latest_picture, pairs_picture
from core.lessons.threshold_playground.pairs.experiment import PairSettings, draw_pairs
from core.wording import decimal
from ui.cache import private
from ui.controls import control
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage


@on_cases()
def what_auc_means(stage: Stage, scene: Scene) -> None:
    for name in ("pairs", "pairs_seed"):
        stage.control(name, control, PairSettings, name)
    drawn = stage.settings.pairs, stage.settings.pairs_seed
    result = private(draw_pairs, scene.cases, *drawn)
    stage.picture(words.PAIRS, partial(pairs_picture, result, with_auc=stage.shows(words.AUC)))
    stage.picture(words.LATEST, latest_picture, result)
    stage.figure(words.SHARE, decimal(result.share))
    stage.figure(words.AUC, decimal(result.roc_auc))
    stage.remark(words.tally, result)
    stage.code("auc_pairs.py", scripts.pairs_script, scene.source, *drawn, reads=scene.file)
