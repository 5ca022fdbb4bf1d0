"""Several ROC or precision-recall curves on one pair of axes."""

from collections.abc import Mapping

import altair as alt
import numpy as np
import pandas as pd

from ...charts import legends
from ...charts.curves import ROC, CurveAxes
from ...charts.picture import Chart, Picture, slot, where
from ...charts.style import ACCENT, CLASS_COLORS, DASHED, MUTED, SOLID, Stroke
from ...ml.arrays import Floats
from ...ml.curves import Curves
from ...wording import decimal

# The first curve is the playground's own. The second is a broad grey line behind it.
_COLORS, _DASHES = (ACCENT, MUTED, CLASS_COLORS[3]), (SOLID, SOLID, DASHED)


def line_of(kind: CurveAxes, curves: Curves) -> Floats:
    return curves.roc if kind == ROC else curves.precision_recall


def title_of(kind: CurveAxes) -> alt.Title:
    return alt.Title(kind.name, limit=400)  # Streamlit would cut it short where it still fits


def curves_picture(kind: CurveAxes, curves: Mapping[str, Curves]) -> Picture:
    """Up to three curves of one kind, by name."""
    lines = {name: line_of(kind, each) for name, each in curves.items()}
    areas = (
        f"{name} {decimal(each.roc_auc if kind == ROC else each.average_precision)}"
        for name, each in curves.items()
    )
    x, y = np.concatenate(list(lines.values()), axis=1)
    names = np.repeat(list(lines), [line.shape[1] for line in lines.values()])
    points = pd.DataFrame({"x": x, "y": y, "order": np.arange(len(x)), "curve": names})
    return Picture(
        draw=_draw,
        data={"lines": points.assign(is_behind=np.isin(names, list(lines)[1:2]))},
        options=(kind,),
        slots={"names": list(lines)},
        name=f"{kind.name}s",
        description=f"The areas under them: {', '.join(areas)}.",
    )


def _draw(kind: CurveAxes) -> Chart:
    key = {"symbolStrokeWidth": Stroke.THICK, "symbolOpacity": 1, "direction": "vertical"}
    key["orient"] = "bottom-right" if kind == ROC else "bottom-left"  # the emptiest corner
    names = legends.color_and_dash("curve", slot("names"), _COLORS, _DASHES, **key)
    behind = kind.line(where("lines", "datum.is_behind"), *names, width=Stroke.BROAD, opacity=0.45)
    in_front = kind.line(where("lines", "!datum.is_behind"), *names)
    return kind.frame(behind, in_front, title=title_of(kind))
