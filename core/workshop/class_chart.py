"""The class at a glance: a row for each learner and a column for each exercise."""

from collections import Counter
from collections.abc import Sequence

import altair as alt
import pandas as pd

from ..charts import legends, marks
from ..charts.axes import plot
from ..charts.picture import Chart, Picture, column, slot
from ..charts.style import ACCENT, MUTED, NEGATIVE, POSITIVE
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
        {"learner": row, "exercise": title, **_cell(learner.progress, stop.exercise.id)}
        for row, learner in zip(rows, learners, strict=True)
        for title, stop in zip(columns, stops, strict=True)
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
        options=(len(rows),),
        slots={"learners": rows, "exercises": columns},
    )


def _cell(progress: Progress, exercise: str) -> dict[str, str]:
    standing, answers = progress.standing(exercise), progress.answers(exercise)
    tries = str(progress.misses(exercise) + 1)
    return {
        "state": standing.value,
        "sign": tries if standing == Standing.GOT_THERE else _LOOKS[standing][0],
        "answer": answers[-1].answer if answers else "none",
    }


def _heatmap(rows: int) -> Chart:
    x = alt.X("exercise:N").scale(domain=slot("exercises"), paddingInner=0.08)
    x = x.axis(title=None, orient="top", labelAngle=-90, labelLimit=190, labelOverlap=False)
    y = alt.Y("learner:N").scale(domain=slot("learners"), paddingInner=0.1)
    y = y.axis(title=None, labelLimit=120, labelOverlap=False)
    states, colors = [each.value for each in _LOOKS], [color for _, color in _LOOKS.values()]
    tips = {"learner:N": "Learner", "exercise:N": "Exercise", "answer:N": "Last answer"}
    return plot(
        (x, y),
        marks.box("cells", legends.color("state", states, colors, shown=False), cornerRadius=3),
        marks.label("cells", column("sign"), bold=True),
        height=_AXIS_HEIGHT + _ROW_HEIGHT * rows,
    ).encode(tooltip=[alt.Tooltip(field, title=title) for field, title in tips.items()])
