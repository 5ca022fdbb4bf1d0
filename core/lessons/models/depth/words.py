"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted, decimal, percentage_points
from ..charts import CLASS_NAMES
from .experiment import Tree
from .nodes import NO, ROOT, YES, Node, left_to_right

BOXES, DIAGRAM, CURVE = "boxes", "tree", "depths"  # the names of the pictures


def says(node: Node) -> str:
    """A node's question, or a leaf's prediction."""
    if node.question is None:
        return f"This leaf predicts {CLASS_NAMES[node.predicted]}."
    return f"Is feature {node.question.feature + 1} at most {decimal(node.question.cut, 2)}?"


def counts(node: Node) -> str:
    """How many training points of each class are in a node's box."""
    each = (f"{count} of {name}" for count, name in zip(node.counts, CLASS_NAMES, strict=True))
    return f"Training points: {', '.join(each)}."


def tree_as_list(tree: Tree) -> str:
    """The diagram as a nested Markdown list, for those who don't use a pointer."""
    answers = {ROOT: "", YES: "**If yes:** ", NO: "**If no:** "}
    return "\n".join(
        f"{'  ' * node.depth}- {answers[node.path[-1]]}{says(node)} {counts(node)}"
        for node in left_to_right(tree.nodes)
    )


def on_tree(tree: Tree) -> str:
    depth, best = tree.settings.tree_depth, tree.curve.best_depth
    boxes = f"This tree makes {counted(tree.leaves, 'box', 'boxes')}."
    if tree.grown_depth < depth:
        boxes += f" It stops at depth {tree.grown_depth}, where it gets every training point right."
    if tree.shortfall == 0:
        return f"{boxes} No depth has a higher held-out accuracy on these points."
    behind = f"Its held-out accuracy is {percentage_points(tree.shortfall)} below the best."
    if tree.shortfall < 0.0199:
        return f"{boxes} {behind} So this depth is nearly as good as any other."
    if depth > best:
        return f"{boxes} {behind} Some boxes only fit noise, which is [[overfitting]]."
    scores = tree.curve.held_out
    if any(scores[shallower] > scores[depth] for shallower in range(1, depth)):
        return f"{boxes} {behind} A shallower tree does better, and so does a deeper one."
    if tree.fit.training_score >= 0.97:
        return (
            f"{boxes} {behind} It already gets nearly all of its training points right, but a "
            "deeper tree does better on these held-out points."
        )
    return f"{boxes} {behind} It has too few boxes for the pattern, which is [[underfitting]]."
