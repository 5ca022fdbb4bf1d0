"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted, percentage_points
from .experiment import Tree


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
