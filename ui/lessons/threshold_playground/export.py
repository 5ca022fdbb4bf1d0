"""What the page shows of the worst mistakes and the downloads."""

from functools import partial

import streamlit as st

from core.charts.digits import digits_picture
from core.charts.picture import Picture
from core.lessons.threshold_playground.export import experiment
from core.lessons.threshold_playground.settings import DIGITS, SIMULATED
from core.lessons.threshold_playground.views.words import RATES
from core.ml.arrays import Integers
from core.threshold_playground.sweep import Sweep
from core.wording import counted, decimal, told_apart
from ui import runtime
from ui.cache import private, shared
from ui.lessons.threshold_playground.live_threshold import live_figures
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage
from ui.text import block, download


@on_cases(has_threshold=True)
def take_it_away(stage: Stage, scene: Scene) -> None:
    sweep, counts = scene.cases.sweep, scene.stops.now
    alarms, misses = private(experiment.suspects, scene.cases).mistaken(sweep, scene.threshold)
    draw = partial(stage.picture, main=True, fills=scene.settings.data == DIGITS)
    draw(experiment.ALARMS, _mistakes, scene, "False positives", counts.fp, alarms)
    draw(experiment.MISSES, _mistakes, scene, "False negatives", counts.fn, misses)
    live_figures(stage, scene.stops, *RATES)
    stage.control("download", _offer_table, sweep, main=False)


def _offer_table(sweep: Sweep) -> None:
    table = partial(runtime.in_turn, experiment.threshold_table_csv, sweep)
    download("Download the threshold table", table, "thresholds.csv")
    st.caption(
        f"The table is a CSV file with {counted(len(sweep.thresholds), 'row')}. It gives the "
        "confusion matrix and the metrics with each score as the threshold, and with one "
        "threshold beyond all the scores."
    )


def _mistakes(scene: Scene, kind: str, count: int, worst: Integers) -> Picture | None:
    which = f"the worst {len(worst)} of {count:,}" if count > len(worst) else str(count or "none")
    st.html(f'<p class="mistakes"><b>{kind}:</b> {which}</p>')
    if count and scene.settings.data == DIGITS:
        images, digits = shared(experiment.digit_images, *worst.tolist())
        scores = [decimal(score) for score in scene.cases.y_score[worst]]
        captions = [f"really {digit}\n{score}" for digit, score in zip(digits, scores, strict=True)]
        description = "; ".join(caption.replace("\n", ", scored ") for caption in captions)
        return digits_picture(images, captions, name=kind, description=description, per_row=3)
    if count:
        block('class="facts"', _table(scene, worst))
    return None


def _table(scene: Scene, worst: Integers) -> str:
    cases = scene.cases
    name, rows = (
        ("Case", worst + 1) if cases.rows is None else ("Row in your file", cases.rows[worst])
    )
    columns = {name: [f"{row:,}" for row in rows]}
    if scene.settings.data == SIMULATED:
        columns["Feature"] = [decimal(x, 2) for x in cases.x[worst]]
    # With the threshold among them, so that no score is rounded on to it.
    columns["Score"] = told_apart([scene.threshold, *cases.y_score[worst]], 3)[1:]
    lines = [columns, ["--:"] * len(columns), *zip(*columns.values(), strict=True)]
    return "\n".join(" | ".join(line) for line in lines)
