"""The data behind the playground's views."""

import numpy as np

from .....charts.picture import Columns
from .....ml.arrays import Floats
from .....ml.cases import Cases
from .....ml.counts import Counts, CountSeries
from .....ml.curves import Curves, curves_of
from .....wording import figures_to_tell_apart, short_names
from ...histograms import Hill, boundaries, hill_of, positives_are_on_the_right
from ...stops import Stops

_TALLEST_BAR = 0.45  # of the panel's height, so that the two histograms never touch
_STRIPS = {"hills": 201, "roc": 81, "pr": 81}


def playground_frames(
    cases: Cases, stops: Stops, ghost: Curves | None = None
) -> dict[str, Columns]:
    """A table for each source of the views. `ghost` is a second pair of curves, drawn in grey."""
    counts = cases.sweep.counts_along(stops.thresholds)
    curves = curves_of(cases.sweep)
    hills = [hill_of(cases, positive=positive) for positive in (False, True)]
    zooms = _zooms(hills)
    return {
        "stops": _stops(cases, stops, counts),
        "scene": _scene(cases, stops, curves, zooms),
        "bars": _bars(hills, zooms),
        "lines": _lines(cases, curves, ghost),
        "before": {"fpr": np.zeros(0), "recall": np.zeros(0), "precision": np.zeros(0)},
        **_handles(cases, stops, counts),
    }


def earlier_stars(counts: Counts, curves: Curves) -> Columns:
    """The table "before": where the stars stood before a prediction."""
    precision = counts.precision if counts.predicted_positive else curves.precision_recall[1, 0]
    return {"fpr": [counts.fpr], "recall": [counts.recall], "precision": [precision]}


def _stops(cases: Cases, stops: Stops, counts: CountSeries) -> Columns:
    cells = ("tn", "fp", "fn", "tp", "predicted_positive", "right")
    rates = ("accuracy", "precision", "recall", "fpr", "specificity", "f1")
    return (
        {"threshold": stops.thresholds, "cut": boundaries(cases, stops.thresholds)}
        | {name: getattr(counts, name).astype(np.int32) for name in cells}
        | {name: getattr(counts, name) for name in rates}
    )


def _scene(cases: Cases, stops: Stops, curves: Curves, zooms: list[int]) -> Columns:
    """The one row of what stays the same at every threshold."""
    sweep = cases.sweep
    negatives, positives = (
        _class_label(name, count, zoom)
        for name, count, zoom in zip(
            short_names(cases.names, 22), (sweep.negatives, sweep.positives), zooms, strict=True
        )
    )
    # Along a curve the stops are thousandths, and only a typed one just under 1 needs more figures.
    closest = stops.thresholds[-2:] if cases.curve else stops.thresholds
    scene = {
        "low": float(cases.axis.low),
        "high": float(cases.axis.high),
        "rising": positives_are_on_the_right(cases),
        "relation": "≤" if cases.lower_is_positive else "≥",
        "format": f",.{figures_to_tell_apart(closest.tolist(), 7)}~g",
        "cases": len(cases.y_true),
        "negatives": sweep.negatives,
        "positives": sweep.positives,
        "negative_label": negatives,
        "positive_label": positives,
        "share": sweep.positive_share,
        "first_precision": curves.precision_recall[1, 0],
        "hidden": "",  # the metrics to show as "?", with | between them
    }
    return {name: [value] for name, value in scene.items()}


def _class_label(name: str, count: int, zoom: int) -> str:
    return f"{name}: {count:,}" + (f" (drawn {zoom}× taller)" if zoom > 1 else "")


def _zooms(hills: list[Hill]) -> list[int]:
    """A rare class is drawn taller, and labelled so, or its mistakes would be too small to see."""
    tallest = max(hill.count.max() for hill in hills)
    factors = (1, 5, 20, 100, 1000, 10_000)
    return [
        max(zoom for zoom in factors if zoom == 1 or zoom * hill.count.max() <= 0.8 * tallest)
        for hill in hills
    ]


def _bars(hills: list[Hill], zooms: list[int]) -> Columns:
    """Negatives stand on the floor, at a score of 0. Positives hang from the ceiling, at 1."""
    per_case = _TALLEST_BAR / max(hill.count.max() for hill in hills)
    heights = [
        np.maximum(hill.count * zoom * per_case, 0.012)  # a single case stays visible
        for hill, zoom in zip(hills, zooms, strict=True)
    ]
    positive = np.repeat([False, True], [len(each) for each in heights])
    edges = ("left", "right", "lowest", "highest")
    return {name: np.concatenate([getattr(hill, name) for hill in hills]) for name in edges} | {
        "positive": positive,
        "base": positive * 1.0,
        "tip": np.r_[heights[0], 1 - heights[1]],
    }


def _lines(cases: Cases, curves: Curves, ghost: Curves | None) -> Columns:
    lines = {"roc": curves.roc, "pr": curves.precision_recall}
    if ghost:
        lines |= {"roc ghost": ghost.roc, "pr ghost": ghost.precision_recall}
    if cases.curve:
        x = np.linspace(cases.axis.low, cases.axis.high, 241)
        lines["fit"] = np.array([x, cases.curve.score(x)])
    x, y = np.concatenate(list(lines.values()), axis=1)
    names = np.repeat(list(lines), [line.shape[1] for line in lines.values()])
    return {"line": names, "x": x, "y": y, "order": np.arange(len(x), dtype=np.int32)}


def _handles(cases: Cases, stops: Stops, counts: CountSeries) -> dict[str, Columns]:
    """Invisible strips across three views. Dragging over one moves the slider to its position.

    Each view has a table of its own, since the browser redraws only those that have changed.
    """
    axis = cases.axis
    across = (stops.thresholds - axis.low) / (axis.high - axis.low)
    # Where each stop lies in each view, from 0 to 1, along the direction of a drag.
    places = {
        "hills": stops.thresholds if cases.curve else across,
        "roc": (counts.fpr + counts.recall) / 2,
        "pr": counts.recall,
    }
    strips = {view: np.linspace(0, 1, count) for view, count in _STRIPS.items()}
    return {
        f"{view}_strips": {"at": at, "position": _nearest(places[view], at) / stops.per_unit}
        for view, at in strips.items()
    }


def _nearest(places: Floats, targets: Floats) -> Floats:
    """For each target, the stop whose place is nearest."""
    order = np.argsort(places, kind="stable")
    midpoints = (places[order][1:] + places[order][:-1]) / 2
    return order[np.searchsorted(midpoints, targets)].astype(float)
