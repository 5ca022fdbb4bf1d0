"""The pictures for grid search."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, slot, source
from ....charts.style import ACCENT, HELD_OUT, INK, MUTED, STAR
from ....wording import counted, decimal
from ..charts import ROLES, VALIDATION
from .experiment import Plan, Search

PICK = "pick"  # the selection that reports a click on a cell


def grid_picture(plan: Plan, search: Search | None = None, picked: str = "") -> Picture:
    """The grid: empty before the search, and after it deeper where validation is better."""
    task = plan.task
    (down, rows), (across, columns) = plan.grid.items()
    cells = pd.DataFrame(
        {"cell": cell, "row": str(values[down]), "column": str(values[across])}
        for cell, values in plan.cells.items()
    )
    cells = cells.assign(text="?", shade=0.0, best=False, picked=cells["cell"] == picked)
    description = f"{counted(len(cells), 'cell')}, none of them scored yet."
    if search:
        scores = cells["cell"].map(search.validation)
        spread = max(scores.max() - scores.min(), 0.05)  # so that near-ties look alike
        cells["text"] = [
            decimal(100 * score, 1) if task.classify else decimal(score, 2) for score in scores
        ]
        cells["shade"] = (1 - (scores.max() - scores) / spread) ** 2
        cells["best"] = cells["cell"] == search.best_cell
        description = (
            f"Validation {task.measure} runs from {task.written(scores.min())} to "
            f"{task.written(search.best_score)}, at {plan.label(search.best_cell)}."
        )
    return Picture(
        draw=_draw_grid,
        data={"cells": cells},
        name="Validation score for each pair of hyperparameter values",
        description=description,
        slots={
            "title": "Validation accuracy (%)" if task.classify else "Validation R²",
            "down": down,
            "across": across,
            "rows": list(map(str, rows)),
            "columns": list(map(str, columns)),
        },
    )


def _draw_grid() -> Any:
    x = alt.X("column:N").scale(domain=slot("columns"), paddingInner=0.06)
    y = alt.Y("row:N").scale(domain=slot("rows"), paddingInner=0.06)
    cells = source("cells").encode(
        x.axis(title=slot("across"), labelAngle=0), y.axis(title=slot("down"))
    )
    tiles = cells.mark_rect(fill=ACCENT, cornerRadius=4, cursor="pointer").encode(
        fillOpacity=alt.FillOpacity("shade:Q", legend=None).scale(domain=[0, 1], range=[0.07, 0.75])
    )
    tiles = tiles.add_params(alt.selection_point(name=PICK, fields=["cell"], toggle=False))
    outline = cells.transform_filter("datum.picked").mark_rect(
        filled=False, stroke=INK, strokeWidth=2.5, cornerRadius=4
    )
    star = cells.transform_filter("datum.best").mark_point(
        shape=STAR, filled=True, color=INK, size=100, opacity=1, yOffset=-12
    )
    text = cells.mark_text(fontSize=13, dy=2).encode(text="text:N")
    title = alt.Title(slot("title"), frame="group", anchor="start")
    return alt.layer(tiles, outline, star, text).properties(height=280, title=title)


def roles_picture(plan: Plan) -> Picture:
    """Which rows train, validate and test in each of one cell's fits, and in the final one."""
    edges = np.linspace(0, plan.training_rows, plan.folds + 1)
    blocks = [
        (
            f"Fit {turn + 1}",
            edges[fold],
            edges[fold + 1],
            "Validation" if fold == turn else "Training",
        )
        for turn in range(plan.folds)
        for fold in range(plan.folds)
    ]
    blocks.append(("Winner", 0, plan.training_rows, "Training"))
    blocks.append(("Winner", plan.training_rows, plan.training_rows + plan.test_rows, "Test"))
    return Picture(
        draw=_draw_roles,
        data={"blocks": pd.DataFrame(blocks, columns=["fit", "start", "end", "role"])},
        name="The job of each row in a grid search",
        description=f"{plan.training_rows:,} rows are used for training and validation. "
        f"{plan.test_rows:,} more are used once, to test the winner.",
    )


def _draw_roles() -> Any:
    y = alt.Y("fit:N", title=None).scale(paddingInner=0.15)
    x = alt.X("start:Q", title="Rows").scale(nice=False).axis(grid=False)
    color = alt.Color("role:N", title=None)
    color = color.scale(domain=ROLES, range=[MUTED, VALIDATION, HELD_OUT])
    bars = source("blocks").mark_bar(opacity=0.5, x2Offset=-2).encode(x, y, color, x2="end")
    labels = source("blocks").transform_filter("datum.role != 'Training'")
    labels = labels.mark_text(align="left", dx=3, fontSize=11).encode(x, y, text="role:N")
    return alt.layer(bars, labels).properties(height=250)
