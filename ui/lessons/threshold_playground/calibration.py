"""What the page shows of the question whether scores are probabilities."""

from core.lessons.threshold_playground.calibration import experiment, scripts, words
from core.lessons.threshold_playground.calibration.charts import calibration_picture
from core.ml.cases import Cases
from ui.cache import private, shared
from ui.controls import control
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage
from ui.text import meaning_of, notice


@on_cases()
def are_scores_probabilities(stage: Stage, scene: Scene) -> None:
    if not scene.cases.sweep.looks_like_probabilities:
        need = "This step needs scores from 0 to 1, in which a higher score means positive."
        stage.picture(words.GROUPS, notice, need, fills=False)
        return
    stage.control("score_power", control, experiment.CalibrationSettings, "score_power")
    power = stage.settings.score_power
    result = private(experiment.study_calibration, scene.cases, power)
    earlier = shared(experiment.run, stage.before) if stage.before else None
    stage.picture(words.GROUPS, calibration_picture, result, earlier)
    stage.figure(words.BRIER.label, words.BRIER.text(result), meaning_of("brier score"))
    for watch in (words.AUC, words.BEST):
        stage.figure(watch.label, watch.text(result))
    if power != 1:
        stage.remark(lambda: words.on_the_change(private(_undistorted, scene.cases), result))
    stage.code("calibration.py", scripts.calibration_script, scene.source, power, reads=scene.file)


def _undistorted(cases: Cases) -> experiment.Calibration:
    return experiment.study_calibration(cases, 1)
