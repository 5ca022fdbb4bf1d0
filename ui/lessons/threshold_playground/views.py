"""What the page shows of the playground's linked views."""

from core.charts.curves import CurveAxes
from core.charts.picture import Picture
from core.lessons.threshold_playground.histograms import hills_of
from core.lessons.threshold_playground.playground import run
from core.lessons.threshold_playground.settings import PlaygroundSettings
from core.lessons.threshold_playground.views import charts, scripts, words
from core.lessons.threshold_playground.views.histogram_charts import histograms_picture
from core.ml.curves import curves_of
from core.wording import decimal
from ui.cache import private, shared
from ui.lessons.threshold_playground.live_threshold import live_figures
from ui.lessons.threshold_playground.scene import SHAPE, Scene, on_cases
from ui.stage.parts import Stage
from ui.text import meaning_of


@on_cases(unfolded=SHAPE, has_threshold=True)
def the_views(stage: Stage, scene: Scene) -> None:
    cases, stops, sweep = scene.cases, scene.stops, scene.cases.sweep
    gains = [name for name in words.MODEL[1:] if stage.shows(name)]
    stage.picture(words.HISTOGRAMS, _histograms, scene, gains)
    is_whole = stage.is_exploring  # a projector has room for only two views
    stage.picture(words.MATRIX, charts.matrix_picture, stops, is_whole, main=is_whole)
    for name, kind in words.CURVES.items():
        is_main = is_whole or name == words.ROC
        stage.picture(name, _curve, kind, scene, stage.before, main=is_main)
    live_figures(stage, stops, *words.RATES)
    stage.figure(words.AUC.label, decimal(sweep.roc_auc), meaning_of("auc"))
    if stage.shows(label := words.AVERAGE_PRECISION.label, usually=is_whole):
        stage.figure(label, decimal(sweep.average_precision), meaning_of(label))
    stage.remark(words.edge_case, stage.settings, cases)
    stage.fold("How to read each view", str, words.ABOUT_THE_VIEWS)
    stage.fold("How each metric is worked out", words.formulas, stops.now, scene.threshold)
    script = scripts.threshold_script
    stage.code("threshold.py", script, scene.source, scene.threshold, reads=scene.file)


def _histograms(scene: Scene, gains: list[str]) -> Picture:
    return histograms_picture(scene.cases, private(hills_of, scene.cases), scene.stops, gains)


def _curve(kind: CurveAxes, scene: Scene, before: PlaygroundSettings | None) -> Picture:
    earlier = shared(run, before) if before else None
    ghost = (curves_of(earlier.sweep), earlier.counts) if earlier else None
    return charts.curve_picture(kind, private(curves_of, scene.cases.sweep), scene.stops, ghost)
