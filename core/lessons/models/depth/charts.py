"""The pictures for a tree's depth."""

import pandas as pd

from ....charts.axes import counting_axis, y_axis
from ....charts.picture import Chart, Picture
from ....charts.plane import two_lines
from ....charts.style import HELD_OUT, TRAINING
from ....wording import percent
from ..charts import ROWS
from .experiment import DEPTHS, Tree


def depth_picture(tree: Tree) -> Picture:
    curve, depth = tree.curve, tree.settings.tree_depth
    scores = pd.DataFrame(
        {"depth": each, "line": rows, "accuracy": accuracies[each]}
        for rows, accuracies in zip(ROWS, (curve.training, curve.held_out), strict=True)
        for each in DEPTHS
    )
    return Picture(
        draw=_draw_depths,
        data={"lines": scores, "now": scores[scores["depth"] == depth]},
        name="Accuracy against tree depth",
        description=f"Training accuracy goes from {percent(curve.training[1])} to "
        f"{percent(curve.training[DEPTHS[-1]])}. Held-out accuracy is highest at depth "
        f"{curve.best_depth}, with {percent(curve.held_out[curve.best_depth])}.",
    )


def _draw_depths() -> Chart:
    x = counting_axis("depth", "Tree depth", DEPTHS[-1], DEPTHS[::2])
    y = y_axis("accuracy", "Accuracy", (0.4, 1), {"clamp": True}, format="%")
    return two_lines(x, y, ROWS, (TRAINING, HELD_OUT), height=200)
