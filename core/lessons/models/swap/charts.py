"""The pictures for swapping estimators."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis
from ....charts.picture import Chart, Picture, column, either, slot
from ....charts.style import HELD_OUT, TRAINING
from ....ml.regions import Regions
from ....wording import counted
from ..charts import ROWS, points_picture
from ..data import Split
from ..own_file import Comparison

_ACCURACY, _R2 = {"measure": "Accuracy", "format": "%"}, {"measure": "R²", "format": ""}


def unfitted_picture(split: Split) -> Picture:
    """The chart of the regions with the points alone."""
    assert split.spans is not None
    no_regions = Regions(*split.spans, classes=(0, 1), support=np.empty(0, np.float32))
    description = f"{counted(len(split.y_train) + len(split.y_test), 'point')}, and no model yet."
    return points_picture(split, no_regions, description, pixels=None)


def comparison_picture(comparison: Comparison, chosen: str) -> Picture:
    task = comparison.own.split.task
    scores = pd.DataFrame(
        {
            "estimator": task.title(name),
            "rows": rows,
            "score": score,
            "text": task.written(score),
            "chosen": name == chosen,
        }
        for name, fit in comparison.fits.items()
        for rows, score in zip(ROWS, (fit.training_score, fit.held_out_score), strict=True)
    )
    held_out = scores[scores["rows"] == ROWS[1]]
    return Picture(
        draw=_draw_comparison,
        data={"scores": scores},
        name="Six estimators on your table",
        description=f"Held-out {task.measure}: "
        + ", ".join(held_out["estimator"] + " " + held_out["text"]),
        slots=_ACCURACY if task.classify else _R2,
    )


def _draw_comparison() -> Chart:
    # An R² below 0 gets no bar, only its figure.
    x = x_axis("score", slot("measure"), (0, 1), {"clamp": True}, format=slot("format"))
    y = alt.Y("estimator:N", title=None, sort=None).axis(labelLimit=140)
    color = legends.color("rows", ROWS, (TRAINING, HELD_OUT), symbolOpacity=1)
    return plot(
        (x, y, alt.YOffset("rows:N").scale(domain=ROWS)),
        marks.bars("scores", color, opacity=either("datum.chosen", 1, 0.45)),
        marks.label("scores", column("text"), align="left", dx=4),
    )
