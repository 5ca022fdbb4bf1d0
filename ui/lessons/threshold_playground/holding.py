"""What the page shows of the question whether a chosen threshold holds."""

from functools import partial

from core.lessons.threshold_playground.holding import experiment, scripts, words
from core.lessons.threshold_playground.holding.charts import holding_picture
from core.lessons.threshold_playground.purpose.experiment import without_threshold
from core.wording import decimal
from ui.cache import private, shared
from ui.controls import control
from ui.lessons.threshold_playground.purpose import purpose_controls
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage
from ui.text import notice


@on_cases()
def will_it_hold(stage: Stage, scene: Scene) -> None:
    stage.control("hold_seed", control, experiment.HoldSettings, "hold_seed")
    purpose_controls(stage)
    try:
        result = private(experiment.study_holding, scene.cases, without_threshold(stage.settings))
    except experiment.CannotTell as reason:
        stage.picture(words.FIGURES, notice, str(reason), fills=False)
        return
    earlier = shared(experiment.run, stage.before) if stage.before else None
    gains = {"new": stage.shows(words.NEW_CASES), "intervals": stage.shows(words.INTERVALS)}
    stage.picture(words.FIGURES, partial(holding_picture, result, earlier, **gains))
    for each in result.figures if stage.is_exploring else ():
        help = f"Its 95% interval: {each.written_interval}."
        stage.figure(f"{each.name} on new cases", decimal(each.when_reported), help)
    stage.figure(words.RECALL_INTERVAL.label, words.RECALL_INTERVAL.text(result))
    stage.remark(words.how_sure, result)
    stage.code("will_it_hold.py", scripts.holding_script, scene.source, result, reads=scene.file)
