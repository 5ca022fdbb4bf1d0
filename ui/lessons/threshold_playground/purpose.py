"""What the page shows of choosing a threshold by its purpose."""

from functools import partial

import streamlit as st

from core.lessons.threshold_playground.purpose import experiment, scripts, words
from core.lessons.threshold_playground.purpose.charts import merit_picture
from core.lessons.threshold_playground.purpose.experiment import Purpose, PurposeSettings
from core.lessons.threshold_playground.settings import SIMULATED
from core.lessons.threshold_playground.views.charts import matrix_picture
from core.lessons.threshold_playground.views.words import MATRIX
from core.threshold_playground.choosing import Chosen
from core.wording import decimal, exact
from ui.cache import private, shared
from ui.controls import control
from ui.lessons.threshold_playground.live_threshold import at_stops, threshold_mover
from ui.lessons.threshold_playground.scene import Scene, on_cases
from ui.stage.parts import Stage
from ui.url import move_controls


def purpose_controls(stage: Stage) -> None:
    """The purpose, and the controls that it needs."""
    for name in ("purpose", *experiment.NEEDS[stage.settings.purpose]):
        stage.control(name, control, PurposeSettings, name, main=stage.is_exploring)


@on_cases(has_threshold=True)
def choose_by_purpose(stage: Stage, scene: Scene) -> None:
    settings = stage.settings
    purpose_controls(stage)
    search = experiment.without_threshold(settings)
    result = private(experiment.study_purpose, scene.cases.sweep, search)
    earlier = shared(experiment.run, stage.before) if stage.before else None
    picture = partial(merit_picture, with_theory=stage.shows(words.IN_THEORY))
    stage.picture(words.MERIT, picture, result, scene.stops, earlier)
    stage.picture(MATRIX, matrix_picture, scene.stops)
    stage.remark(words.on_the_best, result)
    if result.chosen:
        _figures(stage, result, result.chosen, scene)
        stage.control("best", _move_to_best, scene, result.chosen.threshold, main=False)
        script = scripts.purpose_script
        stage.code("choose_threshold.py", script, scene.source, settings, reads=scene.file)
    stage.control("stories", _stories, settings, main=False)


def _figures(stage: Stage, result: Purpose, chosen: Chosen, scene: Scene) -> None:
    settings = result.settings
    if settings.purpose != experiment.LOWEST_COST:
        stage.figure("Best threshold", exact(chosen.threshold))
        last = "F1" if settings.purpose == experiment.BEST_F1 else "FPR"
        for name in ("Precision", "Recall", last):
            value = decimal(getattr(chosen.counts, name.lower()))
            stage.figure(name, value, "This is its value at the best threshold.")
        return
    stage.figure(words.CHEAPEST.label, words.CHEAPEST.text(result))
    if result.in_theory is not None:
        stage.figure(words.IN_THEORY, decimal(result.in_theory), words.THEORY)
    stage.figure("Lowest cost", words.cost(result.cost_at(chosen.threshold)))
    costs = scene.stops.counts.cost(settings.cost_fp, settings.cost_fn)
    how = f"False positives × {settings.cost_fp:g} + false negatives × {settings.cost_fn:g}."
    stage.figure(words.YOUR_COST, at_stops(scene.stops, [*map(words.cost, costs.tolist())]), how)


def _move_to_best(scene: Scene, best: float) -> None:
    st.button(
        "Move the playground to the best",
        help="Moves the Threshold slider to the best threshold.",
        disabled=bool(scene.cases.curve) and not 0 <= best <= 1,
        on_click=threshold_mover(scene.cases),
        args=(best,),
    )


def _stories(settings: PurposeSettings) -> None:
    """A story sets the costs. It also sets the share of positives, but only in the simulation."""
    names, help = ["purpose", "cost_fp", "cost_fn"], "Sets the two costs."
    if settings.data == SIMULATED:
        names.append("positive_share")
        help = "Sets the two costs and the share of positives."
    row = st.container(horizontal=True, gap="xsmall")
    for title, (story, text) in words.STORIES.items():
        values = {name: getattr(story, name) for name in names}
        row.button(title, size="medium", help=help, on_click=move_controls, args=(values,))
        if all(getattr(settings, name) == value for name, value in values.items()):
            st.caption(text.format(story))
