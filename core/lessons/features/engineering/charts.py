"""The boundary that a made feature allows, and the made feature itself."""

import numpy as np
import pandas as pd

from ....charts.axes import axis_slots
from ....charts.picture import Picture
from ....charts.plane import group_slots
from ....charts.regions import regions_picture
from ....ml.plane import Frame
from ....wording import decimal, percent
from ..charts import TWO_CLASSES, draw_classes
from .experiment import NOTHING, PRODUCT, SPAN, SQUARE, SQUARES, SUM, MadeResult

_SPANS = {NOTHING: SPAN, SUM: (-4, 4), SQUARE: (0, 4), SQUARES: (0, 5), PRODUCT: (-2.5, 2.5)}


def boundary_picture(result: MadeResult) -> Picture:
    return regions_picture(
        result.regions,
        result.points,
        result.labels,
        held_out=result.held_out,
        class_names=TWO_CLASSES,
        axis_titles=("x", "y"),
        description=f"{result.settings.made_shape}, with the regions of a model that uses "
        f"{', '.join(result.weights)}. It gets {percent(result.accuracy, 0)} of the held-out "
        "points right.",
    )


def lifted_picture(result: MadeResult) -> Picture:
    feature = result.settings.made_feature
    title = "y (no made feature yet)" if feature == NOTHING else f"The made feature, {feature}"
    labels = np.array(TWO_CLASSES)[result.labels]
    points = pd.DataFrame({"x": result.points[:, 0], "y": result.last_column, "group": labels})
    means = points.groupby("group")["y"].mean()
    return Picture(
        draw=draw_classes,
        data={"points": points},
        name="The made feature against x",
        description=f"{title}, for each point. "
        + " ".join(f"{name} averages {decimal(mean, 2)}." for name, mean in means.items()),
        slots=axis_slots(Frame(SPAN, _SPANS[feature]), ("x", title)) | group_slots(TWO_CLASSES),
    )
