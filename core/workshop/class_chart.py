"""The class at a glance: a row for each learner and a column for each exercise."""

from collections import Counter
from collections.abc import Sequence

import altair as alt
import pandas as pd

from ..charts.picture import Picture, slot, source
from ..charts.style import ACCENT, INK, MUTED, NEGATIVE, POSITIVE
from ..course.itinerary import AnyStop
from ..course.progress import Progress, Standing
from ..wording import counted, listed
from .classroom import Learner

KEY = (
    "**✓** right first time · **2, 3…** got there on that try · **W** wrote an answer · "
    "**S** done after the solution · **?** stuck · an empty cell is not started"
)
MOST_COLUMNS = 8  # more can't be read on a phone
_LOOKS = {
    Standing.FIRST_TIME: ("✓", f"{NEGATIVE}b0"),
    Standing.GOT_THERE: ("", f"{NEGATIVE}55"),  # its sign is the number of tries
    Standing.WRITTEN: ("W", f"{NEGATIVE}30"),
    Standing.HELPED: ("S", f"{ACCENT}70"),
    Standing.TRIED: ("?", f"{POSITIVE}c0"),
    Standing.NEW: ("", f"{MUTED}20"),
}
_ROW_HEIGHT, _AXIS_HEIGHT = 24, 200


def class_picture(learners: Sequence[Learner], stops: Sequence[AnyStop], first: int = 1) -> Picture:
    """The heatmap, with its exercises numbered from `first`. `KEY` explains its signs."""
    # The space keeps a name such as "constructor" from meaning something to JavaScript.
    rows = [f"{learner.name}\u00a0" for learner in learners]
    columns = [f"{number}. {each.exercise.title}" for number, each in enumerate(stops, first)]
    cells = pd.DataFrame(
        {"learner": row, "exercise": column, **_cell(learner.progress, stop.exercise.id)}
        for row, learner in zip(rows, learners, strict=True)
        for column, stop in zip(columns, stops, strict=True)
    )
    totals = Counter(cells["state"])
    stuck, new = totals[Standing.TRIED.value], totals[Standing.NEW.value]
    parts = [f"{len(cells) - stuck - new} done", f"{stuck} stuck", f"{new} not started"]
    return Picture(
        draw=_heatmap,
        data={"cells": cells},
        name="Each learner's result in each exercise",
        description=f"{counted(len(rows), 'learner')} by {counted(len(columns), 'exercise')}: "
        f"{listed(parts)}.",
        slots={
            "learners": rows,
            "exercises": columns,
            "height": _AXIS_HEIGHT + _ROW_HEIGHT * len(rows),
        },
    )


def _cell(progress: Progress, exercise: str) -> dict[str, str]:
    standing, answers = progress.standing(exercise), progress.answers(exercise)
    tries = str(progress.misses(exercise) + 1)
    return {
        "state": standing.value,
        "sign": tries if standing == Standing.GOT_THERE else _LOOKS[standing][0],
        "answer": answers[-1].answer if answers else "none",
    }


def _heatmap() -> alt.LayerChart:
    grid = source("cells").encode(
        x=alt.X("exercise:N")
        .scale(domain=slot("exercises"), paddingInner=0.08)
        .axis(title=None, orient="top", labelAngle=-90, labelLimit=190, labelOverlap=False),
        y=alt.Y("learner:N")
        .scale(domain=slot("learners"), paddingInner=0.1)
        .axis(title=None, labelLimit=120, labelOverlap=False),
        tooltip=[
            alt.Tooltip("learner:N", title="Learner"),
            alt.Tooltip("exercise:N", title="Exercise"),
            alt.Tooltip("answer:N", title="Last answer"),
        ],
    )
    cells = grid.mark_rect(cornerRadius=3).encode(
        color=alt.Color("state:N")
        .scale(domain=[each.value for each in _LOOKS], range=[c for _, c in _LOOKS.values()])
        .legend(None)
    )
    signs = grid.mark_text(color=INK, fontWeight=600).encode(text="sign:N")
    return alt.LayerChart(layer=[cells, signs], height=slot("height"))
