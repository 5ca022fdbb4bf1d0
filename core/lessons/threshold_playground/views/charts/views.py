"""The playground's matrix, its two curves and its metrics."""

import math
from collections.abc import Sequence
from typing import Any

import altair as alt

from .....charts.picture import named, source
from .....charts.style import ACCENT, DASHED, INK, MUTED, NEGATIVE, POSITIVE, STAR
from .parts import MARGIN, each, expr, handles, heading, how_to_read, label, line, once, segment

_CELLS = [
    {"name": "True negatives", "count": "tn", "actual": 0, "predicted": 0},
    {"name": "False positives", "count": "fp", "actual": 0, "predicted": 1},
    {"name": "False negatives", "count": "fn", "actual": 1, "predicted": 0},
    {"name": "True positives", "count": "tp", "actual": 1, "predicted": 1},
]
# `part` and `whole` name the numbers that a rate divides, in `now` or in `scene`. They replace #.
_METRICS = {
    "Recall": {"part": "tp", "whole": "positives", "words": "Found: # positives"},
    "Precision": {
        "part": "tp",
        "whole": "predicted_positive",
        "words": "Right: # predicted positives",
    },
    "FPR": {"part": "fp", "whole": "negatives", "words": "False alarms: # negatives"},
    "Accuracy": {"part": "right", "whole": "cases", "words": "Right: # cases"},
    "Specificity": {"part": "tn", "whole": "negatives", "words": "Right: # negatives"},
    "F1": {"words": "High if precision and recall are both high"},
}
_GAP = 26  # between two columns of metrics
_READ_MATRIX = "Each case is counted in one cell. The two cells with an outline are the mistakes."
_READ_CURVE = "Each point is one threshold. The star is your threshold. Nearer the {} is better."
_NONE_PREDICTED = "now.predicted_positive === 0"


def matrix(width: int, height: int) -> Any:
    """Like a bar, a cell has its actual class's colour: pale if right, strong if wrong."""
    cells, across, down = each(_CELLS), width / 2, height / 2
    left, top = f"{across} * datum.it.predicted", f"{down} * datum.it.actual"
    count, wrong = "now[datum.it.count]", "datum.it.actual !== datum.it.predicted"
    color = expr(f"datum.it.actual ? '{POSITIVE}' : '{NEGATIVE}'")
    box: dict[str, Any] = {
        "x": expr(f"{left} + 2"),
        "x2": expr(f"{left} + {across - 2}"),
        "y2": expr(f"{top} + {down - 2}"),
        "fill": color,
        "cornerRadius": 4,
    }
    outline = cells.mark_rect(
        **box,
        y=expr(f"{top} + 2"),
        fillOpacity=0.08,
        stroke=color,
        strokeWidth=expr(f"{wrong} ? 2 : 0"),
        aria=True,
        description=expr(f"datum.it.name + ': ' + {count}"),
    )
    # A cell fills up with the share of its class that it holds.
    share = f"{count} / (datum.it.actual ? scene.positives : scene.negatives)"
    level = expr(f"{top} + {down - 2} - {down - 4} * {share}")
    filling = cells.mark_rect(**box, y=level, opacity=expr(f"{wrong} ? 0.55 : 0.22"))

    def centred(text: str, offset: int, **style: Any) -> Any:
        x, y = expr(f"{left} + {across / 2}"), expr(f"{top} + {down / 2 + offset}")
        return label(expr(text), x, y, on=cells, align="center", **style)

    return alt.layer(
        outline,
        filling,
        centred(f"format({count}, ',')", -7, fontSize=21, fontWeight=700),
        centred("datum.it.name", 14),
        _matrix_axes(width, height),
        heading("Confusion matrix"),
        how_to_read(_READ_MATRIX, width, height),
        width=width,
        height=height,
    )


def _matrix_axes(width: int, height: int) -> Any:
    def both_axes(text: str, title: str, place: float, gap: int) -> list[dict[str, Any]]:
        return [
            {"text": text, "x": place * width, "y": height + gap, "angle": 0},
            {"text": title, "x": -gap, "y": place * height, "angle": 270},
        ]

    texts = [
        *both_axes("Negative", "Negative", 0.25, 10),
        *both_axes("Positive", "Positive", 0.75, 10),
        *both_axes("Predicted", "Actual", 0.5, 27),
    ]
    text, x, y, angle = (expr(f"datum.it.{name}") for name in ("text", "x", "y", "angle"))
    return label(text, x, y, on=each(texts), angle=angle, align="center", opacity=0.8)


def roc(width: int, height: int) -> Any:
    # Diagonal strips: FPR and recall only ever grow together, so their sum marks a place.
    along, back = "min(2 * datum.at, 1)", "max(2 * datum.at - 1, 0)"
    drag = handles(
        "roc",
        (expr(f"{width} * {along}"), expr(f"{height} * (1 - {back})")),
        (expr(f"{width} * {back}"), expr(f"{height} * (1 - {along})")),
        cursor="grab",
        strokeWidth=width / 50,
        strokeCap="square",
    )
    return alt.layer(
        segment((0, height), (width, 0), color=MUTED, strokeDash=DASHED),
        label("guessing", 0.34 * width, 0.66 * height + 12, opacity=0.75),
        *_curve("roc", "False positive rate (FPR)", "Recall", "linear"),
        *_before(f"{width} * datum.fpr", f"{height} * (1 - datum.recall)", width, height),
        _star(f"{width} * now.fpr", f"{height} * (1 - now.recall)", hollow="false"),
        heading("ROC curve"),
        how_to_read(_READ_CURVE.format("top left"), width, height),
        drag,
        width=width,
        height=height,
    )


