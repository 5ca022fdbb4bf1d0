"""A decision tree, and its boxes on the plane. Pointing at a node lights its box."""

from dataclasses import replace
from typing import Any

import altair as alt
import pandas as pd

from ....charts.picture import Picture, named, source
from ....charts.plane import axes
from ....charts.regions import class_points
from ....charts.stops import POINTED_BINDING
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, INK, MUTED
from ....wording import counted, decimal
from ..charts import CLASS_NAMES, fit_picture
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


def _draw_boxes() -> Any:
    boxes = source("boxes").encode(*axes(), x2="x2", y2="y2")
    # As in the other charts of regions, the colour is deeper where the model is surer.
    leaves = boxes.transform_filter("datum.leaf").mark_rect(
        fill=_of_class(CLASS_COLORS),
        fillOpacity=alt.expr("0.1 + 0.66 * (datum.share - 0.5)"),
        stroke=MUTED,
        strokeWidth=0.7,
    )
    lit = boxes.transform_filter(_IS_POINTED).mark_rect(
        filled=False, stroke=ACCENT, strokeWidth=3.5
    )
    # The edge of the box for "yes" is the line along which the question cuts.
    cut = boxes.transform_filter(f"datum.path === {_POINTED} + '{YES}'")
    cut = cut.mark_rect(filled=False, stroke=INK, strokeWidth=2, strokeDash=(4, 3))
    return alt.layer(leaves, class_points(), cut, lit).properties(height=_HEIGHT)


def _of_class(looks: tuple[str, ...]) -> Any:
    return alt.expr(f"{list(looks[:2])}[datum.predicted]")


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


def _draw_tree() -> Any:
    # The pointed node's facts go below the tree, so that a phone shows them right above the plane.
    down = alt.Scale(domain=[0, 1], range=[18, alt.expr("height - 56")], nice=False)
    x = alt.X("x:Q", axis=None).scale(domain=[0, 1], nice=False, padding=10)
    nodes = source("nodes").encode(x, alt.Y("y:Q", axis=None, scale=down))
    half_height = _LABEL_HEIGHT / 2

    links = nodes.transform_filter(f"datum.path !== '{ROOT}'").encode(x2="parent_x", y2="parent_y")
    links = links.mark_rule(
        yOffset=alt.expr(f"datum.label ? {-half_height} : 0"),
        y2Offset=alt.expr(f"datum.below_label ? {half_height} : 0"),
        stroke=alt.expr(f"{_ON_THE_WAY} ? '{ACCENT}' : '{MUTED}'"),
        strokeWidth=alt.expr(f"{_ON_THE_WAY} ? 3 : 1"),
    )
    dots = nodes.mark_point(
        opacity=alt.expr("datum.label ? 0 : 1"),
        shape=alt.expr(f"datum.leaf ? {list(CLASS_SHAPES[:2])}[datum.predicted] : 'square'"),
        fill=alt.expr(f"datum.leaf ? {list(CLASS_COLORS[:2])}[datum.predicted] : '{MUTED}'"),
        size=alt.expr("datum.leaf ? datum.size : datum.size / 2"),
        strokeWidth=0,
    )
    labelled = nodes.transform_filter("datum.label")
    frames = labelled.mark_rect(
        width=_LABEL_WIDTH,
        height=_LABEL_HEIGHT,
        cornerRadius=5,
        fill=MUTED,
        fillOpacity=0.12,
        stroke=alt.expr(f"{_IS_POINTED} ? '{ACCENT}' : '{MUTED}'"),
        strokeWidth=alt.expr(f"{_IS_POINTED} ? 3 : 1"),
    )
    labels = labelled.mark_text(lineBreak="\n", lineHeight=13, dy=-6, fontSize=11)
    ring = nodes.transform_filter(f"!datum.label && ({_IS_POINTED})")
    ring = ring.mark_point(size=380, stroke=ACCENT, strokeWidth=3, opacity=1)

    facts = source("nodes").transform_filter(_IS_POINTED).encode(x=alt.value(alt.expr("width / 2")))
    heading = facts.mark_text(fontWeight=600, fontSize=13).encode(
        y=alt.value(alt.expr("height - 26")), text="says:N"
    )
    detail = facts.mark_text().encode(y=alt.value(alt.expr("height - 8")), text="counts:N")
    layers = (links, frames, labels.encode(text="label:N"), ring, heading, detail)
    return alt.layer(*layers, named("nodes", dots)).properties(height=_HEIGHT)
