"""A decision tree, and its boxes on the plane. Pointing at a node lights its box."""

from dataclasses import replace
from functools import partial

import pandas as pd

from ....charts import marks
from ....charts.axes import axes, plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either, expr, named, nth, source, where
from ....charts.regions import class_points
from ....charts.stops import POINTED_BINDING
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, DASHED, MUTED, Font, Stroke
from ....wording import counted, decimal
from ..charts import CLASS_NAMES, fit_picture, lit_if
from .experiment import Tree
from .nodes import NO, ROOT, YES, Node, left_to_right

# The tree writes a node's path into a value on the page, and the plane reads it.
_POINTED = f"(pointed_path || '{ROOT}')"
_ON_THE_WAY = f"indexof({_POINTED}, datum.path) === 0"
# If the tree has become too shallow to have that node, the leaf above it stands in.
_IS_POINTED = f"datum.path === {_POINTED} || (datum.leaf && {_ON_THE_WAY})"
_HEIGHT = 270
_LABEL_WIDTH, _LABEL_HEIGHT, _NARROWEST_CHART = 62, 30, 280  # pixels
_DEEPEST_WITH_LABELS = 4


def boxes_picture(tree: Tree) -> Picture:
    boxes = pd.DataFrame(
        {
            "path": node.path,
            "leaf": node.question is None,
            "predicted": node.predicted,
            "share": max(node.counts) / sum(node.counts),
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
    # As in the other charts of regions, the colour is deeper where the model is surer.
    depth = expr("0.1 + 0.66 * (datum.share - 0.5)")
    tint = {"fill": nth(CLASS_COLORS, "predicted"), "fillOpacity": depth}
    # The edge of the box for "yes" is the line along which the question cuts.
    cut = boxes.transform_filter(f"datum.path === {_POINTED} + '{YES}'")
    return plot(
        axes(),
        marks.box(
            boxes.transform_filter("datum.leaf"), stroke=MUTED, strokeWidth=Stroke.HAIR, **tint
        ),
        class_points(),
        marks.outline(cut, width=Stroke.MEDIUM, strokeDash=DASHED),
        marks.outline(boxes.transform_filter(_IS_POINTED), color=ACCENT),
        height=_HEIGHT,
    )


def tree_picture(tree: Tree) -> Picture:
    nodes, across = tree.nodes, _places_across(tree.nodes)
    levels = tree.grown_depth
    labelled = {node.path for node in nodes if _has_room(node, across, levels)}
    rows = pd.DataFrame(
        {
            "path": node.path,
            "leaf": node.question is None,
            "predicted": node.predicted,
            "x": across[node.path],
            "y": node.depth / levels,
            "parent_x": across.get(node.path[:-1]),
            "parent_y": (node.depth - 1) / levels,
            "label": _label(node) if node.path in labelled else "",
            "below_label": node.path[:-1] in labelled,
            "says": _says(node),
            "counts": _counts(node),
            "size": min(170, 1300 / tree.leaves),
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
        f"{tree.leaves} leaves. It starts with: {_says(nodes[0])} All its nodes are listed below, "
        "under “The tree as a list”.",
        slots={"params": [pointed | {"select": pointing | {"toggle": False, "clear": False}}]},
    )


def tree_as_list(tree: Tree) -> str:
    """The same facts as a nested Markdown list, for those who don't use a pointer."""
    answers = {ROOT: "", YES: "**If yes:** ", NO: "**If no:** "}
    return "\n".join(
        f"{'  ' * node.depth}- {answers[node.path[-1]]}{_says(node)} {_counts(node)}"
        for node in left_to_right(tree.nodes)
    )


def _says(node: Node) -> str:
    """A node's question, or a leaf's prediction."""
    if node.question is None:
        return f"This leaf predicts {CLASS_NAMES[node.predicted]}."
    return f"Is feature {node.question.feature + 1} at most {decimal(node.question.cut, 2)}?"


def _counts(node: Node) -> str:
    """How many training points of each class are in a node's box."""
    each = (f"{count} of {name}" for count, name in zip(node.counts, CLASS_NAMES, strict=True))
    return f"Training points: {', '.join(each)}."


def _label(node: Node) -> str:
    assert node.question is not None
    return f"Feature {node.question.feature + 1}\n≤ {decimal(node.question.cut, 2)}?"


def _places_across(nodes: list[Node]) -> dict[str, float]:
    """From 0 to 1. Leaves are evenly spaced, and a question is midway between its two answers."""
    leaves = [node for node in left_to_right(nodes) if node.question is None]
    across = {leaf.path: (place + 0.5) / len(leaves) for place, leaf in enumerate(leaves)}
    for node in reversed(nodes):
        if node.question:
            across[node.path] = (across[node.path + YES] + across[node.path + NO]) / 2
    return across


def _has_room(node: Node, across: dict[str, float], levels: int) -> bool:
    """Whether the node's question can be written out without touching its neighbours."""
    if node.question is None or levels > _DEEPEST_WITH_LABELS:
        return False
    beside = (path for path in across if len(path) == len(node.path) and path != node.path)
    gap = min((abs(across[path] - across[node.path]) for path in beside), default=1)
    return gap * _NARROWEST_CHART >= _LABEL_WIDTH


def _draw_tree() -> Chart:
    x = x_axis("x", None, (0, 1), {"padding": 10}).axis(None)
    # The pointed node's facts go below the tree, so that a phone shows them right above the plane.
    y = y_axis("y", None, (0, 1), {"range": [18, expr("height - 56")]}).axis(None)
    labelled, pointed = where("nodes", "datum.label"), where("nodes", _IS_POINTED)
    unlabelled = pointed.transform_filter("!datum.label")
    frame = {"width": _LABEL_WIDTH, "height": _LABEL_HEIGHT, "cornerRadius": 5}
    facts = partial(marks.label, pointed, x=expr("width / 2"))
    links = marks.rule(
        where("nodes", f"datum.path !== '{ROOT}'").encode(x2="parent_x", y2="parent_y"),
        yOffset=either("datum.label", -_LABEL_HEIGHT / 2, 0),
        y2Offset=either("datum.below_label", _LABEL_HEIGHT / 2, 0),
        **lit_if(_ON_THE_WAY),
    )
    dots = marks.dots(
        "nodes",
        opacity=either("datum.label", 0, 1),
        shape=expr(f"datum.leaf ? {list(CLASS_SHAPES[:2])}[datum.predicted] : 'square'"),
        color=expr(f"datum.leaf ? {list(CLASS_COLORS[:2])}[datum.predicted] : '{MUTED}'"),
        size=expr("datum.leaf ? datum.size : datum.size / 2"),
    )
    return plot(
        (x, y),
        links,
        marks.box(labelled, fill=MUTED, fillOpacity=0.12, **frame, **lit_if(_IS_POINTED)),
        marks.label(labelled, column("label"), lineBreak="\n", lineHeight=Font.NORMAL + 1, dy=-6),
        marks.rings(unlabelled, size=380, color=ACCENT, strokeWidth=Stroke.THICK),
        facts(column("says"), y=expr("height - 26"), size=Font.LARGER, bold=True),
        facts(column("counts"), y=expr("height - 8")),
        named("nodes", dots),
        height=_HEIGHT,
    )
