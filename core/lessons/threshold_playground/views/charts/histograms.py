"""The playground's first view: both classes, the S-curve, and the threshold that cuts them."""

from typing import Any

import altair as alt

from .....charts import marks
from .....charts.axes import plot, x_axis, y_axis
from .....charts.picture import Chart, column, either, expr, named, slot, source
from .....charts.style import DASHED, INK, NEGATIVE, POSITIVE, Font, Stroke
from . import parts

_MISTAKES = "Bars in strong colour are mistakes."
_WITH_CURVE = f"The S-curve gives each case its score. The solid line is the threshold. {_MISTAKES}"
_WITHOUT_CURVE = f"Each bar counts cases by their score. The line is the threshold. {_MISTAKES}"
_COLOR = either("datum.positive", POSITIVE, NEGATIVE)


def hills_view(width: int, height: int, has_curve: bool) -> Chart:
    """With a curve the threshold is a height on it. Without, it is a place on the score axis."""
    across = {"grid": False, "titleLimit": width, "labelExpr": parts.SCORE_LABELS}
    x = x_axis("x", slot("x_title"), slot("x_domain"), **across)
    place = f"{width} * (now.cut - scene.low) / (scene.high - scene.low)"
    cut = expr(f"clamp({place}, 0, {width})")
    if has_curve:
        y = y_axis("y", "Score", (0, 1), values=[0, 0.5, 1], format="~g", grid=False)
        level = expr(f"{height} * (1 - now.threshold)")
        in_view = either(f"inrange({place}, [0, {width}])", 1, 0)
        threshold = [
            marks.upright("scene", x=cut, strokeDash=DASHED, opacity=in_view),
            marks.line(parts.line_of("fit"), alt.Order("order:Q")),
            marks.level("scene", y=level, width=Stroke.MEDIUM),
            marks.dots("scene", x=cut, y=level, size=70, color=INK, opacity=in_view),
            *_grip(width - 12, level, "↕"),
        ]
    else:
        y = y_axis("y", "Cases", (0, 1), labels=False, grid=False, titlePadding=24)
        threshold = [
            marks.upright("scene", x=cut, width=Stroke.MEDIUM),
            *_grip(cut, height / 2, "↔"),
        ]
    caption = _WITH_CURVE if has_curve else _WITHOUT_CURVE
    return plot(
        (x, y),
        *_bars(),
        *threshold,
        *_legend(height),
        parts.how_to_read(caption, width, height, lines_down=2),
        parts.rule_heading(),
        _handles(width, height, has_curve),
        width=width,
        height=height,
    )


def _bars() -> list[Chart]:
    """Every bar pale, and over it in full colour the part that is predicted wrongly."""
    bars = source("bars").encode(y="base:Q", y2="tip:Q")
    all_right_of_cut = "(scene.rising ? datum.lowest >= now.cut : datum.lowest > now.cut)"
    all_left_of_cut = "(scene.rising ? datum.highest < now.cut : datum.highest <= now.cut)"
    inside = "clamp(now.cut, datum.left, datum.right)"
    wrong_on_the_left = "datum.positive === scene.rising"
    wrong = bars.transform_calculate(
        split=f"{all_right_of_cut} ? datum.left : {all_left_of_cut} ? datum.right : {inside}",
        start=f"{wrong_on_the_left} ? datum.left : datum.split",
        end=f"{wrong_on_the_left} ? datum.split : datum.right",
    )
    return [
        marks.box(bars, x="left:Q", x2="right:Q", color=_COLOR, opacity=0.36),
        marks.box(wrong, x="start:Q", x2="end:Q", color=_COLOR),
    ]


def _grip(x: Any, y: Any, arrow: str) -> list[Chart]:
    """Shows that a mouse can drag the line. The page's styles hide it from a touch screen."""
    sign = marks.label("scene", arrow, x=x, y=y, color="white", size=Font.TITLE, bold=True)
    disc = marks.dots("scene", x=x, y=y, size=380, color="#5b47d6")
    return [named("grip", disc), named("arrow", sign)]


def _legend(height: int) -> list[Chart]:
    """Each class's name and size. They stand below the view, where no line can cross them."""
    top, left = height + parts.BELOW_THE_AXIS, 5 - parts.MARGIN
    rows = parts.each(
        [{"positive": True, "y": top}, {"positive": False, "y": top + Font.LINE_HEIGHT}]
    )
    name = expr("datum.positive ? scene.positive_label : scene.negative_label")
    return [
        marks.dots(rows, x=left, y=column("y"), shape="square", size=100, color=_COLOR),
        parts.text_at(name, left + 10, column("y"), on=rows, bold=True),
    ]


def _handles(width: int, height: int, has_curve: bool) -> Chart:
    # The strips at 0 and 1 are thicker, so that a click can land on the very end.
    thickness = either("datum.at % 1 === 0", 16, (height if has_curve else width) / 200 + 1)
    beyond = "(datum.at === 1 ? 7 : datum.at === 0 ? -7 : 0)"
    if has_curve:
        y = expr(f"{height} * (1 - datum.at) - {beyond}")
        return parts.handles("hills", x=0, x2=width, y=y, cursor="ns-resize", width=thickness)
    x = expr(f"{width} * datum.at + {beyond}")
    return parts.handles("hills", x=x, y=0, y2=height, cursor="ew-resize", width=thickness)
