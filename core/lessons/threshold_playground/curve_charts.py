"""Several ROC or precision-recall curves on one pair of axes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from ...charts import legends
from ...charts.curves import PRECISION_RECALL, ROC, CurveAxes
from ...charts.picture import Chart, Picture, slot, where
from ...charts.style import ACCENT, CLASS_COLORS, DASHED, MUTED, SOLID, Stroke
from ...ml.curves import Curves
from ...wording import decimal

# The first curve is the playground's own. The second is a broad grey line behind it.
_COLORS, _DASHES = (ACCENT, MUTED, CLASS_COLORS[3]), (SOLID, SOLID, DASHED)


def roc_picture(curves: Mapping[str, Curves], *, hide_areas: bool = False) -> Picture:
    """Up to three ROC curves, by name."""
    areas = ", ".join(f"{name} {decimal(each.roc_auc)}" for name, each in curves.items())
    lines = {name: each.roc for name, each in curves.items()}
    return _picture(lines, ROC, f"The areas under them: {'?' if hide_areas else areas}.")


def precision_recall_picture(curves: Mapping[str, Curves], *, hide_areas: bool = False) -> Picture:
    """Up to three precision-recall curves, by name."""
    areas = ", ".join(f"{name} {decimal(each.average_precision)}" for name, each in curves.items())
    lines = {name: each.precision_recall for name, each in curves.items()}
    return _picture(lines, PRECISION_RECALL, f"Average precision: {'?' if hide_areas else areas}.")


def _picture(lines: Mapping[str, Any], kind: CurveAxes, description: str) -> Picture:
    x, y = np.concatenate(list(lines.values()), axis=1)
    names = np.repeat(list(lines), [line.shape[1] for line in lines.values()])
    points = pd.DataFrame({"x": x, "y": y, "order": np.arange(len(x)), "curve": names})
    return Picture(
        draw=_draw,
        data={"lines": points.assign(is_behind=np.isin(names, list(lines)[1:2]))},
        options=(kind,),
        slots={"names": list(lines)},
        name=f"{kind.name}s",
        description=description,
    )


def _draw(kind: CurveAxes) -> Chart:
    key = {"symbolStrokeWidth": Stroke.THICK, "symbolOpacity": 1, "columns": 2}
    names = legends.color_and_dash("curve", slot("names"), _COLORS, _DASHES, **key)
    behind = kind.line(where("lines", "datum.is_behind"), *names, width=Stroke.BROAD, opacity=0.45)
    in_front = kind.line(where("lines", "!datum.is_behind"), *names)
    return kind.frame(behind, in_front, ticks=None, height=270, title=f"{kind.name}s")
