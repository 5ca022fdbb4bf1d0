"""The pictures for a tree's depth."""

from typing import Any

import altair as alt
import pandas as pd

from ....charts.picture import Picture
from ....charts.style import HELD_OUT, TRAINING
from ....charts.two_lines import two_lines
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


def _draw_depths() -> Any:
    x = alt.X("depth:Q", title="Tree depth").scale(domain=[0.5, DEPTHS[-1] + 0.5], nice=False)
    x = x.axis(values=list(DEPTHS[::2]), format="d", grid=False)
    y = alt.Y("accuracy:Q", title="Accuracy").scale(domain=[0.4, 1], clamp=True).axis(format="%")
    return two_lines(x, y, ROWS, (TRAINING, HELD_OUT), height=200)
