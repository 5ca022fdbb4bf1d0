"""A decision tree, its boxes on the plane, and its accuracy. Pointing at a node lights its box."""

from dataclasses import replace
from functools import partial

import pandas as pd

from ....charts import marks
from ....charts.axes import axes, counting_axis, plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either, expr, named, nth, source, where
from ....charts.plane import two_lines
from ....charts.regions import class_points
from ....charts.stops import POINTED_BINDING
from ....charts.style import (
    ACCENT,
    CLASS_COLORS,
    CLASS_SHAPES,
    DASHED,
    HELD_OUT,
    MUTED,
    TRAINING,
    Font,
    Stroke,
)
from ....wording import counted, percent
from ..charts import ROWS, fit_picture, lit_if
from .experiment import DEPTHS, Tree
from .nodes import NO, ROOT, YES, Node, left_to_right
from .words import counts, says

# The tree writes a node's path into a value on the page, and the plane reads it.
_POINTED = f"(pointed_path || '{ROOT}')"
_ON_THE_WAY = f"indexof({_POINTED}, datum.path) === 0"
# If the tree has become too shallow to have that node, the leaf above it stands in.
_IS_POINTED = f"(datum.path === {_POINTED} || (datum.leaf && {_ON_THE_WAY}))"
_WIDE, _TALL = 64, 32  # a question's label, in pixels
_FACTS = 66  # the pixels under the tree that the pointed node's facts take
# Whether a node's question can be written out without touching its neighbours, or its parent's.
_HAS_ROOM, _PARENT_HAS_ROOM = (
    f"(datum.{gap} * width >= {_WIDE} && datum.drop * (height - {_FACTS}) >= {_TALL + 12})"
    for gap in ("gap", "parent_gap")
)


def boxes_picture(tree: Tree, is_beside_tree: bool = True) -> Picture:
    boxes = pd.DataFrame(
        {
            "path": node.path,
            "leaf": node.question is None,
            "predicted": node.predicted,
            "share": max(node.counts) / sum(node.counts),
            "linked": is_beside_tree,
            **dict(zip(("x", "x2", "y", "y2"), (*node.box.x, *node.box.y), strict=True)),
        }
        for node in tree.nodes
    )
    points = fit_picture(tree.fit, pixels=None)
    return replace(
        points,
        draw=_draw_boxes,
        data={"boxes": boxes, "points": points.data["points"]},
        options=(),
        slots={**points.slots, "params": [{"name": "pointed_path", "bind": POINTED_BINDING}]},
    )


def _draw_boxes() -> Chart:
    boxes = source("boxes").encode(x2="x2", y2="y2")
    leaves, linked = (boxes.transform_filter(f"datum.{name}") for name in ("leaf", "linked"))
    # As in the other charts of regions, the colour is deeper where the model is surer.
    depth = expr("0.1 + 0.66 * (datum.share - 0.5)")
    tint = {"fill": nth(CLASS_COLORS, "predicted"), "fillOpacity": depth}
    # The edge of the box for "yes" is the line along which the question cuts.
    cut = linked.transform_filter(f"datum.path === {_POINTED} + '{YES}'")
    return plot(
        axes(),
        marks.box(leaves, stroke=MUTED, strokeWidth=Stroke.HAIR, **tint),
        class_points(),
        marks.outline(cut, width=Stroke.MEDIUM, strokeDash=DASHED),
        marks.outline(linked.transform_filter(_IS_POINTED), color=ACCENT),
    )


def tree_picture(tree: Tree) -> Picture:
    nodes, across, drop = tree.nodes, _places_across(tree.nodes), 1 / tree.grown_depth
    gaps = {node.path: _gap(node, across) for node in nodes}
    rows = pd.DataFrame(
        {
            "path": node.path,
            "leaf": node.question is None,
            "predicted": node.predicted,
            "x": across[node.path],
            "y": node.depth * drop,
            "parent_x": across.get(node.path[:-1]),
            "parent_y": (node.depth - 1) * drop,
            "drop": drop,
            "gap": gaps[node.path],
            "parent_gap": gaps.get(node.path[:-1], 0),
            "leaves": tree.leaves,
            "label": str(node.question or "").replace(" ≤", "\n≤"),
            "says": says(node),
            "counts": counts(node),
        }
        for node in nodes
    )
    pointing = {"type": "point", "fields": ["path"], "on": "pointerover", "nearest": True}
    pointed = {"name": "pointed", "bind": POINTED_BINDING, "views": ["nodes"]}
    return Picture(
        draw=_draw_tree,
        data={"nodes": rows},
        name="The tree",
        description=f"The tree has {counted(len(nodes) - tree.leaves, 'question')} and "
        f"{tree.leaves} leaves. It starts with: {says(nodes[0])} Explore has all its nodes, under "
        "“The tree as a list”.",
        slots={"params": [pointed | {"select": pointing | {"toggle": False, "clear": False}}]},
    )


