"""The playground's first view: both classes, the S-curve, and the threshold that cuts them."""

from typing import Any

import altair as alt

from .....charts.picture import named, slot, source
from .....charts.style import ACCENT, INK, NEGATIVE, POSITIVE
from .parts import (
    BELOW_THE_AXIS,
    MARGIN,
    SCORE_LABELS,
    each,
    expr,
    handles,
    how_to_read,
    label,
    line,
    once,
    rule_heading,
    segment,
)

_MISTAKES = "Bars in strong colour are mistakes."
_WITH_CURVE = f"The S-curve gives each case its score. The solid line is the threshold. {_MISTAKES}"
_WITHOUT_CURVE = f"Each bar counts cases by their score. The line is the threshold. {_MISTAKES}"


def hills_view(width: int, height: int, has_curve: bool) -> Any:
    """With a curve the threshold is a height on it. Without, it is a place on the score axis."""
    x = alt.X("left:Q").scale(domain=slot("x_domain"), nice=False, zero=False)
    y = alt.Y("base:Q").scale(domain=[0, 1])
    axes = (
        x.axis(
            title=slot("x_title"),
            grid=False,
            titleLimit=width,
            labelOverlap=True,
            labelExpr=SCORE_LABELS,
        ),
        y.axis(title="Score", values=[0, 0.5, 1], format="~g", grid=False)
        if has_curve
        else y.axis(title="Cases", labels=False, grid=False, titlePadding=24),
    )
    cut = f"{width} * (now.cut - scene.low) / (scene.high - scene.low)"
    layers = [*_bars(axes), _boundary(cut, width, height, has_curve)]
    layers += _curve(cut, width, height) if has_curve else _knob(cut, width, height)
    layers += [
        _legend(height),
        how_to_read(_WITH_CURVE if has_curve else _WITHOUT_CURVE, width, height, lines_down=2),
        rule_heading(),
        _handles(width, height, has_curve),
    ]
    return alt.layer(*layers, width=width, height=height)


def _bars(axes: tuple[Any, Any]) -> list[Any]:
    """Every bar pale, and over it in full colour the part that is predicted wrongly."""
    bars = source("bars").encode(*axes, x2="right:Q", y2="tip:Q")
    color = expr(f"datum.positive ? '{POSITIVE}' : '{NEGATIVE}'")
    all_right_of_cut = "(scene.rising ? datum.lowest >= now.cut : datum.lowest > now.cut)"
    all_left_of_cut = "(scene.rising ? datum.highest < now.cut : datum.highest <= now.cut)"
    inside = "clamp(now.cut, datum.left, datum.right)"
    wrong_on_the_left = "datum.positive === scene.rising"
    wrong = (
        bars.transform_calculate(
            split=f"{all_right_of_cut} ? datum.left : {all_left_of_cut} ? datum.right : {inside}",
            start=f"{wrong_on_the_left} ? datum.left : datum.split",
            end=f"{wrong_on_the_left} ? datum.split : datum.right",
        )
        .mark_rect(color=color)
        .encode(x="start:Q", x2="end:Q")
    )
    return [bars.mark_rect(color=color, opacity=0.36), wrong]


def _boundary(cut: str, width: int, height: int, has_curve: bool) -> Any:
    x = expr(f"clamp({cut}, 0, {width})")
    return segment(
        (x, 0),
        (x, height),
        color=INK,
        strokeWidth=1.2 if has_curve else 2,
        strokeDash=[4, 3] if has_curve else [1, 0],
        opacity=expr(f"inrange({cut}, [0, {width}]) ? 1 : 0") if has_curve else 1,
    )


def _curve(cut: str, width: int, height: int) -> list[Any]:
    level = expr(f"{height} * (1 - now.threshold)")
    return [
        line("fit", color=ACCENT, strokeWidth=2.5),
        segment((0, level), (width, level), color=INK, strokeWidth=2),
        once().mark_circle(
            x=expr(f"clamp({cut}, 0, {width})"),
            y=level,
            size=70,
            color=INK,
            opacity=expr(f"inrange({cut}, [0, {width}]) ? 1 : 0"),
        ),
        *_grip(width - 12, level, "↕"),
    ]


def _knob(cut: str, width: int, height: int) -> list[Any]:
    return _grip(expr(f"clamp({cut}, 0, {width})"), height / 2, "↔")


def _grip(x: Any, y: Any, arrow: str) -> list[Any]:
    """Shows that a mouse can drag the line. The page's styles hide it from a touch screen."""
    sign = label(arrow, x, y, align="center", color="white", fontSize=14, fontWeight=700)
    disc = once().mark_circle(x=x, y=y, size=380, color="#5b47d6", opacity=1)
    return [named("grip", disc), named("arrow", sign)]


def _legend(height: int) -> Any:
    """Each class's name and size. They stand below the view, where no line can cross them."""
    top = height + BELOW_THE_AXIS
    rows = each([{"positive": True, "y": top}, {"positive": False, "y": top + 15}])
    y, color = expr("datum.it.y"), expr(f"datum.it.positive ? '{POSITIVE}' : '{NEGATIVE}'")
    name = expr("datum.it.positive ? scene.positive_label : scene.negative_label")
    return alt.layer(
        rows.mark_square(x=5 - MARGIN, y=y, size=100, color=color, opacity=1),
        label(name, 15 - MARGIN, y, on=rows, fontWeight=600),
    )


def _handles(width: int, height: int, has_curve: bool) -> Any:
    # The strips at 0 and 1 are thicker, so that a click can land on the very end.
    def thickness(length: int) -> Any:
        return expr(f"datum.at % 1 === 0 ? 16 : {length / 200 + 1}")

    beyond = "(datum.at === 1 ? 7 : datum.at === 0 ? -7 : 0)"
    if has_curve:
        y = expr(f"{height} * (1 - datum.at) - {beyond}")
        return handles(
            "hills", (0, y), (width, y), cursor="ns-resize", strokeWidth=thickness(height)
        )
    x = expr(f"{width} * datum.at + {beyond}")
    return handles("hills", (x, 0), (x, height), cursor="ew-resize", strokeWidth=thickness(width))
