"""The pictures for the costs of the two errors."""

import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.confusion_matrix import matrix_picture
from ....charts.picture import Chart, Picture, either
from ....charts.style import ACCENT, CLASS_COLORS, Stroke
from ....ml.metrics import measure
from ....wording import decimal
from .experiment import EAGERNESS, POSITIVE, Stakes

_TRADED = ("Precision", "Recall")


def errors_picture(result: Stakes) -> Picture:
    """The matrix, with the cells of the metric that matters outlined."""
    return matrix_picture(result.matrix, positive=POSITIVE, metric=result.story.metric)


def trade_picture(result: Stakes) -> Picture:
    """Precision and recall at each class weight. Where precision is 0/0, its line has no point."""
    chosen = result.settings.stakes_eagerness
    points = pd.DataFrame(
        {"eagerness": eagerness, "metric": metric, "value": value, "chosen": eagerness == chosen}
        for eagerness, matrix in result.matrices.items()
        for metric in _TRADED
        if (value := measure(matrix, metric, POSITIVE)) is not None
    )
    precision, recall = (decimal(measure(result.matrix, name, POSITIVE)) for name in _TRADED)
    return Picture(
        draw=_draw_trade,
        data={"points": points, "chosen": pd.DataFrame({"eagerness": [chosen]})},
        name="Precision and recall against the weight on positives",
        description=f"At extra weight {chosen}, precision is {precision} and recall is {recall}.",
    )


def _draw_trade() -> Chart:
    title, span = "Extra weight on positives", (EAGERNESS[0], EAGERNESS[-1])
    x = x_axis("eagerness", title, span, {"padding": 10}, values=EAGERNESS, format="d", grid=False)
    colors, shapes = (ACCENT, CLASS_COLORS[3]), ("circle", "diamond")
    color, shape = legends.color_and_shape("metric", _TRADED, colors, shapes)
    return plot(
        (x, y_axis("value", "Precision or recall", (0, 1))),
        marks.highlight("chosen"),
        marks.line("points", color, width=Stroke.MEDIUM),
        marks.dots("points", color, shape, size=either("datum.chosen", 190, 40)),
    )
