"""The pictures for grid search."""

from itertools import pairwise

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot
from ....charts.picture import Chart, Picture, column, expr, slot, where
from ....charts.style import ACCENT, HELD_OUT, MUTED, Font
from ....wording import counted, decimal
from ..charts import VALIDATION
from .experiment import Plan, Search

PICK = "pick"  # the selection that reports a click on a cell
_ROLES = {"Training": MUTED, "Validation": VALIDATION, "Test": HELD_OUT}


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


def _draw_grid() -> Chart:
    x = alt.X("column:N").scale(domain=slot("columns"), paddingInner=0.06)
    y = alt.Y("row:N").scale(domain=slot("rows"), paddingInner=0.06)
    depth = expr("0.07 + 0.68 * datum.shade")
    tiles = marks.box("cells", fill=ACCENT, fillOpacity=depth, cornerRadius=4, cursor="pointer")
    corner = {f"{side}Offset": expr(f"9 - bandwidth('{side}') / 2") for side in "xy"}
    return plot(
        (x.axis(title=slot("across"), labelAngle=0), y.axis(title=slot("down"))),
        tiles.add_params(alt.selection_point(name=PICK, fields=["cell"], toggle=False)),
        marks.outline(where("cells", "datum.picked"), cornerRadius=4),
        marks.star(where("cells", "datum.best"), size=130, strokeWidth=0, **corner),
        marks.label("cells", column("text"), size=Font.LARGER, dy=1),
        title=alt.Title(slot("title"), frame="group", anchor="start"),
    )


def roles_picture(plan: Plan, with_test: bool = True) -> Picture:
    """Which rows train, validate and test in each of one cell's fits, and in the final one."""
    edges = np.linspace(0, plan.training_rows, plan.folds + 1)
    blocks = [
        (f"Fit {turn + 1}", start, end, "Validation" if fold == turn else "Training")
        for turn in range(plan.folds)
        for fold, (start, end) in enumerate(pairwise(edges))
    ]
    if with_test:
        blocks.append(("Winner", 0, plan.training_rows, "Training"))
        blocks.append(("Winner", plan.training_rows, plan.training_rows + plan.test_rows, "Test"))
    return Picture(
        draw=_draw_roles,
        data={"blocks": pd.DataFrame(blocks, columns=["fit", "start", "end", "role"])},
        name="The job of each row in a grid search",
        description=f"{plan.training_rows:,} rows are used for training and validation. "
        f"{plan.test_rows:,} more are used once, to test the winner.",
    )


def _draw_roles() -> Chart:
    x = alt.X("start:Q", title="Rows").scale(nice=False).axis(grid=False)
    color = legends.color("role", list(_ROLES), list(_ROLES.values()), symbolOpacity=0.6)
    bars = marks.bars("blocks", color, x2="end:Q", opacity=0.6, x2Offset=-2)
    held_out = where("blocks", "datum.role != 'Training'")
    has_room = "scale('x', datum.end) - scale('x', datum.start) > 58"
    name = expr(f"{has_room} ? datum.role : slice(datum.role, 0, 1)")
    names = marks.label(held_out, name, align="left", dx=3)
    return plot((x, alt.Y("fit:N", title=None).scale(paddingInner=0.15)), bars, names)
