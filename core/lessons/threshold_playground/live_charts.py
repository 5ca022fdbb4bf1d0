"""What the charts that follow the threshold share.

A chart gets the counts at every stop of the slider, and looks up the present ones as `now`. What is
the same at every stop is in `scene`, a source of one row.
"""

from typing import Any

import altair as alt
import numpy as np

from ...charts import marks
from ...charts.picture import Chart, Columns, expr, named, where
from ...ml.arrays import Floats
from .stops import Stops

# Axis labels for scores on any scale. Vega would write out every zero of 1e-30, and cut it short.
SCORE_LABELS = (
    "datum.value === 0 ? '0' : inrange(abs(datum.value), [1e-6, 1e11]) ? datum.label"
    " : format(datum.value, '.12~e')"
)
_HANDLES = 150


def live_data(stops: Stops, scene: dict[str, Any], **at_stops: Floats) -> dict[str, Columns]:
    """The sources "stops", with the counts and any further columns, and "scene"."""
    counts = {"tp": stops.counts.tp.astype(np.int32), "fp": stops.counts.fp.astype(np.int32)}
    now = stops.now
    scene = {"positives": now.tp + now.fn, "negatives": now.fp + now.tn, **scene}
    return {"stops": counts | at_stops, "scene": {name: [scene[name]] for name in scene}}


def live(chart: Chart) -> Chart:
    """The chart, with `now` and `scene` for its expressions."""
    for name in ("stops", "scene"):  # only a layer can bring a source in, so these draw nothing
        chart += marks.dots(where(name, "false"), x=0, y=0)
    return chart.add_params(
        alt.param(name="now", expr="data('stops')[live_stop] || data('stops')[0]"),
        alt.param(name="scene", expr="data('scene')[0]"),
    )


def handle_rows(x: Floats, y: Floats) -> Columns:
    """The source "handles": some stops, evenly spread along the way that they take in a chart."""
    steps = sum(np.abs(np.diff(each)) / (np.ptp(each) or 1) for each in (x, y))
    travelled = np.r_[0, np.cumsum(steps)]
    spread = np.searchsorted(travelled, np.linspace(0, travelled[-1], _HANDLES))
    chosen = np.union1d(spread, [len(x) - 1])
    return {"x": x[chosen], "y": y[chosen], "stop": chosen.astype(np.int32)}


def handles() -> Chart:
    """Unseen dots. A drag on the chart moves the slider to the stop of the nearest one."""
    return named("handles", marks.dots("handles", opacity=0))


def notes(name: str, on: marks.On, text: str, **style: Any) -> Chart:
    """The text of an expression. The page's styles keep it readable where a line passes behind."""
    return named(f"{name}_notes", marks.label(on, expr(text), **style))
