"""A chart in two parts: a drawing that is built once, and the data that flows through it.

Building an Altair chart takes far longer than the statistics behind it, and the browser redraws
from scratch whenever a chart's specification changes. So a drawing names its data instead of
holding it, and moving a control sends new data only.
"""

import json
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import altair as alt
import pandas as pd
from altair.utils.schemapi import debug_mode

from .magnify import magnified
from .style import INK, Font, Stroke

Chart = Any  # any kind of Altair chart: one layer, several, or linked views
Drawing = Callable[..., Chart]
Columns = Mapping[str, Any]  # arrays of equal length: far quicker to make than a DataFrame


@dataclass(frozen=True, kw_only=True)
class Picture:
    """Everything needed to show one chart."""

    draw: Drawing  # a module-level function that builds the chart over `source(...)`
    data: Mapping[str, pd.DataFrame | Columns]  # a table for each source, with fixed column names
    name: str  # what the chart is, for screen readers; the same as controls move
    description: str  # what it shows now, for screen readers
    options: tuple[Hashable, ...] = ()  # arguments of `draw`; each new set costs a build
    slots: Mapping[str, Any] = field(default_factory=dict)  # a value for each `slot(...)`
    is_live: bool = False  # it has the rows of every stop of a slider


def columns_of(rows: Sequence[Sequence[Any]], *names: str) -> Columns:
    """Rows of values, as a column for each name."""
    return {name: [row[place] for row in rows] for place, name in enumerate(names)}


def source(name: str) -> alt.Chart:
    """The start of a layer that draws `Picture.data[name]`."""
    return alt.Chart(alt.NamedData(name=name))


def where(name: str, test: str) -> alt.Chart:
    """The same, with only the rows for which a Vega expression is true."""
    return source(name).transform_filter(test)


def expr(code: str) -> Any:
    """A value that the browser works out from a row, the `datum`, or from the chart's `width`."""
    return alt.ExprRef(code)


def column(name: str) -> Any:
    """A value that each row holds as it is to be used: a text, a colour, a size."""
    return expr(f"datum.{name}")


def either(test: str, if_true: Any, if_false: Any) -> Any:
    """One of two values, as the browser finds a Vega expression to be true or false."""
    return expr(f"{test} ? {json.dumps(if_true)} : {json.dumps(if_false)}")


def nth(values: Sequence[str], name: str) -> Any:
    """The value at the place that a row's field `name` holds, counted from 0."""
    return expr(f"{json.dumps(values)}[datum.{name}]")


def slot(name: str) -> Any:
    """A blank that `Picture.slots` fills: an axis range or a column's name, but never pixels."""
    return f"@slot:{name}"


def named(name: str, layer: Chart) -> Chart:
    """A layer that a selection can find by name."""
    return layer.properties(name=f"@name:{name}")


def template(draw: Drawing, options: tuple[Hashable, ...], scale: float = 1) -> str:
    """A drawing as Vega-Lite JSON with its slots still blank. This is the slow part.

    In a box that is `scale` times as wide, the drawing is the usual one magnified.
    """
    # Blanks are not valid Vega-Lite. The tests validate each chart once it is filled in.
    with debug_mode(False):
        spec = draw(*options).to_dict(validate=False)
    # Streamlit switches large charts to canvas, where INK has no meaning and nothing has a label.
    spec["usermeta"] = {"embedOptions": {"renderer": "svg"}}
    spec["config"] = _CONFIG
    # Streamlit would leave a blank band below, and with no room on the right a last tick is cut.
    spec.setdefault("padding", {"top": 2, "left": 2, "bottom": 5, "right": 2})
    if scale != 1:
        spec = magnified(spec, scale)
    # Altair numbers the named layers of linked views.
    return re.sub(r'"@name:(\w+?)(_\d+)*"', r'"\1"', json.dumps(spec))


def fill(blank: str, slots: Mapping[str, Any]) -> dict[str, Any]:
    """A template with its slots filled in. The slot "params" holds the chart's parameters."""
    filled = re.sub(r'"@slot:(\w+)"', lambda match: json.dumps(slots[match[1]]), blank)
    spec: dict[str, Any] = json.loads(filled)
    if "params" in slots:  # Altair won't leave a blank inside a selection
        spec["params"] = slots["params"]
    return spec


# A size that is left to Vega or to Streamlit's theme would not be magnified, so all are given here.
_TYPE = {"labelFontSize": Font.NORMAL, "titleFontSize": Font.NORMAL}
_INK = {"labelColor": INK, "titleColor": INK}
_CONFIG = {
    "aria": True,
    # A screen reader gets the description instead of thousands of marks. A mark can opt back in.
    # Streamlit's theme would also give every mark a tooltip of raw field names.
    "mark": {"aria": False, "tooltip": None},
    "text": {"color": INK, "fontSize": Font.NORMAL, "lineHeight": Font.LINE_HEIGHT},
    "axis": {
        **_TYPE | _INK,
        "tickCount": 6,
        "gridWidth": Stroke.HAIR,
        "maxExtent": 200,
        "titlePadding": 8,
        "titleOpacity": 0.85,
        "labelPadding": 4,
        "labelOpacity": 0.75,
        "labelLimit": 100,
        "labelSeparation": 3.75,
    },
    "legend": {
        **_TYPE | _INK,
        "title": None,
        "orient": "top",
        "offset": 6,
        "padding": 0,
        "titlePadding": 7.5,
        "columnPadding": 7.5,
        "rowPadding": 3.75,
        "labelOffset": 4,
        "labelLimit": 160,
        "titleLimit": 180,
        "symbolSize": 100,
        "symbolStrokeWidth": 3.75,
    },
    "title": {"fontSize": Font.TITLE, "fontWeight": Font.BOLD, "offset": 8},
}
