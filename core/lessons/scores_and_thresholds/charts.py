"""The marks and axes that this lesson's charts share."""

from typing import Any

import numpy as np

from ...charts import marks
from ...charts.axes import x_axis, y_axis
from ...charts.picture import Chart, Columns, either
from ...charts.style import CLASS_SHAPES, NEGATIVE, POSITIVE
from ...wording import decimal
from .tumours import CASES, Tumours

BENIGN, MALIGNANT = "Benign (not cancer)", "Malignant (cancer)"
CLASSES_KEY = [(MALIGNANT, POSITIVE, CLASS_SHAPES[1]), (BENIGN, NEGATIVE, CLASS_SHAPES[0])]
CLASS_COLOR = either("datum.malignant", POSITIVE, NEGATIVE)
STAR_SIZE = 230


def tumour_marks(on: marks.On, **style: Any) -> Chart:
    """One mark for each tumour. The field "malignant" gives its colour and its shape."""
    shape = either("datum.malignant", CLASS_SHAPES[1], CLASS_SHAPES[0])
    return marks.dots(on, color=CLASS_COLOR, shape=shape, **style)


def in_order(tumours: Tumours) -> Columns:
    """Each tumour's place in the order of scores."""
    return {"place": np.arange(CASES), "malignant": tumours.malignant}


def in_words(tumours: Tumours) -> str:
    classes = np.where(tumours.malignant, "malignant", "benign")
    cases = (
        f"{decimal(score, 2)} {name}" for score, name in zip(tumours.score, classes, strict=True)
    )
    return f"From the lowest score to the highest: {', '.join(cases)}."


def radius_axes(radii: tuple[float, float], y_title: str = "Score") -> tuple[Any, Any]:
    x = x_axis("radius", "Radius of the cell nuclei", radii, grid=False, titlePadding=4)
    return x, y_axis("score", y_title, (0, 1), values=[0, 0.5, 1], format="~g", grid=False)


def s_curve(tumours: Tumours, radii: tuple[float, float]) -> Columns:
    radius = np.linspace(*radii, 120)
    return {"radius": radius, "score": tumours.curve.score(radius)}
