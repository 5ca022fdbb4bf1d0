"""What the page shows of choosing a threshold by its purpose."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.purpose import experiment, scripts
from core.lessons.threshold_playground.purpose.charts import merit_picture
from core.lessons.threshold_playground.purpose.experiment import (
    Purpose,
    PurposeSettings,
    study_purpose,
    without_threshold,
)
from core.lessons.threshold_playground.settings import SIMULATED
from core.threshold_playground.choosing import NEARLY, Chosen
from core.wording import counted, decimal, exact, percent, told_apart
from ui.cache import private, shared
from ui.course import on_screen
from ui.layout import figure, figure_row, workbench
from ui.lessons.threshold_playground.common import purpose_controls
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.lessons.threshold_playground.live_threshold import (
    can_move_to,
    exact_threshold_box,
    show_merit,
    threshold_mover,
)
from ui.lessons.threshold_playground.scene import Scene
from ui.text import notice, prose, show_code
from ui.url import move_controls

_STORIES = {
    "Videos for children": (
        experiment.VIDEOS,
        "Imagine that each case is a video, and that a positive is a video that is safe for "
        "children. Showing an unsafe video is a false positive. It costs {0.cost_fp:g} times as "
        "much as blocking a safe video.",
    ),
    "Disease screening": (
        experiment.SCREENING,
        "Imagine that each case is a person, and that a positive is a person who is ill. Missing "
        "an ill person is a false negative. It costs {0.cost_fn:g} times as much as giving a "
        "healthy person a second test.",
    ),
}
_IN_THEORY = (
    "The cost of a false positive, divided by the sum of both costs. If the scores are true "
    "probabilities, this threshold has the lowest cost in the long run."
)
_WHAT_IS_SOUGHT = {
    experiment.BEST_F1: (
        "[[F1]] is high only if precision and recall are both high. It ignores what your mistakes "
        "cost."
    ),
    experiment.REQUIRED_RECALL: "Of the thresholds with enough recall, it has the best precision.",
    experiment.REQUIRED_PRECISION: (
        "Of the thresholds with enough precision, it has the best recall."
    ),
    experiment.CAPPED_FPR: "Of the thresholds with a low enough FPR, it has the best recall.",
}


def choose_by_purpose(step: Step) -> None:
    prose("""
        At a clinic, a false positive means a needless second test, but a false negative means a
        missed illness. So the best threshold depends on what each mistake costs. Give each mistake
        a cost, and the chart adds up the total cost at every threshold. **Change one cost**, and
        watch the lowest point of the curve move.
    """)
    with workbench(step):
        scene = choose_data(PurposeSettings, has_threshold=True)
        if scene is None:
            return
        settings = purpose_controls(PurposeSettings)
        result = private(study_purpose, scene.cases.sweep, without_threshold(settings))
        is_hidden = on_screen.is_hidden("Best threshold")
        before = on_screen.settings_before()
        earlier = shared(experiment.run, before) if before else None
        merit = merit_picture(
            result,
            scene.threshold,
            before=earlier,
            hide_best=is_hidden,
            hide_cost=on_screen.is_hidden("Your cost"),
        )
        show_merit(scene.cases, merit)
        if result.chosen is None:
            notice(_cannot_be_met(settings))
        else:
            _outcome(result, result.chosen, scene, is_hidden)
        _stories(settings)
    if result.chosen:
        show_code(
            scripts.purpose_script(scene.source, settings), "choose_threshold.py", reads=scene.file
        )


def _stories(settings: PurposeSettings) -> None:
    """A story sets the costs. It also sets the share of positives, but only in the simulation."""
    names = ["purpose", "cost_fp", "cost_fn"]
    help = "Sets the two costs."
    if settings.data == SIMULATED:
        names.append("positive_share")
        help = "Sets the two costs and the share of positives."
    row = st.container(horizontal=True, vertical_alignment="center")
    row.markdown("Try a story:", width="content")
    for title, (story, words) in _STORIES.items():
        values = {name: getattr(story, name) for name in names}
        row.button(title, size="medium", help=help, on_click=move_controls, args=(values,))
        if all(getattr(settings, name) == value for name, value in values.items()):
            st.caption(words.format(story))


def _cannot_be_met(settings: PurposeSettings) -> str:
    if settings.purpose == experiment.REQUIRED_PRECISION:
        return (
            f"**This can't be met.** No threshold gives a precision of {settings.min_precision:g} "
            "or more on these scores. Ask for a lower precision, or find a better model."
        )
    return (
        f"**This can't be met.** Every threshold that finds a positive has an FPR above "
        f"{settings.max_fpr:g}. Allow a higher FPR, or find a model with better scores."
    )


def _outcome(result: Purpose, chosen: Chosen, scene: Scene, is_hidden: bool) -> None:
    is_cost = result.settings.purpose == experiment.LOWEST_COST
    best = "?" if is_hidden else exact(chosen.threshold)
    with figure_row():
        if is_cost:
            figure("Lowest-cost threshold", best)
            if result.in_theory is not None and not is_hidden:
                figure("In theory", decimal(result.in_theory), _IN_THEORY)
            figure("Lowest cost", _cost(result.cost_at(chosen.threshold)))
            figure("Your cost", _cost(result.cost_at(scene.threshold)), _your_sum(result, scene))
        else:
            figure("Best threshold", best)
            last = "F1" if result.settings.purpose == experiment.BEST_F1 else "FPR"
            for name in ("Precision", "Recall", last):
                value = decimal(getattr(chosen.counts, name.lower()))
                figure(name, value, "This is its value at the best threshold.")
        if not is_hidden:
            st.button(
                "Move the playground to the best",
                size="medium",
                help="Moves the Threshold slider to the best threshold.",
                disabled=not can_move_to(scene.cases, chosen.threshold),
                on_click=threshold_mover(scene.cases),
                args=(chosen.threshold,),
            )
        if scene.own:
            exact_threshold_box(scene.cases)
    if is_hidden:  # the remark would give the best threshold away
        return
    if not chosen.counts.predicted_positive:
        notice(
            "Here it is best to predict no case as positive, with a threshold beyond every score."
        )
    else:
        remark = _nearly_as_good(result) if is_cost else _WHAT_IS_SOUGHT[result.settings.purpose]
        notice(
            f"The best threshold makes {counted(chosen.counts.fp, 'false positive')} and "
            f"{counted(chosen.counts.fn, 'false negative')}. {remark}"
        )


def _cost(cost: float) -> str:
    return decimal(cost, 0 if cost == round(cost) else 2)


def _your_sum(result: Purpose, scene: Scene) -> str:
    counts, settings = scene.cases.sweep.counts_at(scene.threshold), result.settings
    return (
        f"At your threshold: {counted(counts.fp, 'false positive')} × {settings.cost_fp:g} + "
        f"{counted(counts.fn, 'false negative')} × {settings.cost_fn:g}."
    )


def _nearly_as_good(result: Purpose) -> str:
    assert result.band is not None
    low, high = told_apart(result.band, 3)
    text = (
        f"The shading, from {low} to {high}, shows roughly where the cost is at most "
        f"{percent(NEARLY, 0)} above the lowest cost. With other cases, a different threshold "
        "could be the best."
    )
    if result.in_theory is None:
        return text
    fp, fn = result.settings.cost_fp, result.settings.cost_fn
    return (
        f"{text} In theory, if the scores are true probabilities, the best threshold is "
        f"{fp:g} / ({fp:g} + {fn:g}): the cost of a false positive, divided by both costs together."
    )