def precision_recall(width: int, height: int) -> Any:
    guess = f"{height} * (1 - scene.share)"
    precision = f"({_NONE_PREDICTED} ? scene.first_precision : now.precision)"
    why = ["No case is predicted", "positive, so precision", "is 0/0: undefined."]
    note = f"{_NONE_PREDICTED} ? {why} : ''"
    strip = expr(f"{width} * datum.at")
    return alt.layer(
        segment((0, expr(guess)), (width, expr(guess)), color=MUTED, strokeDash=DASHED),
        label("guessing", 16, expr(f"{guess} + (scene.share < 0.15 ? -9 : 9)"), opacity=0.75),
        *_curve("pr", "Recall", "Precision", "step-before"),
        *_before(f"{width} * datum.recall", f"{height} * (1 - datum.precision)", width, height),
        _star(f"{width} * now.recall", f"{height} * (1 - {precision})", hollow=_NONE_PREDICTED),
        named("pr_notes", label(expr(note), 14, 0.62 * height, fontWeight=600, lineHeight=14)),
        heading("Precision-recall curve"),
        how_to_read(_READ_CURVE.format("top right"), width, height),
        handles("pr", (strip, 0), (strip, height), cursor="grab", strokeWidth=width / 80 + 1),
        width=width,
        height=height,
    )


def _curve(name: str, x_title: str, y_title: str, interpolate: str) -> list[Any]:
    axes = (
        alt.X("x:Q").scale(domain=[0, 1]).axis(title=x_title, values=[0, 0.5, 1], format="~g"),
        alt.Y("y:Q").scale(domain=[0, 1]).axis(title=y_title, values=[0, 0.5, 1], format="~g"),
    )
    other = line(f"{name} ghost", color=MUTED, strokeWidth=4, opacity=0.45, interpolate=interpolate)
    curve = line(name, color=ACCENT, strokeWidth=2.2, strokeJoin="round", interpolate=interpolate)
    return [other.encode(*axes), curve.encode(*axes)]


def _star(x: str, y: str, *, hollow: str) -> Any:
    return once().mark_point(
        x=expr(x),
        y=expr(y),
        shape=STAR,
        size=300,
        fill=INK,
        stroke=INK,
        strokeWidth=1.2,
        strokeJoin="round",
        fillOpacity=expr(f"{hollow} ? 0 : 1"),
        opacity=1,
    )


def _before(x: str, y: str, width: int, height: int) -> list[Any]:
    """A hollow star where the star stood before a prediction, and the word "before" beside it."""
    earlier = source("before")
    star = earlier.mark_point(
        x=expr(x), y=expr(y), shape=STAR, size=300, stroke=MUTED, strokeWidth=1.5, opacity=1
    )
    # The word goes towards the middle of the view, where there is room.
    beside = expr(f"{x} + ({x} < {width / 2} ? 8 : -42)")
    below = expr(f"{y} + ({y} < {height - 30} ? 16 : -16)")
    return [star, label("before", beside, below, on=earlier, fontStyle="italic", opacity=0.85)]


def metrics(
    width: int,
    height: int,
    *,
    names: Sequence[str] = tuple(_METRICS),
    columns: int = 1,
    title: str = "At this threshold",
) -> Any:
    """Each metric's value, as a number and as a bar, and in words what it divides."""
    across, down = (width + _GAP) / columns, height / math.ceil(len(names) / columns)
    places = [divmod(place, columns) for place in range(len(names))]
    rows = each(
        [
            {"name": name, "x": column * across - MARGIN, "y": 6 + row * down} | _METRICS[name]
            for name, (row, column) in zip(names, places, strict=True)
        ]
    )
    length, left, y = across - _GAP, expr("datum.it.x"), expr("datum.it.y")
    hidden = "indexof(split(scene.hidden, '|'), datum.it.name) >= 0"
    undefined = f"datum.it.name === 'Precision' && {_NONE_PREDICTED}"
    rate = "now[lower(datum.it.name)]"
    value = f"({hidden} ? '?' : {undefined} ? 'undefined' : format({rate}, '.3f'))"
    whole = "(isValid(now[datum.it.whole]) ? now : scene)[datum.it.whole]"
    fraction = f"format(now[datum.it.part], ',') + ' of ' + format({whole}, ',')"
    working = f"{hidden} ? '' : replace(datum.it.words, '#', datum.it.part ? {fraction} : '')"
    bar: dict[str, Any] = {"x": left, "y": expr("datum.it.y + 9"), "y2": expr("datum.it.y + 13")}
    filled = expr(f"datum.it.x + ({hidden} || {undefined} ? 0 : {length} * {rate})")
    right = expr(f"datum.it.x + {length}")
    spoken: dict[str, Any] = {"aria": True, "description": expr(f"datum.it.name + ': ' + {value}")}
    return alt.layer(
        rows.mark_rect(**bar, x2=right, color=MUTED, opacity=0.22, cornerRadius=2),
        rows.mark_rect(**bar, x2=filled, color=ACCENT, cornerRadius=2),
        label(expr("datum.it.name"), left, y, on=rows, fontSize=13),
        label(expr(working), left, expr("datum.it.y + 23"), on=rows, opacity=0.8),
        label(expr(value), right, y, on=rows, align="right", fontSize=14, fontWeight=700, **spoken),
        heading(title),
        width=width - MARGIN,
        height=height,
    )