def _places_across(nodes: list[Node]) -> dict[str, float]:
    """From 0 to 1. Leaves are evenly spaced, and a question is midway between its two answers."""
    leaves = [node for node in left_to_right(nodes) if node.question is None]
    across = {leaf.path: (place + 0.5) / len(leaves) for place, leaf in enumerate(leaves)}
    for node in reversed(nodes):
        if node.question:
            across[node.path] = (across[node.path + YES] + across[node.path + NO]) / 2
    return across


def _gap(node: Node, across: dict[str, float]) -> float:
    """The share of the width that a question has, between its neighbours and the chart's edges."""
    x = across[node.path]
    beside = (path for path in across if len(path) == len(node.path) and path != node.path)
    return min(2 * x, 2 - 2 * x, *(abs(across[path] - x) for path in beside)) * bool(node.question)


def _draw_tree() -> Chart:
    x = x_axis("x", None, (0, 1)).axis(None)
    y = y_axis("y", None, (0, 1), {"range": [18, expr(f"height - {_FACTS}")]}).axis(None)
    labelled, pointed = where("nodes", _HAS_ROOM), where("nodes", _IS_POINTED)
    unlabelled = pointed.transform_filter(f"!{_HAS_ROOM}")
    frame = {"width": _WIDE, "height": _TALL, "cornerRadius": 5}
    facts = partial(marks.label, pointed, x=expr("width / 2"))
    below_root = where("nodes", f"datum.path !== '{ROOT}'")
    links = marks.rule(
        below_root.encode(x2="parent_x", y2="parent_y"),
        yOffset=either(_HAS_ROOM, -_TALL / 2, 0),
        y2Offset=either(_PARENT_HAS_ROOM, _TALL / 2, 0),
        **lit_if(_ON_THE_WAY),
    )
    dots = marks.dots(
        "nodes",
        opacity=either(_HAS_ROOM, 0, 1),
        shape=expr(f"datum.leaf ? {list(CLASS_SHAPES[:2])}[datum.predicted] : 'square'"),
        color=expr(f"datum.leaf ? {list(CLASS_COLORS[:2])}[datum.predicted] : '{MUTED}'"),
        size=expr("min(4 * width / datum.leaves, 300) / (datum.leaf ? 1 : 2)"),
    )
    long_links = below_root.transform_filter(f"{_PARENT_HAS_ROOM} && datum.drop * height > 75")
    halfway = long_links.transform_calculate(
        x="(datum.x + datum.parent_x) / 2", y="(datum.y + datum.parent_y) / 2"
    )
    answer = partial(either, "datum.x < datum.parent_x")
    roomy_leaves = where("nodes", "datum.leaf && width / datum.leaves > 14")
    return plot(
        (x, y),
        links,
        marks.label(halfway, answer("yes", "no"), dx=answer(-18, 16), dy=-5, opacity=0.8),
        marks.box(labelled, fill=MUTED, fillOpacity=0.12, **frame, **lit_if(_IS_POINTED)),
        marks.label(labelled, column("label"), lineBreak="\n", lineHeight=Font.NORMAL + 1, dy=-6),
        marks.rings(unlabelled, size=600, color=ACCENT, strokeWidth=Stroke.THICK),
        marks.label(roomy_leaves, nth("AB", "predicted"), dy=21),
        facts(column("says"), y=expr("height - 24"), size=Font.LARGER, bold=True),
        facts(column("counts"), y=expr("height - 7")),
        named("nodes", dots),
    )


def depth_picture(tree: Tree) -> Picture:
    curve, depth = tree.curve, tree.settings.tree_depth
    scores = pd.DataFrame(
        {"depth": each, "line": rows, "accuracy": accuracies[each]}
        for rows, accuracies in zip(ROWS, (curve.training, curve.held_out), strict=True)
        for each in DEPTHS
    )
    return Picture(
        draw=_draw_depths,
        data={"lines": scores, "now": scores[scores["depth"] == depth]},
        name="Accuracy against tree depth",
        description=f"Training accuracy goes from {percent(curve.training[1])} to "
        f"{percent(curve.training[DEPTHS[-1]])}. Held-out accuracy is highest at depth "
        f"{curve.best_depth}, with {percent(curve.held_out[curve.best_depth])}.",
    )


def _draw_depths() -> Chart:
    x = counting_axis("depth", "Tree depth", DEPTHS[-1], DEPTHS[::2])
    y = y_axis("accuracy", "Accuracy", (0.45, 1), {"clamp": True}, format="%")
    return two_lines(x, y, ROWS, (TRAINING, HELD_OUT))
